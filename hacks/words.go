package hacks

import (
	"iter"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

const spaces = " \t\n\r\f"

func trimSpaceLeft(s string) string  { return strings.TrimLeft(s, spaces) }
func trimSpaceRight(s string) string { return strings.TrimRight(s, spaces) }

// names yields the start and end of each name or number in a masked value.
func names(masked string) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for end := 0; end < len(masked); end++ {
			start := end
			for end < len(masked) && css.IsNameByte(masked[end]) {
				end++
			}
			if end > start && !yield(start, end) {
				return
			}
		}
	}
}

// splice edits a text from left to right.
type splice struct {
	text string
	out  strings.Builder
	kept int
}

func (s *splice) replace(start, end int, with string) {
	if s.kept == 0 {
		s.out.Grow(len(s.text) + len(with))
	}
	s.out.WriteString(s.text[s.kept:start])
	s.out.WriteString(with)
	s.kept = end
}

func (s *splice) result() string {
	if s.kept == 0 {
		return s.text
	}
	s.out.WriteString(s.text[s.kept:])
	return s.out.String()
}

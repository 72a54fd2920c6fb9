package page

import (
	"slices"
	"sort"
	"strconv"
	"strings"
)

// fence stands on each side of the number that replaces a piece of markup. It
// is a noncharacter, which CSS takes for a letter.
const fence = "\uFDD0"

// standIn is a style as the CSS parser gets it: a whole stylesheet, with a
// numbered placeholder for each action and entity.
type standIn struct {
	css []byte
	// pieces holds what each number replaces. Equal markup shares a number, so
	// that a prefixed copy is known for one on the next run.
	pieces []piece
	// shifts maps offsets in css to those in the style.
	shifts []shift
	// fixed holds the offsets in css of the markup that must stay as it is.
	fixed []int
}

type piece struct{ text, left, right string }

// shift says that two offsets, and those after them, stand for each other.
type shift struct{ standIn, style int }

func newStandIn(head, text, foot string, entities bool) *standIn {
	s := &standIn{css: append(make([]byte, 0, len(head)+len(text)+len(foot)), head...)}
	s.shifts = append(s.shifts, shift{len(head), 0})
	numbers, copied := map[piece]int{}, 0
	for _, m := range readMarkup(text, entities) {
		p := piece{m.in(text), m.left, m.right}
		number, known := numbers[p]
		if !known {
			number, numbers[p], s.pieces = len(s.pieces), len(s.pieces), append(s.pieces, p)
		}
		s.css = append(s.css, text[copied:m.start]...)
		if m.role.isFixed() {
			s.fixed = append(s.fixed, len(s.css))
		}
		s.css = append(s.css, p.left+fence+strconv.Itoa(number)+fence+p.right...)
		s.shifts, copied = append(s.shifts, shift{len(s.css), m.end}), m.end
	}
	s.css = append(append(s.css, text[copied:]...), foot...)
	return s
}

// restore puts the markup back into edited CSS. It fails if a placeholder was
// cut apart.
func (s *standIn) restore(edited string) (restored string, ok bool) {
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(edited, fence)
		if !found {
			return b.String() + edited, true
		}
		digits, after, _ := strings.Cut(rest, fence)
		number, err := strconv.Atoi(digits)
		if err != nil || number < 0 || number >= len(s.pieces) {
			return "", false
		}
		p := s.pieces[number]
		before, hasLeft := strings.CutSuffix(before, p.left)
		after, hasRight := strings.CutPrefix(after, p.right)
		if !hasLeft || !hasRight {
			return "", false
		}
		b.WriteString(before)
		b.WriteString(p.text)
		edited = after
	}
}

// origin returns the offset in the style that one in the stand-in comes from.
func (s *standIn) origin(offset int) int {
	next := sort.Search(len(s.shifts), func(i int) bool { return s.shifts[i].standIn > offset })
	if next == 0 {
		return 0
	}
	last := s.shifts[next-1]
	return last.style + offset - last.standIn
}

// hasFixed reports whether fixed markup stands between two offsets.
func (s *standIn) hasFixed(start, end int) bool {
	i, _ := slices.BinarySearch(s.fixed, start)
	return i < len(s.fixed) && s.fixed[i] < end
}

// hidePlaceholders takes the placeholders out of a message, in which they may be
// escaped.
func hidePlaceholders(message string) string {
	parts := strings.Split(strings.ReplaceAll(message, `\ufdd0`, fence), fence)
	for i := 1; i < len(parts); i += 2 {
		parts[i] = "…"
	}
	return strings.Join(parts, "")
}

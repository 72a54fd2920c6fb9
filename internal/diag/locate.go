package diag

import (
	"cmp"
	"encoding/binary"
	"slices"
	"strings"
	"unicode/utf8"
)

// Locate gives messages about src their file, line and column. It returns them
// in the order of the source, each once.
func Locate(messages []Message, file, src string) []Message {
	slices.SortStableFunc(messages, func(a, b Message) int {
		return cmp.Or(cmp.Compare(a.Offset, b.Offset), cmp.Compare(a.Text, b.Text))
	})
	messages = slices.Compact(messages)
	locator := NewLocator(src)
	for i := range messages {
		m := &messages[i]
		m.File = file
		m.Line, m.Column = locator.Locate(m.Offset)
	}
	return messages
}

// Locator turns offsets into lines and columns. Ascending offsets take one pass
// over the source in all.
type Locator struct {
	src                  string
	offset, line, column int
}

// NewLocator returns a Locator for src.
func NewLocator(src string) *Locator { return &Locator{src: src} }

// Locate returns the line and the column, in characters, of an offset. Both
// start at 1.
func (l *Locator) Locate(offset int) (line, column int) {
	if offset < l.offset {
		*l = Locator{src: l.src}
	}
	passed := l.src[l.offset:offset]
	if l.offset == 0 {
		passed = strings.TrimPrefix(passed, "\uFEFF")
	}
	if breaks := strings.Count(passed, "\n"); breaks > 0 {
		l.line, l.column, passed = l.line+breaks, 0, lastLine(passed, breaks)
	}
	l.offset, l.column = offset, l.column+countRunes(passed)
	return l.line + 1, l.column + 1
}

// countRunes passes quickly over ASCII, since a minified sheet is one long line.
func countRunes(s string) (count int) {
	const step = 64
	for len(s) >= step {
		b := s[:step]
		word := func(i int) uint64 { return binary.LittleEndian.Uint64([]byte(b[i : i+8])) }
		if (word(0)|word(8)|word(16)|word(24)|word(32)|word(40)|word(48)|word(56))&0x8080808080808080 == 0 {
			s, count = s[step:], count+step
			continue
		}
		for end := len(s) - step; len(s) > end; count++ {
			_, size := utf8.DecodeRuneInString(s)
			s = s[size:]
		}
	}
	return count + utf8.RuneCountInString(s)
}

// lastLine searches forwards in minified text, which is many times quicker there.
func lastLine(text string, breaks int) string {
	if breaks > 16 {
		return text[strings.LastIndexByte(text, '\n')+1:]
	}
	for range breaks {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}

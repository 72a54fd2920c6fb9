package css

import (
	"unsafe"

	"github.com/goprefix/goprefix/internal/diag"
)

// span is a piece of the source or, past the end of that, of what edits have
// written. Unlike a string it holds no pointer for the collector to follow.
type span struct{ from, to int32 }

func (p span) len() int { return int(p.to - p.from) }

// read returns the text of a span.
func (s *Sheet) read(p span) string {
	if base := int32(len(s.src) + 1); p.to >= base {
		return s.written.String()[p.from-base : p.to-base]
	}
	return s.src[p.from:p.to]
}

// store returns a span for a text, which it copies unless the sheet has it already.
func (s *Sheet) store(text string) span {
	base := len(s.src) + 1
	at, found := offsetIn(s.src, text)
	if !found {
		if at, found = offsetIn(s.written.String(), text); !found {
			at = s.write(text)
		}
		at += base
	}
	return span{int32(at), int32(at + len(text))}
}

// write only ever appends, so every string that was read stays as it is.
func (s *Sheet) write(text string) (offset int) {
	if offset = s.written.Len(); offset+len(text) > 2*maxGrowth {
		panic(bailout{diag.SyntaxError(0, tooMuchGrowth)})
	}
	s.written.Grow(len(text))
	s.written.WriteString(text)
	return offset
}

// offsetIn returns where in the memory of whole a part lies, if it does.
func offsetIn(whole, part string) (int, bool) {
	offset := uintptr(unsafe.Pointer(unsafe.StringData(part))) - uintptr(unsafe.Pointer(unsafe.StringData(whole)))
	if part == "" {
		return 0, true
	}
	return int(offset), offset < uintptr(len(whole)) && len(part) <= len(whole)-int(offset)
}

// text holds the pieces of a node that no longer follow one another in the source.
type text struct {
	before, name, between span
	// value is raw without its comments and trailing space.
	value, raw   span
	tail, footer span
	// unset lists the pieces that follow the style of the rest of the sheet.
	unset pieces
}

const textsPerPage = 128

// textArena grows by pages, so that no text is ever moved.
type textArena struct {
	pages []*[textsPerPage]text
	count int32
}

func (a *textArena) at(i int32) *text {
	return &a.pages[uint32(i)/textsPerPage][uint32(i)%textsPerPage]
}

// add stores t and returns its index.
func (a *textArena) add(t *text) int32 {
	if int(a.count) == len(a.pages)*textsPerPage {
		a.pages = append(a.pages, new([textsPerPage]text))
	}
	*a.at(a.count) = *t
	a.count++
	return a.count - 1
}

// size returns the bytes that the pages take.
func (a *textArena) size() int { return len(a.pages) * int(unsafe.Sizeof([textsPerPage]text{})) }

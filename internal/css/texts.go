package css

import "unsafe"

// text holds the pieces of a node that offsets cannot describe.
type text struct {
	before, name, between string
	// value is raw without its comments and trailing space.
	value, raw   string
	tail, footer string
	// unset lists the pieces that follow the style of the rest of the sheet.
	unset pieces
}

const textsPerPage = 64

// textArena grows by pages, so that no text is ever moved.
type textArena struct {
	pages []*[textsPerPage]text
	count int32
}

func (a *textArena) at(i int32) *text {
	return &a.pages[uint32(i)/textsPerPage][uint32(i)%textsPerPage]
}

// add stores t and returns its index.
func (a *textArena) add(t text) int32 {
	if int(a.count) == len(a.pages)*textsPerPage {
		a.pages = append(a.pages, new([textsPerPage]text))
	}
	*a.at(a.count) = t
	a.count++
	return a.count - 1
}

// size returns the bytes that the pages take.
func (a *textArena) size() int { return len(a.pages) * int(unsafe.Sizeof([textsPerPage]text{})) }

// emptied returns the arena's pages for reuse, with no hold on any source.
func (a *textArena) emptied() textArena {
	for i := range a.count {
		*a.at(i) = text{}
	}
	return textArena{pages: a.pages}
}

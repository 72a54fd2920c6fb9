package grid

import "github.com/goprefix/goprefix/internal/css"

// positions gives the index of each top-level node while rules are inserted.
// Autoprefixer compares such indexes, some old and some new, to choose where a
// rule goes, so knowing the order of two nodes would not be enough.
type positions struct {
	slots map[css.Node]slot
	// inserted is a Fenwick tree of how many nodes were put after each original.
	inserted []int
}

// slot is a place some steps after one of the original nodes.
type slot struct{ original, steps int }

// nested is the index of a node that is not at the top level.
const nested = -1

func newPositions(root css.Node) *positions {
	slots := map[css.Node]slot{}
	for n := range root.Children() {
		slots[n] = slot{original: len(slots)}
	}
	return &positions{slots, make([]int, len(slots)+1)}
}

func (p *positions) index(n css.Node) int {
	s, ok := p.slots[n]
	if !ok {
		return nested
	}
	index := s.original + s.steps
	for i := s.original; i > 0; i -= i & -i {
		index += p.inserted[i]
	}
	return index
}

// noteAfter records that added now follows n.
func (p *positions) noteAfter(n, added css.Node) {
	s, ok := p.slots[n]
	if !ok {
		return
	}
	p.slots[added] = slot{s.original, s.steps + 1}
	for i := s.original + 1; i < len(p.inserted); i += i & -i {
		p.inserted[i]++
	}
}

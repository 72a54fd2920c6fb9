package css

import (
	"iter"
	"math/bits"
)

// Marks are bits that a caller keeps on a node. A clone starts with those of
// its original.
type Marks uint32

// Has reports whether n has any of the marks.
func (n Node) Has(marks Marks) bool { return n.data().marks&marks != 0 }

// Mark adds marks to n.
func (n Node) Mark(marks Marks) { n.data().marks |= marks }

// Tag returns what [Node.SetTag] has noted about the name of n, or else 0.
func (n Node) Tag() int {
	if d := n.data(); d.flags&hasBlock == 0 {
		return int(d.footer)
	}
	return 0
}

// SetTag notes a number that stays with a declaration and its clones until they get
// another name. It spares a caller from looking the name up again.
func (n Node) SetTag(tag int) {
	if d := n.data(); d.flags&hasBlock == 0 && n.Exists() {
		d.footer = int32(tag)
	}
}

// MarkPath adds marks to n and its ancestors, so that [Node.Marked] leads to n.
func (n Node) MarkPath(marks Marks) {
	for ; n.Exists() && n.data().marks&marks != marks; n = n.Parent() {
		n.Mark(marks)
		n.sheet.stops.add(n.id)
	}
}

// Marked is [Node.Children] less the children that have none of the marks from
// [Node.MarkPath] and no new name, value or child.
func (n Node) Marked(marks Marks) iter.Seq[Node] {
	return func(yield func(Node) bool) {
		s := n.sheet
		for i := s.nodes[n.id].first; i != 0; {
			d := &s.nodes[i]
			switch {
			case d.marks&marks != 0 || d.flags&rewritten != 0:
				if !yield(Node{s, i}) {
					return
				}
				i = s.nodes[i].next
			case d.flags&hasBlock != 0:
				i = s.skip(d.next)
			default:
				i = d.next
			}
		}
	}
}

// Under yields the nodes at any depth under n that have a mark from
// [Node.MarkPath]. Unlike [Node.Marked], it does not visit what is only new.
func (n Node) Under(marks Marks) iter.Seq[Node] {
	return func(yield func(Node) bool) { n.under(marks, yield) }
}

func (n Node) under(marks Marks, yield func(Node) bool) bool {
	if n.Has(marks) {
		for child := range n.Marked(marks) {
			if child.Has(marks) && (!yield(child) || !child.under(marks, yield)) {
				return false
			}
		}
	}
	return true
}

// HasMarked reports whether [Node.Marked] yields any child.
func (n Node) HasMarked(marks Marks) bool {
	if n.data().first != 0 {
		for range n.Marked(marks) {
			return true
		}
	}
	return false
}

// stops has a bit for each parsed node that is marked, is edited or has a new
// successor. The others are still in the order of their ids, so a pass can jump
// over thousands of rules without reading them.
type stops []uint64

func (s stops) add(i id) {
	if word := int(i / 64); word < len(s) {
		s[word] |= 1 << (i % 64)
	}
}

// skip returns the first stop among i and the siblings after it, or 0.
func (s *Sheet) skip(i id) id {
	if i == 0 || i >= s.parsed {
		return i
	}
	stop, word := i, s.stops[i/64]>>(i%64)
	if word&1 != 0 {
		return i
	}
	for word == 0 {
		if stop = (stop | 63) + 1; stop >= s.parsed {
			return 0
		}
		word = s.stops[stop/64]
	}
	stop += id(bits.TrailingZeros64(word))
	// A stop's ancestors are stops, so the first in the block is its child.
	if stop >= s.parsed || s.nodes[stop].start >= s.nodes[s.nodes[i].parent].end {
		return 0
	}
	return stop
}

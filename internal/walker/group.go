package walker

import (
	"iter"
	"math"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

// A group is a run of declarations of one property: prefixed copies, and the
// standard declaration that ends it. Comments and nested rules do not break it.

// groupReach is how far from a declaration its copies are sought. Real groups
// have under ten members; the bound keeps endless ones linear.
const groupReach = 256

// above yields the members of decl's group that precede it, nearest first.
func (w *walker) above(decl css.Node) iter.Seq[css.Node] {
	return func(yield func(css.Node) bool) {
		family := w.familyName(decl)
		for n, i := decl.Prev(), 0; n.Exists() && i < groupReach; n, i = n.Prev(), i+1 {
			if n.Kind() == css.Decl && (w.familyName(n) != family || endsGroup(n, family) || !yield(n)) {
				return
			}
		}
	}
}

// below yields the members of decl's group that follow it, up to reach nodes on.
func (w *walker) below(decl css.Node, reach int) iter.Seq[css.Node] {
	return func(yield func(css.Node) bool) {
		family := w.familyName(decl)
		for n, i := decl.Next(), 0; n.Exists() && i < reach; n, i = n.Next(), i+1 {
			if n.Kind() == css.Decl && !w.mayMove(n, family) && (w.familyName(n) != family || !yield(n) || endsGroup(n, family)) {
				return
			}
		}
	}
}

// partsGroup reports whether decl is all that stands between two declarations of another property.
func (w *walker) partsGroup(decl css.Node) bool {
	near := func(step func(css.Node) css.Node) string {
		n := step(decl)
		for i := 0; n.Exists() && n.Kind() != css.Decl && i < groupReach; i++ {
			n = step(n)
		}
		return w.familyName(n)
	}
	above := near(css.Node.Prev)
	return above != "" && above != w.familyName(decl) && above == near(css.Node.Next)
}

// mayMove picks an "-ms-grid-" declaration amid another group, which the
// translation of named areas may take away. A second run would then see one group
// where the first saw two.
func (w *walker) mayMove(decl css.Node, family string) bool {
	if !css.HasPrefixFold(decl.Name(), "-ms-grid-") || w.opts.NoAdd || w.GridMode(w.root) == grid.Off || w.plan.Family(decl.Name()) == family {
		return false
	}
	return family == "grid-area" || (decl.Is("-ms-grid-rows") || decl.Is("-ms-grid-columns")) && decl.Parent().Declares("grid-template-areas")
}

func endsGroup(decl css.Node, family string) bool { return decl.Is(family) && !hasPrefixedValue(decl) }

// lookahead remembers searches down a group, so that a run of declarations that
// all ask the same question is read once. It serves one block, in source order.
type lookahead struct {
	searches [8]search
	count    int
}

type search struct {
	question string
	// last is the member at which the search ended.
	last  css.Node
	found bool
}

// anyBelow reports whether a member of decl's group below it matches.
func (w *walker) anyBelow(memo *lookahead, question string, decl css.Node, match func(css.Node) bool) bool {
	var s *search
	for i := range min(memo.count, len(memo.searches)) {
		if memo.searches[i].question == question {
			s = &memo.searches[i]
		}
	}
	if s == nil {
		s = &memo.searches[memo.count%len(memo.searches)]
		*s, memo.count = search{question: question}, memo.count+1
	}
	if !decl.Precedes(s.last) {
		s.found = false
		for s.last = range w.below(decl, math.MaxInt) {
			if s.found = match(s.last); s.found {
				break
			}
		}
	}
	return s.found
}

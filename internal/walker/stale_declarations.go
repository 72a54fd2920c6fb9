package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
)

// sweep is what the removal of declarations remembers about one block.
type sweep struct {
	block css.Node
	// changed is whether anything has been removed.
	changed                 bool
	standards, indentations lookahead
	// spared is whether a copy has stayed for the sake of a declaration below it.
	spared bool
	// again is whether a removal may have made an earlier declaration stale.
	again bool
	// keepsBox is whether "display: -webkit-box" stays, once boxKnown is set.
	keepsBox, boxKnown bool
	// longest holds a longest value of "transition" and of "transition-property".
	longest [2]css.Node
}

func (w *walker) removeDeclarations(block css.Node) {
	s := sweep{block: block}
	w.sweepBlock(&s, true)
	// Given "-webkit-flex-wrap: wrap; -webkit-box-orient: vertical; flex-wrap: wrap", the
	// first is stale only once the second has gone. A second run must find nothing.
	if s.again {
		w.sweepBlock(&sweep{block: block, changed: true}, false)
	}
}

func (w *walker) sweepBlock(s *sweep, withNested bool) {
	var gridCopies []edit
	for n := range s.block.Marked(forStaleDeclarations) {
		switch {
		case n.Kind() != css.Decl:
			if withNested {
				w.removeDeclarations(n)
			}
		case w.Disabled(n), w.removePlainCopy(n, s):
		case isTransition(n.Key()) && w.pruneTransition(n, s):
		case w.isStaleProperty(n, s):
			w.removeDeclaration(edit{reason: staleProperty, node: n, feature: w.familyName(n), spelling: n.Key(), prefix: prefix.Of(n.Name())}, s)
		default:
			v, with := w.staleValueIn(n, &s.standards)
			if v == nil {
				continue
			}
			if w.isPartialCopy(n, v) {
				s.spared = true
				continue
			}
			e := edit{reason: staleValue, node: n, feature: v.Name, spelling: v.Spell(with), prefix: with}
			if w.reviewsGrids && prefix.Of(n.Name()) == prefix.MS {
				gridCopies = append(gridCopies, e)
			} else {
				w.removeDeclaration(e, s)
			}
		}
	}
	for _, e := range gridCopies {
		if !isGridCopy(e.node) {
			w.removeDeclaration(e, s)
		}
	}
}

func (w *walker) removeDeclaration(e edit, s *sweep) {
	w.remove(e, func() {
		w.beforeRemoval(e.node, s)
		// Only the old axes go with no standard form in their place, so that a group may close up.
		s.again = s.again || s.spared || e.feature == "flex-flow" && w.partsGroup(e.node)
		if e.reason == staleProperty && strings.Contains(e.node.Before(), "\n") {
			w.unalign(e.node, &s.indentations)
		}
	})
}

// beforeRemoval saves the block at its first removal, unless that one is for good.
func (w *walker) beforeRemoval(decl css.Node, s *sweep) {
	if !s.changed && !w.opts.NoAdd && w.mayComeBack(decl) {
		w.removals.blocks = append(w.removals.blocks, s.block.Checkpoint())
	}
	s.changed = true
}

// mayComeBack is a quick test for a declaration that a later pass writes again.
func (w *walker) mayComeBack(decl css.Node) bool {
	p := w.family(decl)
	if p == nil || len(p.Add) > 0 || isTransition(p.Name) || w.plan.Extra || w.mayUseGrids() {
		return true
	}
	for range w.plan.AddedValues(p) {
		return true
	}
	return false
}

// isStaleProperty reports whether a declaration has a prefix that is no longer
// needed and a standard one below it. Without that, it is the author's own.
func (w *walker) isStaleProperty(decl css.Node, s *sweep) bool {
	if !w.plan.IsStale(decl.Name()) || w.isOwnFeature(decl, s) {
		return false
	}
	// The two axes of the 2009 draft need not stand beside their shorthand.
	return w.familyName(decl) == "flex-flow" ||
		w.anyBelow(&s.standards, "", decl, func(n css.Node) bool { return !strings.HasPrefix(n.Name(), "-") })
}

// isOwnFeature picks prefixed declarations that do what no standard one does.
// The old box layout lives on as the only way to clamp lines.
func (w *walker) isOwnFeature(decl css.Node, s *sweep) bool {
	switch decl.Key() {
	case "-ms-grid-column":
		return !w.opts.NoAdd && w.grid.IsPlaced(decl)
	case "-webkit-background-clip":
		return css.EqualFold(decl.Value(), "text")
	case "-webkit-box-orient":
		return !s.block.Declares("flex-direction") && !s.block.Declares("flex-flow") ||
			s.block.Declares("-webkit-line-clamp") || w.keepsBox(s)
	case "-webkit-box-pack", "-webkit-box-align":
		return w.keepsBox(s)
	}
	return false
}

func (w *walker) keepsBox(s *sweep) bool {
	if !s.boxKnown {
		s.boxKnown = true
		var memo lookahead
		for n := range s.block.Marked(forStaleDeclarations) {
			if n.Is("display") && css.EqualFold(n.Value(), "-webkit-box") {
				stale, _ := w.staleValueIn(n, &memo)
				s.keepsBox = s.keepsBox || stale == nil || w.Disabled(n)
			}
		}
	}
	return s.keepsBox
}

// staleValueIn returns a keyword or function whose prefix in decl is no longer
// needed, if a declaration below names it too.
func (w *walker) staleValueIn(decl css.Node, memo *lookahead) (stale *plan.Value, vendor prefix.Prefix) {
	if !hasPrefixedValue(decl) {
		return nil, prefix.None
	}
	masked := css.Mask(decl.Value())
	// A prefixed size takes the form of "stretch" in place, which is stale for "fill".
	if prefix.Of(decl.Name()) != prefix.None && strings.Contains(masked, "-available") && w.addsValue(decl, "stretch") {
		return nil, prefix.None
	}
	for v := range w.plan.StaleValues(w.family(decl)) {
		if with := v.StaleIn(masked); with != prefix.None && w.anyBelow(memo, v.Name, decl, func(n css.Node) bool {
			other := css.Mask(n.Value())
			// The copies of a transition all have the same "-moz-calc()".
			return strings.Contains(other, v.Name) && (v.StaleIn(other) != with || !isTransition(w.familyName(n)))
		}) {
			// Of the names for "-moz-available" the last, "stretch", is the standard one.
			if stale, vendor = v, with; !strings.Contains(masked, "-available") {
				break
			}
		}
	}
	return stale, vendor
}

func (w *walker) addsValue(decl css.Node, name string) bool {
	for v := range w.plan.AddedValues(w.family(decl)) {
		if v.Name == name {
			return !w.opts.NoAdd
		}
	}
	return false
}

// isPartialCopy picks a needed copy in which one function has a prefix and
// another has none. It could not be written again from the copies beside it.
func (w *walker) isPartialCopy(decl css.Node, stale *plan.Value) bool {
	if w.opts.NoAdd || !decl.Has(forValues) {
		return false
	}
	in := w.family(decl)
	forms, _ := w.translate(decl, in, vendorOf(decl, prefix.None))
	return len(forms) > 0 && (w.isValueCopy(decl, in, prefix.None) || isBesideForm(decl) && slices.Contains(stale.Add, prefix.WebkitOld))
}

// isGridCopy picks an "-ms-grid-rows" or "-ms-grid-columns" whose prefixed value
// comes from a track list below that has stayed.
func isGridCopy(decl css.Node) bool {
	for i := 0; i < copyReach && css.HasPrefixFold(decl.Name(), "-ms-grid-"); i++ {
		decl = decl.Next()
	}
	return css.HasPrefixFold(decl.Name(), "grid-") && hasPrefixedValue(decl)
}

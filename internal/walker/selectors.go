package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

func (w *walker) addSelectors(block css.Node, vendor prefix.Prefix) {
	for n := range block.Marked(forSelectors) {
		if !n.HasBlock() || n.Kind() == css.Rule && (w.placesChild(n) || w.isCopy(n)) {
			continue
		}
		inner := vendorOf(n, vendor)
		if n.Kind() == css.Rule && n.HasColon() && !w.Disabled(n) {
			w.copyRule(n, inner)
		}
		w.addSelectors(n, inner)
	}
}

// copyRule puts a copy before a rule for each pseudo and prefix that needs one.
func (w *walker) copyRule(rule css.Node, vendor prefix.Prefix) {
	text, pseudos := selector.Read(rule.Value()), 0
	for _, s := range w.plan.AddedSelectors {
		if !text.Has(s.Name) {
			continue
		}
		pseudos++
		for _, p := range s.Add {
			if p.Fits(vendor) {
				w.addRule(edit{node: rule, feature: s.Name, spelling: s.Spell(p), prefix: p, value: text.Prefixed(s.Name, s.Spell(p))}, text)
			}
		}
	}
	if pseudos < 2 {
		return
	}
	for _, c := range w.combinations(text) {
		if c.prefix.Fits(vendor) {
			w.addRule(edit{node: rule, feature: c.last.Name, spelling: c.last.Spell(c.prefix), prefix: c.prefix, value: c.text, guard: &everyPseudo}, text)
		}
	}
}

// addRule copies a rule, unless one of the copies right before it has that selector.
func (w *walker) addRule(e edit, text selector.Text) {
	for n := w.neighbour(e.node, css.Node.Prev); n.Kind() == css.Rule && strings.Contains(n.Value(), ":-"); n = w.neighbour(n, css.Node.Prev) {
		found := selector.Joined(n.Value())
		if found == e.value {
			if w.opts.NoGuards || w.covers(n, e.node, nil) {
				return
			}
			e.guard = &ownPrefixedRule
		} else if isNewCopy := n.Offset() == e.node.Offset(); !isNewCopy && !w.isVariant(found, text, prefix.Any) {
			break
		}
	}
	if e.reason = addSelector; w.inCopiedRule {
		e.guard = &everyPseudo
	}
	if copied := w.insert(e, nil); copied.Exists() {
		w.copyNestedRules(copied, e.prefix.Vendor())
	}
}

// neighbour steps past the rules that a grid has put between a rule and its copies.
func (w *walker) neighbour(n css.Node, step func(css.Node) css.Node) css.Node {
	for n = step(n); w.placesChild(n); {
		n = step(n)
	}
	return n
}

// placesChild reports whether n is a rule that an earlier run has written, after
// its pass for selectors, to place the child of a grid.
func (w *walker) placesChild(n css.Node) bool {
	if !w.mayUseGrids() || n.Kind() != css.Rule || !n.First().Is("-ms-grid-row") || !strings.Contains(n.Value(), " > ") {
		return false
	}
	column := n.First().Next()
	if column.Is("-ms-grid-row-span") {
		column = column.Next()
	}
	return column.Is("-ms-grid-column") && (column == n.Last() || n.Last().Is("-ms-grid-column-span") && column.Next() == n.Last())
}

// isVariant reports whether found is text with some of its pseudos prefixed.
// With None for the prefixes, only those that are added count.
func (w *walker) isVariant(found string, text selector.Text, prefixes prefix.Set) bool {
	return slices.ContainsFunc(w.plan.AddedSelectors, func(s *plan.Selector) bool {
		return text.Has(s.Name) && slices.ContainsFunc(s.Spellings(), func(c plan.Spelling) bool {
			return (prefixes&c.Prefix != 0 || slices.Contains(s.Add, c.Prefix)) &&
				strings.Contains(found, c.Name) && found == text.Prefixed(s.Name, c.Name)
		})
	}) || len(w.pseudosIn(text)) > 1 && slices.ContainsFunc(w.combinations(text), func(c combination) bool { return c.text == found })
}

// copyReach is more copies than one rule can have.
const copyReach = 32

// isCopy reports whether a rule is one that this run would write for a later
// one. The first run leaves such a rule alone, and so must the second.
func (w *walker) isCopy(rule css.Node) bool {
	return rule.HasColon() && strings.Contains(rule.Value(), ":-") && w.originalOf(rule).Exists()
}

func (w *walker) originalOf(rule css.Node) css.Node {
	found := selector.Joined(rule.Value())
	for n, i := w.neighbour(rule, css.Node.Next), 0; n.Kind() == css.Rule && i < copyReach; n, i = w.neighbour(n, css.Node.Next), i+1 {
		if n.Has(forSelectors) && !w.Disabled(n) && w.isVariant(found, selector.Read(n.Value()), prefix.None) {
			return n
		}
		if !strings.Contains(n.Value(), ":-") {
			break
		}
	}
	return css.Node{}
}

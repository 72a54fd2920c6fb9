package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/transition"
)

func isTransition(key string) bool { return key == "transition" || key == "transition-property" }

// pruneTransition drops the stale properties from a transition, and reports
// whether that took the whole declaration.
func (w *walker) pruneTransition(decl css.Node, s *sweep) bool {
	if !transition.AnyName(decl.Value(), w.plan.IsStale) {
		return false
	}
	list := transition.Parse(decl.Value())
	kept := list.Without(w.plan.IsStale)
	if len(kept) == len(list) {
		return false
	}
	w.beforeRemoval(decl, s)
	stale := list[slices.IndexFunc(list, func(i transition.Item) bool { return w.plan.IsStale(i.Property) })].Property
	e := edit{reason: staleTransition, node: decl, feature: w.plan.Family(stale), spelling: stale, prefix: prefix.Of(stale), value: kept.String()}
	w.pruned = [2]transition.List{list, kept}
	if (len(kept) == 0 || s.block.DeclaresValue(decl.Key(), e.value) || s.hasLonger(decl, len(e.value))) && w.remove(e, nil) {
		return true
	}
	if len(kept) > 0 && !w.isCurrent(list, decl) {
		w.replace(e)
	}
	return false
}

// isCurrent reports whether a list is the one that this run would write for a
// standard list in the same block. Some stale names are also needed.
func (w *walker) isCurrent(list transition.List, decl css.Node) bool {
	standard := list.Without(func(name string) bool { return strings.HasPrefix(name, "-") })
	if w.opts.NoAdd || !hasTrimmed(decl.Parent(), decl.Key(), standard.String()) {
		return false
	}
	merged := w.withPrefixedItems(standard, w.vendorsOfRule(decl.Parent()))
	if !w.inStep(decl, standard, merged) {
		merged = w.transitionContext(decl, len(standard)).InStep(standard, merged, prefix.Vendors)
	}
	return slices.EqualFunc(list, merged, func(a, b transition.Item) bool { return a.Property == b.Property })
}

// hasLonger reports whether the block gives decl's property another value of
// more than length bytes. The last one found is tried first.
func (s *sweep) hasLonger(decl css.Node, length int) bool {
	key, longest := decl.Key(), &s.longest[0]
	if key != "transition" {
		longest = &s.longest[1]
	}
	isLonger := func() bool {
		return longest.Exists() && *longest != decl && longest.Parent().Exists() && len(longest.Value()) > length
	}
	if !isLonger() {
		*longest = css.Node{}
		for n := range s.block.Children() {
			if n != decl && n.Is(key) && (!longest.Exists() || len(n.Value()) >= len(longest.Value())) {
				*longest = n
			}
		}
	}
	return isLonger()
}

// prefixTransition prefixes both a transition and the properties that it names.
// The last declaration lists every spelling, since a browser may read the
// standard "transition" and yet need a prefix on "transform".
func (w *walker) prefixTransition(b *block, decl css.Node, p *plan.Property) {
	only := w.vendorsOfRule(decl.Parent())
	vendors := only
	if only == prefix.None {
		for _, with := range p.Add {
			vendors |= with
		}
	}
	if vendors == prefix.None && !transition.AnyName(decl.Value(), w.getsPrefix) {
		return
	}
	if w.isValueCopy(decl, w.family(decl), b.vendor) {
		return
	}
	list := transition.Parse(decl.Value())
	if list == nil && decl.Value() != "" || slices.ContainsFunc(list, transition.Item.IsPrefixed) {
		return
	}
	all := w.withPrefixedItems(list, only)

	if lends := w.lendsTimings(decl, list, all); lends || !w.inStep(decl, list, all) {
		if lends {
			all = list
		}
		c := w.transitionContext(decl, len(list))
		for with := range vendors.All() {
			w.copyTransition(decl, with, c.InStep(list, all, with).String(), &transitionInStep)
		}
		w.mergeTransition(decl, c.InStep(list, all, prefix.Vendors).String(), &transitionInStep)
		return
	}

	forWebkit := all.For(prefix.Webkit, w.plan.Family)
	if vendors&prefix.Webkit != 0 {
		w.copyTransition(decl, prefix.Webkit, forWebkit, nil)
	}
	w.copyTransition(decl, prefix.None, forWebkit, nil)
	if vendors&prefix.O != 0 {
		w.copyTransition(decl, prefix.O, all.For(prefix.O, w.plan.Family), nil)
	}
	for with := range (vendors &^ (prefix.Webkit | prefix.O)).All() {
		w.copyTransition(decl, with, all.For(with, nil), nil)
	}
	if w.mergeTransition(decl, all.String(), nil) && w.opts.NoGuards {
		w.reviewTransition(b, decl)
	}
}

// mergeTransition puts a list after the author's, and reports whether it did.
func (w *walker) mergeTransition(decl css.Node, value string, g *Guard) bool {
	if hasTrimmed(decl.Parent(), decl.Key(), value) {
		return false
	}
	merged := w.insert(w.transitionEdit(decl, prefix.None, value, g), nil)
	if merged.Exists() {
		merged.SwapValues(decl)
	}
	return merged.Exists()
}

func (w *walker) getsPrefix(name string) bool {
	p := w.plan.Property(name)
	return p != nil && len(p.Add) > 0
}

// vendorsOfRule returns the vendors whose pseudos a rule's own selector has.
// Their transitions are prefixed whatever the targets are.
func (w *walker) vendorsOfRule(block css.Node) prefix.Set {
	if w.ruleVendors.rule != block {
		w.ruleVendors = ruleVendors{rule: block}
		if block.HasColon() {
			for text := range prefix.Pseudos(block.Value()) {
				w.ruleVendors.vendors |= prefix.Of(text)
			}
		}
	}
	return w.ruleVendors.vendors
}

// ruleVendors spares each transition of a rule from reading its selector again.
type ruleVendors struct {
	rule    css.Node
	vendors prefix.Set
}

// withPrefixedItems appends a copy of each item for each prefix of its property.
func (w *walker) withPrefixedItems(list transition.List, only prefix.Set) transition.List {
	most := 0
	for _, item := range list {
		if p := w.plan.Property(item.Property); p != nil {
			most += len(p.Add)
		}
	}
	all := slices.Grow(list, most)
	for _, item := range list {
		p := w.plan.Property(item.Property)
		if p == nil || w.opts.NoFlexbox && animatesFlexbox(p.Name) {
			continue
		}
		for _, with := range p.Add {
			name := p.Spell(with)
			// IE 9, the only one to prefix transforms, has no transitions.
			if name == "" || name == "-ms-transform" || only != prefix.None && only&with.Vendor() == 0 {
				continue
			}
			if name[0] == '-' || !slices.ContainsFunc(list[:min(len(list), groupReach)], func(i transition.Item) bool { return i.Property == name }) {
				all = append(all, item.Renamed(name))
			}
		}
	}
	return all
}

func animatesFlexbox(name string) bool {
	return strings.Contains(name, "flex") || name == "order" || name == "justify-content" || name == "align-self" || name == "align-content"
}

func (w *walker) copyTransition(decl css.Node, with prefix.Prefix, value string, g *Guard) {
	name := with.String() + decl.Key()
	if hasTrimmed(decl.Parent(), name, value) {
		return
	}
	if with == prefix.None || !w.hasTranslated(decl, name, value, with) {
		w.insert(w.transitionEdit(decl, with, value, g), nil)
	}
}

func (w *walker) transitionEdit(decl css.Node, with prefix.Prefix, value string, g *Guard) edit {
	e := edit{reason: addTransition, node: decl, feature: decl.Key(), prefix: with, value: value, guard: g}
	if with != prefix.None {
		e.name = with.String() + decl.Key()
		e.spelling = e.name
	} else if w.opts.LogEdits {
		for _, item := range transition.Parse(value) {
			if vendor := prefix.Of(item.Property); vendor != prefix.None && e.spelling == "" {
				e.feature, e.spelling, e.prefix = w.plan.Family(item.Property), item.Property, vendor
			}
		}
	}
	return e
}

// hasTrimmed overlooks the space that a comment leaves at the end of a value,
// since a copy loses it when it is read again.
func hasTrimmed(block css.Node, name, value string) bool {
	value = css.TrimSpace(value)
	return block.DeclaresLike(name, value, func(n css.Node) bool {
		return css.TrimSpace(n.Value()) == value || css.TrimSpace(n.RawValue()) == value
	})
}

// verdict is an answer that is found at most once.
type verdict struct{ known, yes bool }

// reviewTransition warns if a longer "transition-property" no longer lines up
// with the list of durations or delays that follows it.
func (w *walker) reviewTransition(b *block, decl css.Node) {
	if !decl.Is("transition-property") {
		return
	}
	if !b.transitions.known {
		b.transitions = verdict{true, w.isOutOfStep(decl.Parent())}
	}
	if b.transitions.yes {
		w.Warn(decl, diag.TransitionProperty,
			`prefixes make this list longer than the other transition-* lists; use the "transition" shorthand instead`)
	}
}

func (w *walker) isOutOfStep(block css.Node) bool {
	grows := false
	for n := range block.Children() {
		if n.Is("transition-property") {
			grows = grows || slices.ContainsFunc(css.Commas(n.Value()), w.getsPrefix)
		} else if css.HasPrefixFold(n.Name(), "transition-") {
			return grows && len(css.Commas(n.Value())) > 1
		}
	}
	return false
}

package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/condition"
)

// removeAtRules takes the conditions first, since those say which keyframes are twins.
func (w *walker) removeAtRules() {
	if stale := w.plan.Resolution.Stale; stale != prefix.None {
		for n := range marked(w.root, forAtRules) {
			if asksForResolution(n) {
				old, kept := n.Value(), condition.RemovePixelRatios(n.Value(), stale, false)
				if w.replace(edit{reason: stalePixelRatio, node: n, feature: "resolution", value: kept}) {
					w.removals.noteQueries(n, old)
				}
			}
		}
	}
	for n := range marked(w.root, forAtRules) {
		if strings.HasPrefix(n.Name(), "@-") {
			w.removeAtRule(n)
		}
	}
}

// removeAtRule removes a stale @viewport, or stale @keyframes that the file has
// in standard form too.
func (w *walker) removeAtRule(n css.Node) {
	text, name := prefix.Cut(n.Key()[1:])
	vendor := prefix.Parse(text)
	stale := w.plan.Viewport.Stale&vendor != 0 && name == "viewport" ||
		w.plan.Keyframes.Stale&vendor != 0 && name == "keyframes" && len(w.standardKeyframes(n)) > 0
	if stale && !w.Disabled(n) {
		w.remove(edit{reason: staleAtRule, node: n, feature: "@" + name, spelling: n.Key(), prefix: vendor}, nil)
	}
}

// standardKeyframes returns those of the same name as n: the last of each place.
func (w *walker) standardKeyframes(n css.Node) map[string]css.Node {
	nameOf := func(n css.Node) string { return strings.Trim(n.Value(), `"'`) }
	if w.keyframes == nil {
		w.keyframes = map[string]map[string]css.Node{}
		for other := range marked(w.root, forAtRules) {
			if name := nameOf(other); other.Is("@keyframes") {
				if w.keyframes[name] == nil {
					w.keyframes[name] = map[string]css.Node{}
				}
				w.keyframes[name][placeOf(other.Parent())] = other
			}
		}
	}
	return w.keyframes[nameOf(n)]
}

// placeOf returns a text that is the same for blocks under the same conditions.
func placeOf(block css.Node) string {
	var heads strings.Builder
	for ; block.Parent().Exists(); block = block.Parent() {
		heads.WriteString(block.Key() + " " + block.Value() + "{")
	}
	return heads.String()
}

func asksForResolution(n css.Node) bool { return n.Is("@media") && condition.HasResolution(n.Value()) }

func (w *walker) addAtRules(block css.Node, vendor prefix.Prefix, inCopy bool) {
	// The prefixed at-rules of the block, once one is to be added.
	var present atRuleCopies
	for n := range block.Marked(forAtRules) {
		switch {
		case n.Is("@keyframes") && !w.Disabled(n):
			present = w.copyAtRule(n, w.plan.Keyframes.Add, vendor, present)
		case n.Is("@viewport") && !w.Disabled(n):
			present = w.copyAtRule(n, w.plan.Viewport.Add, vendor, present)
		case n.Is("@supports") && !w.opts.NoSupports && !w.Disabled(n):
			w.rewriteSupports(n)
		case asksForResolution(n) && !w.Disabled(n) && len(w.plan.Resolution.Add) > 0:
			w.addPixelRatios(n, vendor, inCopy)
		case n.Is("@import") && !w.opts.NoGuards && !w.Disabled(n):
			w.rewriteImport(n)
		}
		if n.First().Exists() && !isPrefixedKeyframes(n) {
			w.addAtRules(n, vendorOf(n, vendor), inCopy || w.isCopy(n))
		}
	}
}

// addPixelRatios adds only its own vendor's inside a prefixed rule, and none if
// the rule was copied along with those of all the targets.
func (w *walker) addPixelRatios(media css.Node, vendor prefix.Prefix, inCopy bool) {
	queries, vendors, exact := media.Value(), w.plan.Resolution.Add, !w.opts.NoGuards
	old, lostSome := w.removals.queries[media]
	if vendor != prefix.None && (!inCopy || lostSome || condition.AddPixelRatios(queries, vendors, exact) != queries) {
		vendors = []prefix.Prefix{vendor}
	}
	e := edit{reason: addPixelRatio, node: media, feature: "resolution", value: condition.AddPixelRatios(queries, vendors, exact)}
	if lostSome && vendor != prefix.None && slices.Equal(css.Commas(old), css.Commas(e.value)) {
		e.value = old // Its spacing stays too.
	}
	if exact && w.opts.LogEdits && e.value != condition.AddPixelRatios(queries, vendors, false) {
		e.guard = &exactPixelRatio
	}
	if w.source != nil && e.value == queries {
		w.untranslated(edit{reason: addPixelRatio, node: media, value: condition.PixelRatio("min", vendors[0])})
	}
	w.replace(e)
}

func isPrefixedKeyframes(n css.Node) bool { return css.HasSuffixFold(n.Name(), "-keyframes") }

// atRuleCopies holds the prefixed at-rules of a block: the last for each standard
// one and vendor. Under no vendor, it holds the last standard one seen so far.
type atRuleCopies map[atRuleCopy]css.Node

type atRuleCopy struct {
	standard head
	vendor   prefix.Prefix
}

func findAtRuleCopies(block css.Node) atRuleCopies {
	copies := atRuleCopies{}
	for n := range block.Marked(forAtRules) {
		if strings.HasPrefix(n.Name(), "@-") {
			text, name := prefix.Cut(n.Key()[1:])
			copies[atRuleCopy{head{name, n.Value()}, prefix.Parse(text)}] = n
		}
	}
	return copies
}

func (w *walker) copyAtRule(n css.Node, vendors []prefix.Prefix, vendor prefix.Prefix, present atRuleCopies) atRuleCopies {
	standard := head{n.Key()[1:], n.Value()}
	for _, p := range vendors {
		if !p.Fits(vendor) {
			continue
		}
		if present == nil {
			present = findAtRuleCopies(n.Parent())
		}
		name, key := "@"+p.String()+standard.name, atRuleCopy{standard, p.Vendor()}
		e := edit{reason: addAtRule, node: n, feature: n.Key(), spelling: name, prefix: p, name: name, value: n.Value()}
		if copied := present[key]; copied.Exists() {
			// A copy above an earlier standard rule stands for that one.
			earlier := present[atRuleCopy{standard, prefix.None}]
			if !earlier.Exists() || copied.Offset() > earlier.Offset() || !w.redefines(n, earlier) {
				continue
			}
			e.guard = &laterKeyframes
		}
		if copied := w.insert(e, nil); copied.Exists() {
			present[key] = copied
		}
	}
	if present != nil {
		present[atRuleCopy{standard, prefix.None}] = n
	}
	return present
}

package walker

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/condition"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

var liveKeyframes = Guard{
	Name:     "live-keyframes",
	Reason:   "prefixed keyframes stay unless standard ones replace them under the same conditions",
	Example:  "@-webkit-keyframes k { to { top: 0 } } @media print { @keyframes k { to { top: 0 } } }",
	Browsers: "chrome 130",
	on:       staleAtRule,
	check:    (*walker).hasStandardKeyframes,
}

var livePixelRatio = Guard{
	Name:     "live-pixel-ratio",
	Reason:   "a query for a prefixed pixel ratio stays unless a standard query in its list matches wherever it does",
	Example:  "@media (-webkit-min-device-pixel-ratio: 0), (min-resolution: 2dppx) { a { top: 0 } }",
	Browsers: "chrome 130",
	on:       stalePixelRatio,
	check: func(w *walker, e *edit) bool {
		e.value = condition.RemovePixelRatios(e.node.Value(), w.plan.Resolution.Stale, true)
		return e.value != e.node.Value()
	},
}

var exactPixelRatio = Guard{
	Name:     "exact-pixel-ratio",
	Reason:   "a pixel ratio is not rounded to one that screens have, if the query leaves those screens out",
	Example:  "@media (max-resolution: 1.9999dppx) { a { top: 0 } }",
	Browsers: "safari 15",
}

var laterKeyframes = Guard{
	Name:     "later-keyframes",
	Reason:   "keyframes that replace earlier ones of their name get a copy too",
	Example:  "@keyframes k { to { top: 0 } } @keyframes k { to { left: 0 } }",
	Browsers: "safari 8",
}

func (w *walker) hasStandardKeyframes(e *edit) bool {
	if e.feature != "@keyframes" || !isRead(e.prefix) {
		return true
	}
	if next := e.node.Next(); next.Is("@keyframes") && next.Value() == e.node.Value() {
		return true
	}
	for block := e.node.Parent(); block.Exists(); block = block.Parent() {
		// WebKit takes the last keyframes of a name, with a prefix or without.
		twin, found := w.standardKeyframes(e.node)[placeOf(block)]
		if found && (twin.Offset() > e.node.Offset() || w.covers(twin, e.node, e) && hasSameValues(twin, e.node)) {
			return true
		}
	}
	return false
}

// hasSameValues reports whether other keyframes have each standard value too, in the same frame.
func hasSameValues(standard, other css.Node) bool {
	type setting struct{ frame, property, value string }
	settingOf := func(n css.Node) setting {
		_, property := prefix.Cut(n.Key())
		return setting{selector.Canonical(n.Parent().Value()), property, css.TrimSpace(n.Value())}
	}
	settings := map[setting]bool{}
	for n := range other.Descendants() {
		settings[settingOf(n)] = true
	}
	for n := range standard.Descendants() {
		if n.Kind() == css.Decl && !isPrefixed(n) && !settings[settingOf(n)] {
			return false
		}
	}
	return true
}

// redefines reports whether keyframes differ from earlier ones of their name.
func (w *walker) redefines(later, earlier css.Node) bool {
	return !w.opts.NoGuards && later.Is("@keyframes") && (!hasSameValues(later, earlier) || !hasSameValues(earlier, later))
}

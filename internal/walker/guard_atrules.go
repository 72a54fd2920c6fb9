package walker

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/translate/condition"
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

func (w *walker) hasStandardKeyframes(e *edit) bool {
	if e.feature != "@keyframes" || !isRead(e.prefix) {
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

// hasSameValues reports whether prefixed keyframes have each standard value too.
func hasSameValues(standard, prefixed css.Node) bool {
	values := map[string]bool{}
	for n := range prefixed.Descendants() {
		values[css.TrimSpace(n.Value())] = true
	}
	for n := range standard.Descendants() {
		if n.Kind() != css.Comment && !isPrefixed(n) && !values[css.TrimSpace(n.Value())] {
			return false
		}
	}
	return true
}

package walker

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

var stateReset = Guard{
	Name:     "state-reset",
	Reason:   "where a rule gets `-webkit-text-decoration`, so does the rule for one of its states, since only that resets the style and colour",
	Example:  "a { text-decoration: underline dotted } a:hover { text-decoration: underline }",
	Browsers: "safari 17",
}

// resetsCopy reports whether a plain "text-decoration" is for a state of an
// element that another rule gives the prefixed shorthand.
func (w *walker) resetsCopy(decl css.Node, p *plan.Property) bool {
	rule := decl.Parent()
	if w.opts.NoGuards || p.Name != "text-decoration" || rule.Kind() != css.Rule {
		return false
	}
	if w.decorated == nil {
		w.decorated = w.findDecorated(p)
	}
	if len(w.decorated.rules) == 0 {
		return false
	}
	resets, known := w.decorated.states[rule]
	if !known {
		for _, item := range css.Commas(rule.Value()) {
			for base := range selector.WithoutStates(item) {
				resets = resets || w.decorated.selectors[base] || base == "&" && w.decorated.rules[rule.Parent()]
			}
		}
		w.decorated.states[rule] = resets
	}
	return resets
}

// decorated holds the rules that get "-webkit-text-decoration", and their selectors.
type decorated struct {
	rules     map[css.Node]bool
	selectors map[string]bool
	// states holds the answer for each rule that has asked.
	states map[css.Node]bool
}

func (w *walker) findDecorated(p *plan.Property) *decorated {
	d := &decorated{map[css.Node]bool{}, map[string]bool{}, map[css.Node]bool{}}
	for n := range w.root.Under(forDecorations) {
		if rule := n.Parent(); n.Is(p.Name) && rule.Kind() == css.Rule && !d.rules[rule] && !p.Hack.Skip(view(n, nil)) && !w.Disabled(n) {
			d.rules[rule] = true
			for _, item := range css.Commas(rule.Value()) {
				if !strings.Contains(item, "&") {
					d.selectors[selector.Canonical(item)] = true
				}
			}
		}
	}
	return d
}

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
	if w.opts.NoGuards || p.Name != "text-decoration" {
		return false
	}
	if w.decorated == nil {
		w.decorated = w.findDecorated(p)
	}
	return len(w.decorated.rules) > 0 && w.decorated.isState(decl.Parent())
}

// decorated holds the rules that get "-webkit-text-decoration".
type decorated struct {
	rules map[css.Node]bool
	// selectors holds the first of those rules for each selector.
	selectors map[string]css.Node
	// starts holds the first name of each, by which most other rules are told apart.
	starts map[string]bool
	// states holds the answer for each block that has asked.
	states map[css.Node]bool
}

func (d *decorated) isState(block css.Node) bool {
	if block.Kind() != css.Rule {
		return d.rules[block.Parent()] // A nested condition is a state too.
	}
	resets, known := d.states[block]
	if !known && d.mayStart(block.Value()) {
		for _, item := range css.Commas(block.Value()) {
			// So is the same selector further down, as in "@media print".
			same := d.selectors[selector.Canonical(item)]
			resets = resets || same.Exists() && same.Offset() < block.Offset() && !d.rules[block]
			for base := range selector.WithoutStates(item) {
				resets = resets || d.selectors[base].Exists() || base == "&" && d.rules[block.Parent()]
			}
		}
		d.states[block] = resets
	}
	return resets
}

// mayStart is a quick test that spares most rules the reading of their selectors.
func (d *decorated) mayStart(list string) bool {
	for item := range strings.SplitSeq(list, ",") {
		if d.starts[startOf(css.TrimSpace(item))] {
			return true
		}
	}
	return false
}

func (w *walker) findDecorated(p *plan.Property) *decorated {
	d := &decorated{map[css.Node]bool{}, map[string]css.Node{}, map[string]bool{"&": true}, map[css.Node]bool{}}
	for n := range w.notable(forDecorations) {
		if rule := n.Parent(); n.Is(p.Name) && rule.Kind() == css.Rule && !d.rules[rule] && !p.Hack.Skip(view(n, nil)) && !w.Disabled(n) {
			d.rules[rule] = true
			for _, item := range css.Commas(rule.Value()) {
				if item = selector.Canonical(item); !strings.Contains(item, "&") && !d.selectors[item].Exists() {
					d.selectors[item], d.starts[startOf(item)] = rule, true
				}
			}
		}
	}
	return d
}

// startOf returns "nav" for "nav a:hover", and ":" for any selector that starts so.
func startOf(item string) string {
	if item == "" || item[0] == ':' || item[0] == '&' {
		return item[:min(1, len(item))]
	}
	return item[:1+len(leadingName(item[1:]))]
}

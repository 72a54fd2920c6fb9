package walker

import (
	"slices"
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
	if !w.decorated.known {
		w.findDecorated(p)
	}
	return w.decorated.starts != nil && w.decorated.isState(decl.Parent())
}

// decorated tells of the rules that get "-webkit-text-decoration". Each has the mark decorates.
type decorated struct {
	known bool
	// selectors holds the first of those rules for each selector.
	selectors map[string]css.Node
	// starts holds the first name of each, by which most other rules are told apart.
	starts map[string]bool
	// initials are the first bytes of those names.
	initials css.Letters
}

func (d *decorated) isState(block css.Node) bool {
	if block.Kind() != css.Rule {
		return block.Parent().Has(decorates) // A nested condition is a state too.
	}
	if !block.Has(knownState) {
		block.Mark(knownState)
		if d.mayStart(block.Value()) && slices.ContainsFunc(css.Commas(block.Value()), func(item string) bool { return d.narrows(item, block) }) {
			block.Mark(isState)
		}
	}
	return block.Has(isState)
}

// narrows reports whether one selector of a rule is for a state of a decorated element.
func (d *decorated) narrows(item string, rule css.Node) bool {
	if !d.starts[startOf(item)] {
		return false
	}
	// So is the same selector further down, as in "@media print".
	if same := d.selectors[selector.Canonical(item)]; same.Exists() && same.Offset() < rule.Offset() && !rule.Has(decorates) {
		return true
	}
	for base := range selector.WithoutStates(item) {
		if d.selectors[base].Exists() || base == "&" && rule.Parent().Has(decorates) {
			return true
		}
	}
	return false
}

// mayStart is a quick test that spares most rules the reading of their selectors.
func (d *decorated) mayStart(list string) bool {
	for item := range strings.SplitSeq(list, ",") {
		if item = css.TrimSpace(item); item != "" && d.initials.Has(css.LetterOf(item[0])) && d.starts[startOf(item)] {
			return true
		}
	}
	return false
}

func (w *walker) findDecorated(p *plan.Property) {
	d := &w.decorated
	d.known = true
	for n := range w.notable(forDecorations) {
		rule := n.Parent()
		if !n.Is(p.Name) || rule.Kind() != css.Rule || rule.Has(decorates) || p.Hack.Skip(view(n, nil)) || w.Disabled(n) {
			continue
		}
		if rule.Mark(decorates); d.starts == nil {
			d.selectors, d.starts, d.initials = map[string]css.Node{}, map[string]bool{"&": true}, css.LetterOf('&')
		}
		for _, item := range css.Commas(rule.Value()) {
			if item = selector.Canonical(item); item != "" && !strings.Contains(item, "&") && !d.selectors[item].Exists() {
				d.selectors[item], d.starts[startOf(item)] = rule, true
				d.initials |= css.LetterOf(item[0])
			}
		}
	}
}

// startOf returns "nav" for "nav a:hover", and ":" for any selector that starts so.
func startOf(item string) string {
	if item == "" || item[0] == ':' || item[0] == '&' {
		return item[:min(1, len(item))]
	}
	return item[:1+len(leadingName(item[1:]))]
}

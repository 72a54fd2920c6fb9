package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

var negatedPseudo = Guard{
	Name:     "negated-pseudo",
	Reason:   "a prefixed pseudo-class that a current browser never matches is not put under `:not()`, where it would match everything",
	Example:  "input:not(:placeholder-shown) { color: red }",
	Browsers: "firefox 48",
	on:       addSelector,
	check:    (*walker).isNotNegated,
}

var droppedList = Guard{
	Name:     "dropped-list",
	Reason:   "a rule that a browser drops for one selector of its list gets no copy that this browser would apply",
	Example:  "a::-moz-selection, a::-ms-clear, a::selection { color: red }",
	Browsers: "firefox 48",
	on:       addSelector,
	check:    (*walker).revivesNoRule,
}

var everyPseudo = Guard{
	Name:     "every-pseudo",
	Reason:   "a browser that needs prefixes on several parts of a selector gets a copy with all of them",
	Example:  "video:fullscreen::backdrop { background: navy }",
	Browsers: "ie 11",
}

func (w *walker) isNotNegated(e *edit) bool {
	if strings.HasPrefix(e.spelling, "::") && e.guard != &everyPseudo {
		return true // No function takes a pseudo-element.
	}
	if !mayNegatePrefix(e.value) && !negatesParent(e.node) {
		return true
	}
	for p := range selector.Read(e.value).Pseudos() {
		// ":is()" leaves out what an engine does not know, and keeps the rule.
		skipped := p.Forgiven && p.Name != ":-webkit-autofill"
		if p.Vendor == prefix.None || p.Name != neverMatches && !skipped {
			continue
		}
		harms := p.Name == neverMatches && p.Negated || skipped && p.NegatedList || negatesParent(e.node)
		// The author's own prefixed pseudos are not the copy's doing.
		if harms && (p.Name == e.spelling || !selector.Read(e.node.Value()).Has(p.Name)) {
			w.conflict(e, "style the plain state, and override that in a rule without :not()")
			return false
		}
	}
	return true
}

// mayNegatePrefix is a quick test: only a function that opens before a prefixed pseudo can hold it.
func mayNegatePrefix(list string) bool {
	for _, function := range [...]string{":not", ":nth-"} {
		if at := css.IndexFold(list, function); at >= 0 && strings.Contains(list[at:], ":-") {
			return true
		}
	}
	return false
}

// negatesParent reports whether a rule has one such as "input:not(&)" under it.
func negatesParent(rule css.Node) bool {
	if rule.IsFolded() {
		return false
	}
	for n := range rule.Descendants() {
		if n.HasBlock() && strings.Contains(n.Value(), "&") && (n.Is("@scope") || selector.Read(n.Value()).NegatesParent()) {
			return true
		}
	}
	return false
}

func (w *walker) revivesNoRule(e *edit) bool {
	// A copy that has lost no selector is dropped with its original.
	if !isRead(e.prefix) || strings.Count(e.value, ",") == strings.Count(e.node.Value(), ",") && !strings.Contains(e.node.Value(), ":-") {
		return true
	}
	for p := range selector.Read(e.node.Value()).Pseudos() {
		if !p.Forgiven && !p.IsAlwaysValid() && p.Name != e.feature && w.isForeign(p, e.prefix) && !selector.Read(e.value).Has(p.Name) {
			w.conflict(e, "give "+css.Quote(p.Name)+" a rule of its own")
			return false
		}
	}
	return true
}

// isForeign reports whether a vendor's engine lacks a pseudo: it is another
// vendor's, or no browser has it. Those that a compiler replaces do not count.
func (w *walker) isForeign(p selector.Pseudo, vendor prefix.Prefix) bool {
	if p.Vendor != prefix.None && p.Vendor != vendor.Vendor() {
		return true
	}
	name := strings.TrimLeft(p.Name, ":")
	_, known := browserdata.LookupCompat("selectors." + name)
	return !known && name != "" && !slices.Contains([]string{"global", "local", "deep", "v-deep", "ng-deep", "slotted"}, name) &&
		!slices.ContainsFunc(w.plan.Selectors, func(s plan.Selector) bool {
			return slices.ContainsFunc(s.Spellings(), func(c plan.Spelling) bool { return c.Name == p.Name })
		})
}

// copyNestedRules gives "video:-ms-fullscreen { &::backdrop {} }" the copy of its
// inner rule, in a source. In plain CSS, no browser that needs it reads nested rules.
// It stops at one level, since each would double the output.
func (w *walker) copyNestedRules(copied css.Node, vendor prefix.Prefix) {
	if !w.opts.NoGuards && !w.inCopiedRule && w.root.Sheet().Dialect() != css.CSS {
		w.inCopiedRule = true
		w.addSelectors(copied, vendor)
		w.inCopiedRule = false
	}
}

// combination is a selector list with several pseudos prefixed, for some targets.
type combination struct {
	text    string
	targets browserdata.Versions
	// last is the latest of the pseudos, and count how many there are.
	last   *plan.Selector
	prefix prefix.Prefix
	count  int
}

// combinations returns the copies of a list for the targets that need a prefix
// on more than one pseudo of a selector.
func (w *walker) combinations(text selector.Text) (all []combination) {
	if w.opts.NoGuards {
		return nil
	}
	// Selectors with the same pseudos share their copies.
	var groups [][]*plan.Selector
	var items [][]string
	for _, item := range text.Items() {
		if pseudos := w.pseudosIn(item); len(pseudos) > 1 {
			i := slices.IndexFunc(groups, func(g []*plan.Selector) bool { return slices.Equal(g, pseudos) })
			if i < 0 {
				i, groups, items = len(groups), append(groups, pseudos), append(items, nil)
			}
			items[i] = append(items[i], item.String())
		}
	}
	for i, pseudos := range groups {
		list := strings.Join(items[i], ", ")
		// Only WebKit still had prefixes when it learnt ":is()" and ":where()".
		vendor := prefix.None
		if strings.Contains(list, ":is(") || strings.Contains(list, ":where(") {
			vendor = prefix.Webkit
		}
		found := []combination{{text: list, targets: w.plan.Targets, prefix: vendor}}
		for _, s := range pseudos {
			found = w.splitBy(s, found)
		}
		all = append(all, slices.DeleteFunc(found, func(c combination) bool { return c.count < 2 })...)
	}
	return all
}

func (w *walker) pseudosIn(text selector.Text) (pseudos []*plan.Selector) {
	for _, s := range w.plan.AddedSelectors {
		if text.Has(s.Name) {
			pseudos = append(pseudos, s)
		}
	}
	return pseudos
}

// splitBy parts the targets of each combination by how they spell one more pseudo.
func (w *walker) splitBy(s *plan.Selector, combinations []combination) (split []combination) {
	for _, c := range combinations {
		standard := c
		for _, with := range s.Add {
			needing := w.plan.Needing(needs.Selector, s.Name, with)
			standard.targets = standard.targets.Without(needing)
			if targets := c.targets.And(needing); !targets.IsEmpty() && with.Fits(c.prefix.Vendor()) {
				text := selector.Read(c.text).Respelled(s.Name, s.Spell(with))
				split = append(split, combination{text, targets, s, with, c.count + 1})
			}
		}
		if !standard.targets.IsEmpty() {
			split = append(split, standard)
		}
	}
	return split
}

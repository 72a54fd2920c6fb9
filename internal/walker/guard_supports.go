package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/condition"
)

var prefixTest = Guard{
	Name:     "prefix-test",
	Reason:   "where `@supports` tests a prefixed property for its own sake, the tests of that property stay as they are",
	Example:  "@supports (-webkit-hyphens: auto) and (not (hyphens: auto)) { a { top: 0 } }",
	Browsers: "safari 16",
	on:       testPrefixes,
	check:    (*walker).keepPrefixTests,
}

var importCondition = Guard{
	Name:     "import-condition",
	Reason:   "`supports()` in `@import` gets the prefixes that `@supports` would",
	Example:  "@import url(glass.css) supports(backdrop-filter: none);",
	Browsers: "safari 16",
}

func (w *walker) keepPrefixTests(e *edit) bool {
	if e.node.Is("@supports") {
		if apart := w.testedApart(e.node.Value()); len(apart) > 0 {
			e.value = featureTests{w, e.node, apart}.rewrite(e.node.Value())
		}
	}
	return e.value != e.node.Value()
}

// testedApart returns the properties for which a condition has a prefixed test
// that is no mere alternative to the standard one.
func (w *walker) testedApart(text string) (properties map[string]bool) {
	if prefix.In(text) == prefix.None {
		return nil
	}
	properties = map[string]bool{}
	for _, group := range condition.Groups(text) {
		standard := map[string][]string{}
		for _, t := range group {
			if family := w.plan.Family(t.Name); vendorsOfTest(t) == prefix.None && len(standard[family]) < groupReach {
				standard[family] = append(standard[family], t.Value)
			}
		}
		for _, t := range group {
			family := w.plan.Family(t.Name)
			if vendorsOfTest(t)&(prefix.Webkit|prefix.Moz) != 0 &&
				!slices.ContainsFunc(standard[family], func(value string) bool { return w.isFormOf(t, family, value) }) {
				properties[family] = true
			}
		}
	}
	return properties
}

func vendorsOfTest(t condition.Test) prefix.Set {
	return prefix.Of(t.Name) | prefix.In(css.Mask(t.Value))
}

// isFormOf reports whether a prefixed test asks for no more than a standard value does.
func (w *walker) isFormOf(t condition.Test, family, value string) bool {
	masked, all := css.Mask(t.Value), w.plan.ForNone()
	if prefix.In(masked) == prefix.None {
		return w.accepts(family, value, t.Value, &edit{prefix: prefix.Of(t.Name)})
	}
	for v := range all.StaleValues(all.Property(family)) {
		if v.StaleIn(masked) != prefix.None && strings.Contains(css.Mask(value), v.Name) {
			return true
		}
	}
	return false
}

// rewriteImport turns "supports(a: b)" into "supports((-webkit-a: b) or (a: b))".
func (w *walker) rewriteImport(rule css.Node) {
	if w.opts.NoGuards || !css.ContainsFold(rule.Value(), "supports(") {
		return
	}
	parts := css.Split(rule.Value())
	i := slices.IndexFunc(parts, func(p css.Part) bool { return p.IsCall("supports") })
	if i < 0 {
		return
	}
	open, args, end := parts[i].Args()
	old := "(" + args + ")"
	text := featureTests{w, rule, w.testedApart(old)}.rewrite(old)
	// A condition that would only lose brackets stays as it is.
	if strings.Count(text, ":") != strings.Count(old, ":") {
		parts[i].Text = parts[i].Name() + open + text[1:len(text)-1] + end
		w.replace(edit{reason: testPrefixes, node: rule, feature: "@import", value: css.Join(parts), guard: &importCondition})
	}
}

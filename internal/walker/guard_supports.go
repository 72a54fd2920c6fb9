package walker

import (
	"maps"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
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
	Reason:   "the conditions of `@import` get the prefixes that `@supports` and `@media` would",
	Example:  "@import url(glass.css) supports(backdrop-filter: none);",
	Browsers: "safari 16",
}

func (w *walker) keepPrefixTests(e *edit) bool {
	rule := e.node
	if !rule.Is("@supports") {
		return true
	}
	apart, negates := w.testedApart(rule.Value()), isNegation(rule)
	// A test in a rule around this one, or in it, counts as if joined by "and".
	join := func(other css.Node) {
		const longest = 1000 // Each inner rule reads the outer condition again.
		if other.Is("@supports") && len(other.Value()) < longest && (negates || isNegation(other)) {
			maps.Copy(apart, w.testedApart(other.Value()))
		}
	}
	for outer := rule.Parent(); outer.Exists(); outer = outer.Parent() {
		join(outer)
	}
	for n := range rule.Descendants() {
		join(n)
		if negates && w.isOwnFallback(n) {
			apart[w.plan.Family(n.Name())] = true
		}
	}
	if len(apart) > 0 {
		e.value = featureTests{w, rule, apart}.rewrite(rule.Value())
	}
	return e.value != rule.Value()
}

// isOwnFallback picks a prefixed declaration that is no copy. Under "not (hyphens:
// auto)", a "-webkit-hyphens" is for just the browsers that a wider test leaves out.
func (w *walker) isOwnFallback(n css.Node) bool {
	if n.Kind() != css.Decl || isUnread(n) {
		return false
	}
	if prefix.Of(n.Name()) != prefix.None {
		return !w.isCopyIn(n.Parent(), n)
	}
	return hasPrefixedValue(n) && !n.Next().Is(n.Key())
}

func isNegation(supports css.Node) bool { return css.ContainsFold(supports.Value(), "not ") }

// testedApart returns the properties for which a condition has a prefixed test
// that is no mere alternative to the standard one, or that the extra option needs.
func (w *walker) testedApart(text string) map[string]bool {
	properties := map[string]bool{}
	if prefix.In(text) == prefix.None {
		return properties
	}
	for _, group := range condition.Groups(text) {
		standard := map[string][]string{}
		for _, t := range group {
			if family := w.plan.Family(t.Name); vendorsOfTest(t) == prefix.None && len(standard[family]) < groupReach {
				standard[family] = append(standard[family], t.Value)
			}
		}
		for _, t := range group {
			family := w.plan.Family(t.Name)
			vendors := vendorsOfTest(t) & (prefix.Webkit | prefix.Moz)
			if vendors != prefix.None && (w.isExtraOnly(family, vendors) ||
				!slices.ContainsFunc(standard[family], func(value string) bool { return w.isFormOf(t, family, value) })) {
				properties[family] = true
			}
		}
	}
	return properties
}

// isExtraOnly reports whether the targets need a prefix that no condition would get back.
func (w *walker) isExtraOnly(family string, vendors prefix.Set) bool {
	if w.plan.Gaps().Wanted(needs.Property, family)&vendors == 0 {
		return false
	}
	p := w.plan.ForSupports().Property(family)
	return p == nil || len(p.Add) == 0
}

func vendorsOfTest(t condition.Test) prefix.Set {
	return prefix.Of(t.Name) | prefix.In(css.Mask(t.Value))
}

// isFormOf reports whether a prefixed test asks for no more than a standard value does.
func (w *walker) isFormOf(t condition.Test, family, value string) bool {
	masked, all := css.Mask(t.Value), w.plan.ForNone()
	if prefix.In(masked) == prefix.None {
		return isStandardValue(family, value) && w.accepts(family, value, t.Value, &edit{prefix: prefix.Of(t.Name)})
	}
	for v := range all.StaleValues(all.Property(family)) {
		if v.StaleIn(masked) != prefix.None && strings.Contains(css.Mask(value), v.Name) {
			return true
		}
	}
	return false
}

// rewriteImport turns "supports(a: b)" into "supports((-webkit-a: b) or (a: b))", and
// adds pixel ratios to the media queries.
func (w *walker) rewriteImport(rule css.Node) {
	if !css.ContainsFold(rule.Value(), "supports(") && !condition.HasResolution(rule.Value()) {
		return
	}
	parts, queries := css.Split(rule.Value()), 0
	for i, part := range parts {
		if queries == 0 && part.Kind != css.Space || part.IsWord("layer") || part.IsCall("layer") || part.IsCall("supports") {
			queries = i + 1
		}
		if part.IsCall("supports") && !w.opts.NoSupports {
			open, args, end := part.Args()
			old := "(" + args + ")"
			// A condition that would only lose brackets stays as it is.
			if text := (featureTests{w, rule, w.testedApart(old)}).rewrite(old); strings.Count(text, ":") != strings.Count(old, ":") {
				parts[i].Text = part.Name() + open + text[1:len(text)-1] + end
			}
		}
	}
	media := css.Join(parts[queries:])
	// In a source, what follows the first file may be more files.
	if old := css.TrimSpace(media); w.source == nil && len(w.plan.Resolution.Add) > 0 && condition.HasResolution(old) {
		media = strings.Replace(media, old, condition.AddPixelRatios(old, w.plan.Resolution.Add, true), 1)
	}
	w.replace(edit{reason: testPrefixes, node: rule, feature: "@import", value: css.Join(parts[:queries]) + media, guard: &importCondition})
}

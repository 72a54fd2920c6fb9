package compat

import (
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// AtRule judges an at-rule by its name, with the "@", and its prelude. Parent is
// the name of the at-rule that holds it, if one does. It is nested if it stands
// in a style rule. For "@supports" there is [Checker.Supports].
func (c *Checker) AtRule(name, prelude, parent string, nested bool) *Verdict {
	r := asPrelude
	if nested {
		r = asNestedPrelude
	}
	slot := c.verdicts.slot(c.hash(asName, name) + c.hash(r, prelude) + c.hash(asParent, parent))
	if *slot == nil {
		*slot = c.atRule(name, prelude, parent, nested)
	}
	return *slot
}

func (c *Checker) atRule(name, prelude, parent string, nested bool) *Verdict {
	vendor, name := prefix.Cut(atName(name))
	c.begin(css.Mask(prelude))
	f := c.feature("at-rules", name)
	switch {
	case vendor != "":
		c.useWithPrefix(f, vendor)
		return c.end()
	case f == nil:
		// MDN has "@top-left" as "page.at_top-left", and "@swash" as "font-feature-values.swash".
		c.use(c.feature("at-rules."+atName(parent), "at_"+name), InName)
		if atName(parent) == "font-feature-values" {
			c.use(c.feature("at-rules."+atName(parent), name), InName)
		}
		return c.end()
	case name == "function" && c.Dialect != css.CSS:
		return c.end()
	}
	c.use(f, InName)
	if nested && c.Dialect == css.CSS {
		c.use(c.selectorNamed("nesting"), InName)
	}
	switch name {
	case "media":
		if atName(parent) == name && c.Dialect == css.CSS {
			c.use(c.feature(f.Key, "nested-queries"), InName)
		}
		c.mediaQueries(0)
	case "import":
		c.importConditions()
	case "container":
		c.containerQueries()
	case "scope", "page":
		c.selector(0, len(c.tokens))
	}
	return c.end()
}

func atName(name string) string { return css.Lower(strings.TrimPrefix(name, "@")) }

func (c *Checker) importConditions() {
	for i, t := range c.tokens.outer() {
		switch {
		case t.text == "layer" || t.is(call, "supports"):
			c.use(c.feature("at-rules.import", t.text), t.offset)
		case i > 0 && c.Dialect == css.CSS:
			c.mediaQueries(i)
			return
		}
	}
}

func (c *Checker) containerQueries() {
	const container = "at-rules.container"
	if len(c.tokens) == 1 && !c.tokens[0].isOpaque() {
		c.use(c.feature(container, "container-query_optional"), 0)
	}
	for i := range c.tokens {
		t := &c.tokens[i]
		var f *feature
		switch {
		case t.kind == number:
			c.number(t)
		case t.is(call, "style"):
			f = c.feature(container, "style_queries_for_custom_properties")
		case t.is(call, "scroll-state"):
			f = c.feature(container, "scroll-state_queries")
		case t.is(call, "anchored"):
			f = c.feature(container, "anchor_position_queries")
		}
		if f == nil {
			continue
		}
		c.use(f, t.offset)
		for _, part := range f.weakParts {
			if args := c.tokens.inside(i); args.has(word, part.name) || part.name == "range_syntax" && args.any(isComparison) {
				c.use(part, t.offset)
			}
		}
	}
}

// HasDescriptors reports whether the declarations right in an at-rule, whose name has
// its "@", are for [Checker.Descriptor].
func HasDescriptors(atRule string) bool {
	switch atName(atRule) {
	case "font-face", "counter-style", "property", "font-palette-values", "view-transition", "font-feature-values", "page", "function",
		"annotation", "character-variant", "historical-forms", "ornaments", "styleset", "stylistic", "swash":
		return true
	}
	return false
}

// Descriptor judges a declaration that stands right in an at-rule with descriptors.
func (c *Checker) Descriptor(atRule, name, value string) *Verdict {
	atRule, name = atName(atRule), css.Key(name)
	f := c.feature("at-rules."+atRule, name)
	// These two hold ordinary declarations too.
	if f == nil && (atRule == "page" || atRule == "function") {
		return c.Declaration(name, value, "")
	}
	c.begin(css.Mask(value))
	c.use(f, InName)
	switch {
	case f == nil:
	case name == "src":
		c.fontSources(value)
	case name == "unicode-range": // "U+1E00" is no number.
	default:
		c.propertyParts(f, "")
		c.value(name)
	}
	return c.end()
}

// fontSources judges the list of a font's files, of which a browser needs one.
func (c *Checker) fontSources(value string) {
	const face, src = "at-rules.font-face", "at-rules.font-face.src"
	gaps := len(c.verdict.Gaps)
	failing, all := c.verdict.Failing, c.targets
	c.verdict.Failing = browserdata.Versions{}
	for i, t := range c.tokens.outer() {
		format := c.tokens.inside(i).at(0)
		switch {
		case t.is(sign, ","):
			all, c.verdict.Failing = all.And(c.verdict.Failing), browserdata.Versions{}
		case t.is(call, "tech"):
			c.use(c.feature(src, "tech_keyword"), t.offset)
		case t.is(call, "format"):
			if format.kind == word && !format.isOpaque() {
				c.use(c.feature(src, "format_keyword"), t.offset)
			}
			name := strings.Trim(css.Lower(value[format.offset:format.offset+len(format.text)]), `"'`)
			name, varies := strings.CutSuffix(name, "-variations")
			if varies {
				c.use(c.feature(src, "format_variations"), t.offset)
			}
			if name == "woff" || name == "woff2" || name == "svg" {
				c.use(c.feature(face, strings.NewReplacer("2", "_2", "svg", "svg_fonts").Replace(name)), t.offset)
			}
		}
	}
	all = all.And(c.verdict.Failing)
	c.verdict.Failing = failing.Or(all)
	c.keepOnly(gaps, all)
}

// keepOnly narrows the gaps from index first on to some versions.
func (c *Checker) keepOnly(first int, versions browserdata.Versions) {
	kept := c.verdict.Gaps[:first]
	for _, gap := range c.verdict.Gaps[first:] {
		if gap.Lacking = gap.Lacking.And(versions); !gap.Lacking.IsEmpty() {
			kept = append(kept, gap)
		}
	}
	c.verdict.Gaps = kept
}

package compat

import (
	"hash/maphash"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Declaration judges a property with its value. Display is the value of that
// property in the same rule, or empty.
func (c *Checker) Declaration(property, value, display string) *Verdict {
	// All custom properties are alike, and need no answer each.
	if css.IsCustom(property) {
		property = "--"
	}
	question := c.hash(asName, property)
	if display != "" {
		question += c.hash(asDisplay, display)
	}
	exact := question + c.hash(asValue, value)
	if v := *c.verdicts.slot(exact); v != nil {
		return v
	}
	// A new value most often has a known outline. Only a gap needs the value itself, for its offset.
	c.outline = appendOutline(c.outline[:0], value)
	slot := c.verdicts.slot(question + maphash.Bytes(c.seeds[c.Dialect][asValue], c.outline))
	if *slot == nil {
		*slot = c.declaration(property, string(c.outline), display)
	}
	v := *slot
	if !v.IsSound() && string(c.outline) != value {
		v = c.declaration(property, value, display)
	}
	*c.verdicts.slot(exact) = v
	return v
}

func (c *Checker) declaration(property, value, display string) *Verdict {
	name := css.Key(property)
	c.begin(css.Mask(value))
	vendor, standard := prefix.Cut(name)
	// A custom property does no harm until a var() reads it, so it has no feature.
	var f *feature
	if !css.IsCustom(name) {
		f = c.propertyNamed(name)
	}
	switch {
	case vendor == "":
		c.use(f, InName)
	case f != nil:
		c.use(f, InName)
		c.verdict.Vendored = true
	default:
		f = c.propertyNamed(standard)
		c.useWithPrefix(f, vendor)
	}
	dropping := c.verdict.Failing
	if f != nil {
		c.propertyParts(f, vendor)
		c.inLayout(f, display)
	}
	c.value(standard)
	switch {
	case c.verdict.Failing.IsEmpty():
	case slices.ContainsFunc(c.tokens, func(t token) bool { return t.is(call, "var") }):
		c.verdict.Dropping = dropping.Or(c.functionNamed("var").lacking)
	case css.IsCustom(name):
		c.verdict.Dropping = dropping
	default:
		c.verdict.Dropping = c.verdict.Failing
	}
	return c.keep()
}

// propertyParts notes the keywords and forms that MDN lists under a property or
// a descriptor, whose name has the prefix vendor.
func (c *Checker) propertyParts(f *feature, vendor string) {
	// A browser skips the font that it does not know, and takes the next.
	if f.name == "font-family" && c.tokens.has(sign, ",") {
		return
	}
	for _, part := range f.weakParts {
		if t, ok := findInValue(part.name, f.name, c.tokens); ok {
			c.add(Gap{Feature: part.Compat, Offset: t.offset, Lacking: part.lacking.Without(c.servedByPrefix(f, t, vendor))})
		}
	}
}

// servedByPrefix returns who takes a token only in the prefixed form of a property.
// MDN says so of the "dotted" in "-webkit-text-decoration: underline dotted" not
// under that keyword, but under the form that it is a case of.
func (c *Checker) servedByPrefix(f *feature, t *token, vendor string) (served browserdata.Versions) {
	if vendor == "" {
		return served
	}
	for _, part := range f.weakParts {
		if readers := listedReaders(part.Compat, vendor); !readers.IsEmpty() {
			if _, ok := findInValue(part.name, f.name, tokens{{kind: t.kind, text: t.text, unit: t.unit}}); ok {
				served = served.Or(readers)
			}
		}
	}
	return served
}

func isLayout(part *feature) bool { return strings.Contains(part.name, "context") }

// inLayout notes what a property needs in a flex, grid or block container. A
// browser may have "gap" in grids only.
func (c *Checker) inLayout(f *feature, display string) {
	// A property such as "align-self" is about the layout of the parent.
	c.verdict.ByLayout = slices.ContainsFunc(f.weakParts, isLayout) && !strings.HasSuffix(f.name, "-self")
	if display == "" || !c.verdict.ByLayout {
		return
	}
	layout := strings.TrimPrefix(css.Lower(display), "inline-")
	for _, name := range [...]string{layout + "_context", "context_" + layout} {
		if context := c.feature(f.Key, name); context != nil {
			c.use(context, InName)
			c.propertyParts(context, "")
		}
	}
}

// value notes what MDN lists apart from any property.
func (c *Checker) value(property string) {
	for i := range c.tokens {
		switch t := &c.tokens[i]; t.kind {
		case call:
			c.function(i, property)
		case number:
			c.number(t)
		case word:
			c.word(t, property)
		}
	}
}

func (c *Checker) number(t *token) {
	if strings.Contains(t.text, "e") && c.Dialect == css.CSS {
		c.use(c.feature("types.number", "scientific_notation"), t.offset)
	}
	if t.unit == "" {
		return
	}
	// The units of resolution are dated by media queries, and image-set() took them earlier.
	if f := c.unitNamed(t.unit); f != nil && !strings.HasPrefix(f.Key, "types.resolution.") {
		c.use(f, t.offset)
	}
}

func (c *Checker) word(t *token, property string) {
	around := c.tokens.at(t.parent).text
	vendor, standard := prefix.Cut(t.text)
	switch {
	case t.text[0] == '#':
		if (len(t.text) == len("#rgba") || len(t.text) == len("#rrggbbaa")) && c.Dialect != css.SCSS && !css.IsCustom(property) && around != "element" {
			c.use(c.feature("types.color.rgb_hexadecimal_notation", "alpha_hexadecimal_notation"), t.offset)
		}
	case css.IsCustom(property) && t.parent < 0, css.IsCustom(t.text), around == "url":
		// The author gives these words their meaning.
	case vendor != "":
		if !strings.HasPrefix(property, "font") {
			c.useWithPrefix(c.feature("properties."+property, standard), vendor)
		}
	case len(c.tokens) == 1 && c.globalKeywords.named(t.text) != nil:
		c.use(c.globalKeywords.named(t.text), t.offset)
	case isMath(around) || around == "" && t.parent >= 0:
		c.use(c.mathKeywords.named(strings.TrimPrefix(t.text, "-")), t.offset)
	case t.parent < 0 && keywordParent(property, t.text) != "":
		c.use(c.feature(keywordParent(property, t.text), t.text), t.offset)
	case takesColor(property) && around != "attr":
		c.use(c.colorKeywords.named(t.text), t.offset)
		if t.text == "currentcolor" {
			c.use(c.feature("types.color", t.text), t.offset)
		}
	}
}

// keywordParent is the place for the keywords that MDN lists apart from a
// property that takes them.
func keywordParent(property, keyword string) string {
	switch {
	case keyword == "overlay" && (property == "overflow" || property == "overflow-x" || property == "overflow-y"):
		return "types.overflow"
	case keyword == "auto" && property == "animation":
		return "properties.animation-duration"
	case keyword == "oblique-only" && property == "font-synthesis":
		return "properties.font-synthesis-style"
	}
	return ""
}

// takesColor tells "color: mark" from "animation-name: mark".
func takesColor(property string) bool {
	family, _, _ := strings.Cut(property, "-")
	switch family {
	case "background", "border", "outline", "fill", "stroke", "caret", "text":
		return true
	}
	return strings.HasSuffix(property, "color") || strings.HasSuffix(property, "shadow") || strings.HasSuffix(property, "-rule")
}

func isMath(function string) bool {
	switch function {
	case "calc", "min", "max", "clamp", "round", "mod", "rem", "abs", "sign", "pow", "sqrt", "hypot", "log", "exp",
		"sin", "cos", "tan", "asin", "acos", "atan", "atan2":
		return true
	}
	return false
}

// function notes the call at index i, with the forms of its arguments.
func (c *Checker) function(i int, property string) {
	t, args := &c.tokens[i], c.tokens.inside(i)
	vendor, name := prefix.Cut(t.text)
	f := c.functionFeature(name, property, c.tokens.at(t.parent).text)
	switch {
	case vendor != "":
		c.useWithPrefix(f, vendor)
	case name == "expression" || property == "filter" && args.has(sign, "="):
		// Internet Explorer's own syntax has no prefix: "filter: alpha(opacity=50)".
		c.useWithPrefix(nil, "-ms-")
		return
	case c.isCompiled(i):
		return
	default:
		c.use(f, t.offset)
	}
	if f == nil {
		return
	}
	for _, part := range f.weakParts {
		if part.name == property || argumentsHave(part.name, name, args) {
			c.use(part, t.offset)
		}
	}
	switch {
	case args.at(0).is(word, "from") && args.at(1).is(word, "currentcolor"):
		c.use(c.feature("types.color", "from_currentcolor"), t.offset)
	case name == "attr" && property != "content" && !css.IsCustom(property):
		c.use(c.feature(f.Key, "type_function"), t.offset)
	}
}

// functionFeature is the place for the functions that MDN does not list by name,
// or whose name has two meanings.
func (c *Checker) functionFeature(name, property, around string) *feature {
	switch {
	case css.IsCustom(name):
		return c.feature("types", "dashed-function")
	case name == "rgba" || name == "hsla":
		name = name[:3]
	case name == "rect" && (property == "clip" || css.IsCustom(property)):
		return c.feature("types.shape", name)
	case name == "type" && (strings.HasSuffix(around, "image-set") || around == "attr"):
		return nil
	}
	return c.functionNamed(name)
}

// isCompiled reports whether Sass or Less replaces the call at index i by its result.
func (c *Checker) isCompiled(i int) bool {
	if c.Dialect == css.CSS {
		return false
	}
	t := &c.tokens[i]
	switch t.text {
	case "calc", "clamp":
		return false
	case "rgb", "rgba", "hsl", "hsla", "hwb", "color":
		first := c.tokens.inside(i).at(0)
		return !first.is(word, "from") && (t.text != "color" || first.kind != word || first.isOpaque() || t.size == 1)
	case "min", "max":
		return c.tokens.inside(i).any((*token).isOpaque)
	case "if", "alpha", "random", "type":
		return true
	}
	// A function of a module, such as math.div(), follows a dot.
	return isMath(t.text) || css.IsCustom(t.text) || c.tokens.at(i-1).is(sign, ".")
}

package compat

import (
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

const media = "at-rules.media"

// mediaQueries judges the list of queries that starts at index first. It fails
// only in the targets that can read none of them.
func (c *Checker) mediaQueries(first int) {
	gaps := len(c.verdict.Gaps)
	failing, all := c.verdict.Failing, c.targets
	// served are the targets that have a query in their vendor's own words.
	var served browserdata.Versions
	c.verdict.Failing = browserdata.Versions{}
	for i := first; i <= len(c.tokens); i++ {
		if t := c.tokens.at(i); i < len(c.tokens) && (!t.is(sign, ",") || t.parent >= 0) {
			c.mediaToken(i)
			continue
		}
		if c.verdict.Vendored {
			served = served.Or(c.targets.Without(c.verdict.Failing))
		}
		all, c.verdict.Failing, c.verdict.Vendored = all.And(c.verdict.Failing), browserdata.Versions{}, false
	}
	c.verdict.Failing = failing.Or(all)
	c.keepOnly(gaps, c.targets.Without(served))
}

func (c *Checker) mediaToken(i int) {
	t, around := &c.tokens[i], c.tokens.at(c.tokens[i].parent)
	switch {
	case t.is(word, "or"), around.is(call, "") && (t.is(word, "not") || t.is(call, "") && i == t.parent+1 && c.Dialect == css.CSS):
		c.use(c.feature(media, "or_syntax"), t.offset)
	case t.is(call, ""):
		c.mediaFeature(c.tokens.inside(i))
	case t.is(call, "calc") && c.Dialect == css.CSS:
		c.use(c.feature(media, "calc"), t.offset)
	case t.kind == number && (t.unit == "dppx" || t.unit == "x"):
		// A browser without the media feature is reported for that.
		if unit := c.unitNamed(t.unit); unit.lacking != c.feature(media, "resolution").lacking {
			c.use(unit, t.offset)
		}
	case t.kind == number:
		c.number(t)
	}
}

func isComparison(t *token) bool { return t.kind == sign && strings.ContainsAny(t.text, "<=>") }

// mediaFeature notes what is in one pair of brackets, as in "min-width: 1px" or "1px < width".
func (c *Checker) mediaFeature(test tokens) {
	name, ok := test.find(func(t *token) bool { return t.kind == word })
	if !ok || test.has(call, "") && !test.has(sign, ":") {
		return
	}
	if test.any(isComparison) {
		c.use(c.feature(media, "range_syntax"), test[0].offset)
		// The first versions took only the name first.
		if test[0].kind != word {
			c.useWhole(c.feature(media, "range_syntax"), test[0].offset)
		}
	}
	// Mozilla put its prefix in the middle: "min--moz-device-pixel-ratio".
	standard := strings.TrimPrefix(strings.TrimPrefix(name.text, "min-"), "max-")
	f := c.feature(media, standard)
	if vendor, _ := prefix.Cut(standard); vendor != "" {
		if f == nil {
			c.useWithPrefix(nil, vendor)
		} else {
			c.verdict.Vendored, c.verdict.Failing = true, c.verdict.Failing.Or(f.lacking)
		}
		return
	}
	if css.IsCustom(name.text) {
		f = c.feature("at-rules", "custom-media")
	}
	if f == nil {
		return
	}
	c.use(f, name.offset)
	for _, part := range f.weakParts {
		if test.has(word, part.name) {
			c.use(part, name.offset)
		}
	}
	if strings.HasSuffix(standard, "aspect-ratio") && test.any(isUnitless) && !test.has(sign, "/") {
		c.use(c.feature("types.ratio", "number_value"), name.offset)
	}
}

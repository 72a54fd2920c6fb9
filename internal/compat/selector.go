package compat

import (
	"cmp"
	"slices"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Selector judges a selector list. It is nested if it stands in another style rule.
func (c *Checker) Selector(selector string, nested bool) *Verdict {
	if nested {
		return c.selectorList(selector, asNestedSelector)
	}
	// Selectors seldom repeat, but the pieces that can fail do.
	for piece, rest := nextPiece(selector); piece != ""; piece, rest = nextPiece(rest) {
		if !c.selectorList(piece, asSelector).IsSound() {
			return c.selectorList(selector, asSelector)
		}
	}
	return &sound
}

func (c *Checker) selectorList(selector string, r role) *Verdict {
	slot := c.verdicts.slot(c.hash(r, selector))
	if *slot == nil {
		c.begin(css.Mask(selector))
		if r == asNestedSelector {
			c.nestedSelector()
		}
		c.selector(0, len(c.tokens))
		*slot = c.end()
	}
	return *slot
}

func (c *Checker) nestedSelector() {
	if c.Dialect != css.CSS {
		return
	}
	nesting := c.selectorNamed("nesting")
	c.use(nesting, 0)
	// The first versions took "a { & b {} }" and "a { .b {} }", but not "a { b {} }".
	if first := c.tokens.at(0); first.kind == word && first.text[0] != '#' {
		c.useWhole(nesting, 0)
	}
}

// selector notes the features of the tokens from index i up to end.
func (c *Checker) selector(i, end int) {
	ts := c.tokens
	for ; i < end; i++ {
		switch t := &ts[i]; {
		case t.is(sign, "&") && c.Dialect == css.CSS:
			c.use(c.selectorNamed("nesting"), t.offset)
		case t.kind == square:
			c.attribute(ts.inside(i))
			i += t.size
		case (t.kind == word || t.kind == call) && !t.spaced && ts.at(i-1).is(sign, ":"):
			c.pseudo(i)
			// A browser skips the items of these lists that it cannot read, and keeps the rule.
			if t.text == "is" || t.text == "where" {
				i += t.size
			}
		}
	}
}

func (c *Checker) attribute(inside tokens) {
	flag := inside.at(len(inside) - 1)
	if before := inside.at(len(inside) - 2); before.kind == sign || before.kind == 0 {
		return
	}
	switch {
	case flag.is(word, "i"):
		c.use(c.feature("selectors.attribute", "case_insensitive_modifier"), flag.offset)
	case flag.is(word, "s"):
		c.use(c.feature("selectors.attribute", "case_sensitive_modifier"), flag.offset)
	}
}

// pseudo notes the pseudo-class or pseudo-element whose name is at index i.
func (c *Checker) pseudo(i int) {
	ts, t := c.tokens, &c.tokens[i]
	colons := i - 1
	if ts.at(i-2).is(sign, ":") {
		colons--
	}
	offset := ts[colons].offset
	if vendor, _ := prefix.Cut(t.text); vendor != "" {
		c.useWithPrefix(nil, vendor)
		return
	}
	f := c.selectorNamed(t.text)
	if t.kind == call {
		f = cmp.Or(c.selectorNamed(t.text+"function"), f)
	}
	if f == nil {
		return
	}
	// With one colon, these four are as old as CSS.
	if colons == i-2 || !slices.Contains([]string{"before", "after", "first-line", "first-letter"}, t.text) {
		c.use(f, offset)
	}
	for _, part := range f.weakParts {
		if pseudoHas(part.name, ts.inside(i)) {
			c.use(part, offset)
		}
	}
	if outer := ts.at(colons - 1); outer.kind == word && outer.parent == t.parent && !ts[colons].spaced && ts.at(colons-2).is(sign, ":") {
		c.use(c.feature("selectors."+outer.text, "nested_"+t.text), offset)
	}
}

// pseudoHas is [findInValue] for what MDN lists under a pseudo-class or pseudo-element.
func pseudoHas(part string, args tokens) bool {
	switch part {
	case "selector_list":
		return !isSimple(args)
	case "of_syntax":
		return args.has(word, "of")
	case "argument_list":
		return args.has(sign, ",")
	case "wildcards":
		return args.any(func(t *token) bool { return t.kind == quoted || t.is(sign, "*") })
	case "selector_argument":
		return len(args) > 0
	case "star":
		return args.has(sign, "*")
	}
	return args.has(word, part)
}

// isSimple reports whether a selector is one simple selector, such as ".a" or
// ":hover", which is all that :not() took at first.
func isSimple(selector tokens) bool {
	names := 0
	for _, t := range selector.outer() {
		switch {
		case t.kind != sign, t.text == "*":
			names++
		case t.text == "|":
			names--
		case t.text != "." && t.text != ":":
			return false
		}
	}
	return names <= 1
}

// KeyframeSelector judges the selector of a keyframe, such as "entry 10%".
func (c *Checker) KeyframeSelector(selector string) *Verdict {
	c.begin(css.Mask(selector))
	for i, t := range c.tokens {
		if t.kind == word && !t.isOpaque() && isPercentage(c.tokens.at(i+1)) {
			c.use(c.feature("at-rules.keyframes", "named_range_keyframes"), t.offset)
		}
	}
	return c.end()
}

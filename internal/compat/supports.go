package compat

import (
	"slices"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
)

// Outcome is what the targets make of an @supports condition. A target is in both
// sets if the data cannot tell, and in neither if it does not have @supports.
// Like a [Verdict], it is shared.
type Outcome struct {
	True, False browserdata.Versions
	// Negated are the features that the condition finds missing, as in "not (gap: 0)".
	Negated []string
}

// Supports evaluates the condition of an @supports rule.
func (c *Checker) Supports(condition string) *Outcome {
	slot := c.outcomes.slot(c.hash(asPrelude, condition))
	if *slot == nil {
		e := evaluation{checker: c, text: condition, tokens: tokenize(nil, css.Mask(condition))}
		holds, fails := e.list(0, len(e.tokens), false, 0)
		readers := c.targets.Without(c.feature("at-rules", "supports").lacking)
		*slot = &Outcome{holds.And(readers), fails.And(readers), e.negated}
	}
	return *slot
}

type evaluation struct {
	checker *Checker
	text    string
	tokens  tokens
	negated []string
}

// list evaluates the tokens from index i up to end: "not A", "A and B" or "A or B".
func (e *evaluation) list(i, end int, negated bool, depth int) (holds, fails browserdata.Versions) {
	all := e.checker.targets
	if depth > css.MaxDepth || i == end {
		return all, all
	}
	if e.tokens[i].is(word, "not") {
		fails, holds = e.list(i+1, end, !negated, depth+1)
		return holds, fails
	}
	holds, fails = e.test(i, negated, depth)
	for i += 1 + e.tokens[i].size; i+1 < end; i += 2 + e.tokens[i+1].size {
		nextHolds, nextFails := e.test(i+1, negated, depth)
		if e.tokens[i].is(word, "and") {
			holds, fails = holds.And(nextHolds), fails.Or(nextFails)
		} else {
			holds, fails = holds.Or(nextHolds), fails.And(nextFails)
		}
	}
	return holds, fails
}

// test evaluates the brackets at index i.
func (e *evaluation) test(i int, negated bool, depth int) (holds, fails browserdata.Versions) {
	c, t, args := e.checker, e.tokens[i], e.tokens.inside(i)
	var v Verdict
	// sure is whether a target that lacks nothing is known to pass.
	sure := true
	switch {
	case t.kind != call || len(args) == 0:
		return c.targets, c.targets
	case t.text == "" && args[0].kind == word && args.at(1).is(sign, ":"):
		v = *c.Declaration(args[0].text, e.text[args[1].offset+1:t.end], "")
		sure = c.propertyNamed(args[0].text) != nil
		if css.IsCustom(args[0].text) {
			v.Dropping, sure = c.propertyNamed("custom-property").lacking, true
		}
	case t.text == "":
		return e.list(i+1, i+1+t.size, negated, depth+1)
	default:
		if t.text == "selector" {
			v = *c.Selector(e.text[args[0].offset:t.end], false)
		} else {
			sure = false
		}
		if f := c.feature("at-rules.supports", t.text); f != nil {
			v.Dropping = v.Dropping.Or(f.lacking)
		}
	}
	for _, gap := range v.Gaps {
		if negated && !slices.Contains(e.negated, gap.Feature.Key) {
			e.negated = append(e.negated, gap.Feature.Key)
		}
	}
	if !sure || v.Vendored {
		return c.targets.Without(v.Dropping), c.targets
	}
	return c.targets.Without(v.Dropping), v.Dropping
}

// Package lint finds what will not work in the targets, even after prefixing.
//
// Package compat says which features a piece of CSS needs. This package knows
// the sheet around it: the conditions that it stands under, and the fallbacks,
// prefixed copies and comments that make a lack harmless.
package lint

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Linter checks the sheets of one file. It is not safe for concurrent use.
type Linter struct {
	checker *compat.Checker
	plan    *plan.Plan
	ignored []string
	describer
	ignorables map[string]ignorable

	// What the current sheet has given so far.
	findings []finding
	// gaps is the memory for those of the node in hand.
	gaps     []compat.Gap
	warnings []diag.Message
	// hasComments is whether any comment in it says to ignore something.
	hasComments bool
	// handled holds what an "@supports not" has a fallback for.
	handled handledUses
}

// New returns a Linter for some targets, which p is the plan of. It does not
// report the ignored features.
func New(p *plan.Plan, ignored []string) *Linter {
	return &Linter{
		checker: p.Checkers.Get(), plan: p, ignored: ignored,
		describer: describer{targets: p.Targets}, ignorables: map[string]ignorable{},
	}
}

// Release lets the Linter of the next file start with what l has read of MDN's data.
func (l *Linter) Release() { l.plan.Checkers.Put(l.checker) }

// Matters reports whether a declaration of plain CSS may give a finding. A rule
// with no such declaration may come to [Linter.Check] folded.
func (l *Linter) Matters(property, value string) bool {
	v := l.checker.Declaration(property, value, "")
	return len(v.Gaps) > 0 && !v.Vendored || v.ByLayout
}

// Check returns a message for each use of a feature that some target lacks, in
// a sheet that has been prefixed. The messages have offsets and no lines yet.
// It must run inside [css.Sheet.Edit], which it aborts at a limit.
func (l *Linter) Check(sheet *css.Sheet) []diag.Message {
	l.checker.Dialect = sheet.Dialect()
	l.findings, l.warnings, l.handled = l.findings[:0], nil, handledUses{}
	l.hasComments = false
	for comment := range sheet.Comments() {
		l.hasComments = l.hasComments || ignoredBy(comment) != nil
	}
	l.block(sheet.Root(), &scope{readers: l.checker.Targets(), ignored: l.ignored})
	return l.messages()
}

// scope is what the ancestors of a node mean for it.
type scope struct {
	// readers are the targets that get this far.
	readers browserdata.Versions
	ignored []string
	// selector is that of the nearest style rule, if there is one.
	selector string
	// missing are the features whose lack the conditions around test for.
	missing []string
	// inKeyframes is whether the block is that of an @keyframes rule.
	inKeyframes bool
}

// block checks what is in a block. It may change s, which is its own.
func (l *Linter) block(block css.Node, s *scope) {
	if block.Kind() == css.Rule && block.IsFolded() || s.readers.IsEmpty() {
		return
	}
	skipped := l.readComments(block, s)
	l.declarations(block, s, skipped)
	var inner scope
	for n := range block.Children() {
		if n.Kind() == css.Decl || n.Kind() == css.Comment || skipped != nil && skipped[n.Offset()] {
			continue
		}
		switch inner = *s; {
		case n.Kind() == css.Rule:
			l.enterRule(n, &inner)
		case n.Is("@supports"):
			l.enterSupports(n, &inner)
		case n.Kind() == css.AtRule:
			l.enterAtRule(n, &inner)
		}
		l.block(n, &inner)
	}
}

// enterRule checks a selector, and turns s into the scope of its block.
func (l *Linter) enterRule(n css.Node, s *scope) {
	if s.inKeyframes {
		l.report(n, l.checker.KeyframeSelector(n.Value()).Gaps, s)
		s.inKeyframes = false
		return
	}
	if v := l.checker.Selector(n.Value(), s.selector != ""); v.Vendored {
		s.readers = s.readers.Without(v.Failing)
		l.noteScrollbar(n.Value(), s.selector)
	} else if !v.IsSound() {
		l.report(n, l.withoutCopies(n, v.Gaps), s)
	}
	s.selector = n.Value()
	for _, feature := range s.missing {
		l.noteHandled(feature, s.selector)
	}
}

// enterAtRule checks a name and a prelude, and turns s into the scope of the block.
func (l *Linter) enterAtRule(n css.Node, s *scope) {
	v := l.checker.AtRule(n.Name(), n.Value(), n.Parent().Name(), s.selector != "")
	skipping := v.Failing
	for _, gap := range v.Gaps {
		// A build step can flatten these, and the author must hear of what is in them.
		if gap.Feature.Key == "at-rules.layer" || gap.Feature.Key == nesting || isIgnored(gap.Feature.Key, s.ignored) {
			skipping = skipping.Without(gap.Lacking)
		}
	}
	l.report(n, l.withoutCopies(n, v.Gaps), s)
	s.readers = s.readers.Without(skipping)
	// Safari reads this query, but has no such mode, and so none of its properties.
	if n.Is("@media") && css.ContainsFold(n.Value(), "forced-colors") && css.EqualFold(strings.Join(strings.Fields(n.Value()), ""), "(forced-colors:active)") {
		s.readers = s.readers.Without(l.checker.Declaration("forced-color-adjust", "", "").Failing)
	}
	if n.Is("@scope") {
		s.selector = ""
	}
	_, name := prefix.Cut(strings.TrimPrefix(n.Key(), "@"))
	s.inKeyframes = name == "keyframes"
}

const nesting = "selectors.nesting"

// enterSupports narrows the scope to the targets that can pass a condition.
func (l *Linter) enterSupports(n css.Node, s *scope) {
	if s.selector != "" {
		l.report(n, l.checker.Selector("&", true).Gaps, s)
	}
	outcome := l.checker.Supports(n.Value())
	s.readers, s.inKeyframes = s.readers.And(outcome.True), false
	s.missing = slices.Concat(s.missing, outcome.Negated)
	for _, feature := range outcome.Negated {
		l.noteHandled(feature, s.selector)
	}
}

// copyOf returns shared gaps in memory that is the caller's until the next call.
func (l *Linter) copyOf(gaps []compat.Gap) []compat.Gap {
	l.gaps = append(l.gaps[:0], gaps...)
	return l.gaps
}

package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

var (
	trackProperties = []string{"grid-template", "grid-template-areas", "grid-template-rows", "grid-template-columns"}
	gapProperties   = []string{"gap", "row-gap", "column-gap", "grid-gap", "grid-row-gap", "grid-column-gap"}
)

// doubtGrid looks at a grid declaration, and at those that its translation reads.
func (w *walker) doubtGrid(decl css.Node) string {
	s, block, key := w.source, decl.Parent(), decl.Key()
	if s.hasUnknown(s.sheet.Terms(decl.Value())) {
		return needsValue
	}
	if line, ok := strings.CutSuffix(key, "-end"); ok && s.declaresUnknown(block, line+"-start") {
		return needsValue
	}
	if !slices.Contains(trackProperties, key) {
		return ""
	}
	places := w.GridMode(decl) == grid.Autoplace
	usesGaps := places || block.Declares("grid-template") || block.Declares("grid-template-areas")
	switch {
	case s.declaresUnknown(block, trackProperties...), usesGaps && s.hasUnknownGap(block):
		return needsValue
	case places && block.Declares("grid-template-rows") && !s.isPlainRule(block):
		return "the rules that place its children need a selector that is not known here"
	}
	// Sass and Less make "1fr [3]" of "(1fr)[3]".
	for _, name := range trackProperties {
		if s.sheet.Dialect() != css.CSS && css.ContainsFold(block.Find(name).Value(), "repeat(") {
			return compiles
		}
	}
	return ""
}

// declaresUnknown also counts a string, since that of a template holds names.
func (s *source) declaresUnknown(block css.Node, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		value := block.Find(name).Value()
		return s.hasUnknown(s.sheet.Terms(value)) || isInterpolated(value)
	})
}

func isInterpolated(text string) bool {
	return strings.Contains(text, "#{") || strings.Contains(text, "@{") || strings.Contains(text, css.Placeholder)
}

// hasUnknownGap also counts the gap that a grid with none may take from another.
func (s *source) hasUnknownGap(block css.Node) bool {
	if slices.ContainsFunc(gapProperties, block.Declares) {
		return s.declaresUnknown(block, gapProperties...)
	}
	return s.surveyGrids().unknownGap
}

// isPlainRule picks a rule with a known selector: no mixin of Less, and no rule with a guard.
func (s *source) isPlainRule(n css.Node) bool {
	selector := n.Value()
	name, _, isCall := strings.Cut(selector, "(")
	return n.Kind() == css.Rule && !isInterpolated(selector) && (!isCall || strings.Contains(name, ":") && !strings.Contains(selector, " when"))
}

// sourceGrids is what all the grids of a source have in common.
type sourceGrids struct {
	// items are the declarations of "grid-area".
	items      []css.Node
	unknownGap bool
	// unknown is set if a template has unknown parts, or may not be compiled at all.
	unknown bool
	// movesRules is set if items need rules of their own, since an area is in two
	// templates or under a condition. nested is set if a selector needs its parent.
	movesRules, nested bool
}

func (s *source) surveyGrids() *sourceGrids {
	if s.grids != nil {
		return s.grids
	}
	g, templateOf := &sourceGrids{}, map[string]css.Node{}
	for n := range s.sheet.Root().Descendants() {
		block := n.Parent()
		if n.Kind() != css.Decl || !css.HasPrefixFold(n.Name(), "grid-") {
			continue
		}
		unknownGap := slices.Contains(trackProperties, n.Key()) && s.declaresUnknown(block, gapProperties...)
		g.unknownGap = g.unknownGap || unknownGap
		switch n.Key() {
		case "grid-area":
			at := s.scopeOf(block)
			g.items, g.nested = append(g.items, n), g.nested || at.nested || at.unknown
		case "grid-template", "grid-template-areas":
			at := s.scopeOf(block)
			g.unknown = g.unknown || at.unknown || unknownGap || s.declaresUnknown(block, n.Key())
			g.nested, g.movesRules = g.nested || at.nested, g.movesRules || at.conditional
			for _, term := range s.sheet.Terms(n.Value()) {
				for name := range strings.FieldsSeq(strings.Trim(term.Text, `"'`)) {
					if term.Kind == css.Text && name[0] != '.' {
						other, taken := templateOf[name]
						g.movesRules, templateOf[name] = g.movesRules || taken && other != n, n
					}
				}
			}
		}
	}
	s.grids = g
	return g
}

// scope is what the blocks around a declaration mean for it.
type scope struct{ unknown, conditional, nested bool }

func (s *source) scopeOf(block css.Node) (at scope) {
	for n := block; n.Kind() != css.Root; n = n.Parent() {
		switch {
		case s.isPlainRule(n):
			at.nested = at.nested || n != block || strings.Contains(n.Value(), "&")
		case n.Is("@media"), n.Is("@supports"), n.Is("@container"), n.Is("@layer"):
			at.conditional = true
		default:
			at.unknown = true
		}
	}
	return at
}

// mayPlaceAreas reports whether the lines of each named area are known. Given
// ".g { &--wide { grid-template-areas: … } }", a rule "&--wide > .item" written
// elsewhere would not compile.
func (w *walker) mayPlaceAreas() bool {
	if w.source == nil {
		return true
	}
	g := w.source.surveyGrids()
	if !g.unknown && (!g.movesRules || !g.nested) {
		return true
	}
	for _, item := range g.items {
		if !w.Disabled(item) && !strings.Contains(item.Value(), "/") {
			w.source.goWithout(item, []string{"-ms-grid-row", "-ms-grid-column"}, diag.UnknownValue, "the grids of this file are known only once it is compiled")
			w.log(diag.Skip, &edit{node: item, feature: "grid-area", guard: &unknownValue})
		}
	}
	return false
}

package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

var trackProperties = []string{"grid-template", "grid-template-areas", "grid-template-rows", "grid-template-columns"}

// doubtGrid looks at a grid declaration, and at those that its translation reads.
func (w *walker) doubtGrid(decl css.Node) string {
	s, block, key := w.source, decl.Parent(), decl.Key()
	b := s.grids.blocks[block.Offset()]
	if !slices.Contains(trackProperties, key) {
		if s.isUnknown(decl) || strings.HasSuffix(key, "-end") && b.unknownStart {
			return needsValue
		}
		return ""
	}
	places := w.GridMode(decl) == grid.Autoplace
	hasAreas := block.Declares("grid-template") || block.Declares("grid-template-areas")
	switch {
	// A grid with no gap may take that of another.
	case b.unknownTracks, (places || hasAreas) && (b.unknownGap || !b.hasGap && s.grids.unknownGap):
		return needsValue
	case places && block.Declares("grid-template-rows") && !s.isPlainRule(block):
		return "the rules that place its children need a selector that is not known here"
	case b.repeats:
		return compiles
	case hasAreas && !s.grids.knowsAreas():
		return needsAreas
	}
	return ""
}

// isUnknown also looks into strings, since those of a template hold names.
func (s *source) isUnknown(decl css.Node) bool {
	return s.hasUnknown(s.sheet.Terms(decl.Value())) || isInterpolated(decl.Value()) || decl.HasFixed()
}

func (s *source) declaresUnknown(block css.Node, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return block.Declares(name) && s.isUnknown(block.Find(name)) })
}

func isInterpolated(text string) bool {
	return strings.Contains(text, "#{") || strings.Contains(text, "@{") || strings.Contains(text, css.Placeholder)
}

// isPlainRule picks a rule with a known selector: no keyframe, no mixin of Less,
// and no rule with a guard.
func (s *source) isPlainRule(n css.Node) bool {
	selector := n.Value()
	hasGuard := strings.Contains(selector, " when") && strings.Contains(selector, "(")
	return n.Kind() == css.Rule && !isInterpolated(selector) && !n.HasFixedHead() && !css.HasSuffixFold(n.Parent().Name(), "keyframes") &&
		!definesMixin(selector) && !hasGuard
}

// definesMixin tells ".a(@b)" from "a:not(b)". It also picks "a when (@b)".
func definesMixin(selector string) bool {
	name, _, isCall := strings.Cut(selector, "(")
	return isCall && !strings.Contains(name, ":")
}

// sourceGrids is what the guards know of the grids in a source.
type sourceGrids struct {
	// blocks go by offset, which a copy shares with its original.
	blocks map[int]gridBlock
	// items are the declarations of "grid-area".
	items []css.Node
	// inDoubt is set if any grid may go without its old form, and unknownGap if that is for its gap.
	inDoubt, unknownGap bool
	// unknown is set if a template has unknown parts, or may not be compiled at all.
	unknown bool
	// movesRules is set if items need rules of their own, since an area is in two
	// templates or under a condition. nested is set if a selector needs its parent.
	movesRules, nested bool
}

// knowsAreas reports whether the lines of each named area are known. Areas tie all
// the grids of a sheet together, so it is all of them or none.
func (g *sourceGrids) knowsAreas() bool { return !g.unknown && (!g.movesRules || !g.nested) }

type gridBlock struct {
	unknownTracks, unknownStart, unknownGap, hasGap bool
	// repeats is set for a "repeat()" in SCSS or Less, which make "1fr [3]" of "(1fr)[3]".
	repeats bool
}

// surveyGrids must run before any edit, so that a second run finds the same.
func (s *source) surveyGrids() {
	g := &s.grids
	var tracks []css.Node
	for n := range s.sheet.Root().Descendants() {
		key := n.Key()
		if n.Kind() != css.Decl || !strings.Contains(key, "grid") && !strings.HasSuffix(key, "gap") {
			continue
		}
		if g.blocks == nil {
			g.blocks = map[int]gridBlock{}
		}
		b, unknown := g.blocks[n.Parent().Offset()], s.isUnknown(n)
		switch {
		case strings.HasSuffix(key, "gap"):
			b.hasGap, b.unknownGap = true, b.unknownGap || unknown
			unknown = false // It may be a gap of flexbox.
		case slices.Contains(trackProperties, key):
			tracks, b.unknownTracks = append(tracks, n), b.unknownTracks || unknown
			b.repeats = b.repeats || s.sheet.Dialect() != css.CSS && css.ContainsFold(n.Value(), "repeat(")
		case strings.HasSuffix(key, "-start"):
			b.unknownStart = b.unknownStart || unknown
		case key == "grid-area":
			at := s.scopeOf(n.Parent())
			g.items, g.nested = append(g.items, n), g.nested || at.nested || at.unknown
		}
		g.blocks[n.Parent().Offset()], g.inDoubt = b, g.inDoubt || unknown || b.repeats
	}
	s.surveyTemplates(tracks)
}

func (s *source) surveyTemplates(tracks []css.Node) {
	g, templateOf := &s.grids, map[string]css.Node{}
	for _, n := range tracks {
		b, at := g.blocks[n.Parent().Offset()], s.scopeOf(n.Parent())
		g.unknownGap, g.inDoubt = g.unknownGap || b.unknownGap, g.inDoubt || b.unknownGap || at.unknown
		if !n.Is("grid-template") && !n.Is("grid-template-areas") {
			continue
		}
		g.unknown = g.unknown || at.unknown || b.unknownGap || b.unknownTracks || b.repeats
		g.nested, g.movesRules = g.nested || at.nested, g.movesRules || at.conditional
		for _, term := range s.sheet.Terms(n.Value()) {
			for name := range strings.FieldsSeq(strings.Trim(term.Text, `"'`)) {
				if term.Kind == css.Text && name[0] != '.' {
					other, taken := templateOf[name]
					g.movesRules, templateOf[name] = g.movesRules || taken && other.Parent() != n.Parent(), n
				}
			}
		}
	}
	g.inDoubt = g.inDoubt || !g.knowsAreas()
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

// mayPlaceAreas warns of each item that cannot be placed. Given
// ".g { &--wide { grid-template-areas: … } }", a rule "&--wide > .item" written
// elsewhere would not compile.
func (w *walker) mayPlaceAreas() bool {
	if w.source == nil {
		return true
	}
	g := &w.source.grids
	if g.knowsAreas() {
		return true
	}
	for _, item := range g.items {
		if !w.Disabled(item) && !strings.Contains(item.Value(), "/") {
			w.source.goWithout(item, []string{"-ms-grid-row", "-ms-grid-column"}, diag.UnknownValue, needsAreas)
			w.log(diag.Skip, &edit{node: item, feature: "grid-area", guard: &unknownValue})
		}
	}
	return false
}

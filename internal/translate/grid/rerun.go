package grid

// This file recognises what an earlier run has left in a sheet.

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// cascade is how far a declaration is indented to line up with an "-ms-" copy.
const cascade = "    "

// wantsCascade reports whether to indent a template that got no copy above it.
// Autoprefixer does so on every run. Here it is done only where the next run
// can tell, by the other lines of the block, that it has been: a template that is
// four spaces deeper than they are, or less deep, stays. In a block with no other
// lines, those count as one space deeper than the rule.
func (t *Translator) wantsCascade(decl css.Node) bool {
	indent, _ := indentation(decl)
	usual := t.block(decl.Parent()).indent
	if usual < 0 {
		usual = lineIndent(decl.Parent()) + 1
	}
	done := strings.HasSuffix(indent, cascade) && len(indent)-len(cascade) >= usual
	return !done && len(indent) >= usual
}

// indentation returns the space before n on its line, if n starts one.
func indentation(n css.Node) (indent string, startsLine bool) {
	before := n.Before()
	return strings.TrimRight(css.LastLine(before), "*_;"), strings.Contains(before, "\n")
}

// lineIndent returns the indentation of the line on which a block opens.
func lineIndent(n css.Node) int {
	for ; n.Parent().Exists(); n = n.Parent() {
		if indent, ok := indentation(n); ok {
			return len(indent)
		}
	}
	return 0
}

// isFallback reports whether n is a copy of the next declaration, with a prefix
// in its value: "-webkit-min-content", "-moz-calc()".
func isFallback(n css.Node) bool {
	if n.Kind() != css.Decl {
		return false
	}
	next := n.Next()
	// A run that found the fallback there has put its own copies below it.
	for isOldTrackList(next) && !isOldTrackList(n) {
		next = next.Next()
	}
	return next.Is(n.Key()) && hasPrefixedValue(n)
}

func hasPrefixedValue(decl css.Node) bool {
	value := css.Mask(decl.Value())
	return strings.Contains(value, "-webkit-") || strings.Contains(value, "-moz-")
}

func isOldTrackList(n css.Node) bool { return n.Is(msRows) || n.Is(msColumns) }

// copyAbove returns the declaration of key that stands right above decl and its
// fallbacks, if there is one.
func copyAbove(decl css.Node, key string) (css.Node, bool) {
	above := decl.Prev()
	for isFallback(above) {
		above = above.Prev()
	}
	return above, above.Is(key)
}

// IsPlaced reports whether decl ends the lines that an earlier run has given to
// a named area. They are written for any targets, so they are never outdated.
func (t *Translator) IsPlaced(decl css.Node) bool {
	block := decl.Parent()
	if !decl.Is(msColumn) || isCleared(decl.Next().Key()) || t.host.GridMode(t.sheet.Root()) == Off ||
		!block.First().Is(msRow) || !block.Declares("grid-area") {
		return false
	}
	if above := decl.Prev(); !above.Is(msRow) && !above.Is(msRowSpan) {
		return false
	}
	if t.namedItems == nil {
		// The sheet is yet to change, so this survey is of no use later.
		t.namedItems = t.newSurvey().namedItems()
	}
	return t.namedItems[block]
}

// namedItems returns the blocks whose "grid-area" names an area of a template.
func (s *survey) namedItems() map[css.Node]bool {
	names, blocks := map[string]bool{}, map[css.Node]bool{}
	for _, template := range s.templates {
		for _, name := range readTemplate(template.Value()).layout(gap{}).names {
			names[name] = true
		}
	}
	for _, item := range s.items {
		if names[item.Value()] {
			blocks[item.Parent()] = true
		}
	}
	return blocks
}

// wasPlaced reports whether a rule that starts with "-ms-grid-row" may have it
// from an earlier run, for a named area.
func (t *Translator) wasPlaced(rule css.Node) bool {
	return t.inSource(rule.First()) && rule.Declares(msColumn) && (rule.Declares("grid-area") || isCleared(rule.Last().Key()))
}

// placedRules holds the rules of a sheet that do nothing but place an item.
type placedRules map[placedKey][]css.Node

type placedKey struct{ media, selector, lines string }

// anyMedia stands for a rule under whatever condition.
const anyMedia = ""

func findPlacedRules(rules []css.Node) placedRules {
	placed := placedRules{}
	for _, rule := range rules {
		key := keyOfPlaced(rule, anyMedia)
		placed[key] = append(placed[key], rule)
		if key.media = enclosingMedia(rule).Value(); key.media != anyMedia {
			placed[key] = append(placed[key], rule)
		}
	}
	return placed
}

func keyOfPlaced(rule css.Node, media string) placedKey {
	var lines strings.Builder
	for decl := range rule.Children() {
		lines.WriteString(decl.Key() + ":" + decl.Value() + ";")
	}
	return placedKey{media, strings.Join(css.Commas(rule.Value()), ","), lines.String()}
}

// claim returns a rule of the sheet that is the same as a new one under a media
// query. Each is returned once, since one run may write the same rule twice.
func (p placedRules) claim(rule css.Node, media string) (css.Node, bool) {
	if len(p) == 0 {
		return css.Node{}, false
	}
	key := keyOfPlaced(rule, media)
	same := p[key]
	if len(same) == 0 {
		return css.Node{}, false
	}
	p[key] = same[1:]
	return same[0], true
}

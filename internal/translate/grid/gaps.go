package grid

import (
	"cmp"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// gap holds the space between rows and between columns, each "" if none is set.
type gap struct{ row, column string }

func isGap(key string) bool {
	switch strings.TrimPrefix(key, "grid-") {
	case "gap", "row-gap", "column-gap":
		return true
	}
	return false
}

func readGap(key, value string) gap {
	if css.TrimSpace(value) == "" {
		return gap{}
	}
	switch strings.TrimPrefix(key, "grid-") {
	case "row-gap":
		return gap{row: value}
	case "column-gap":
		return gap{column: value}
	}
	switch parts := css.Split(css.TrimSpace(value)); len(parts) {
	case 1, 2:
		return gap{parts[0].Text, parts[0].Text}
	default:
		return gap{parts[0].Text, parts[2].Text}
	}
}

func (g *gap) override(later gap) {
	g.row, g.column = cmp.Or(later.row, g.row), cmp.Or(later.column, g.column)
}

// inheritingProperty is a property of a rule that has no gap of its own.
type inheritingProperty struct {
	rule css.Node
	key  string
}

// gapAt returns the gap of the grid that decl declares: that of its block, or
// else that of an earlier rule for the same element.
func (t *Translator) gapAt(decl css.Node) gap {
	rule := decl.Parent()
	if b := t.block(rule); b.lastGap.Exists() || rule.Kind() != css.Rule || len(t.survey().gapRules) == 0 {
		return b.gap
	}
	key := inheritingProperty{rule, decl.Key()}
	g, known := t.inherited[key]
	if !known {
		if t.gapSources == nil {
			t.gapSources, t.inherited = newGapSources(t.survey()), map[inheritingProperty]gap{}
		}
		if source, ok := t.gapSources.find(rule); ok {
			g = t.block(t.block(source).lastGap.Parent()).gap
		}
		t.inherited[key] = g
	}
	return g
}

package grid

import (
	"slices"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// translateTemplate writes the track lists of a "grid-template".
func (t *Translator) translateTemplate(decl css.Node) bool {
	b := t.block(decl.Parent())
	// A later "grid-template-areas" takes the rows away again.
	owner := t.rowOwner(decl.Parent())
	overruled := decl.Precedes(owner)
	if b.templated && overruled || decl.Parent().Declares(msRows) && (!overruled || t.leavesRows(owner, decl.Parent())) {
		return false
	}
	// Earlier areas have written the rows, though only the last are translated here.
	if overruled && b.firstAreas.Exists() && b.firstAreas.Precedes(decl) &&
		(decl.Parent().Declares("grid-template-rows") || t.impliesRows(b.firstAreas)) {
		return false
	}
	g, value := t.gapAt(decl), readTemplate(decl.Value())
	rows := oldTracks(decl, strings.Join(value.rows, " "), g.row)
	columns := oldTracks(decl, strings.Join(value.columns, " "), g.column)
	l := value.layout(g)
	t.reviewColumnGap(decl, b.gap, columns != "")
	t.reviewNames(decl, l)

	hasRows := rows != "" && (columns != "" || len(l.names) > 0)
	b.templated = hasRows && overruled
	writesRows := hasRows && !overruled
	if above, ok := copyAbove(decl, msColumns); ok && above.Value() == columns && !writesRows {
		return false
	}
	if writesRows {
		t.addPlainCopy(decl, msRows, rows)
	}
	if columns != "" {
		t.addPlainCopy(decl, msColumns, columns)
	}
	return writesRows || columns != "" || t.wantsCascade(decl)
}

// addPlainCopy is addCopy for a template, whose own spacing, often a line break
// after the colon, would not suit the copy.
func (t *Translator) addPlainCopy(decl css.Node, name, value string) {
	clone := copyOf(decl, name, value)
	clone.ResetSpacing()
	t.host.Insert(clone, decl.InsertBefore)
}

// translateTemplateAreas writes the rows of a grid that has named areas.
func (t *Translator) translateTemplateAreas(decl css.Node) bool {
	b, g, value := t.block(decl.Parent()), t.gapAt(decl), readTemplate(decl.Value())
	t.reviewColumnGap(decl, g, b.hasColumns)
	t.reviewNames(decl, value.layout(g))
	if len(value.strings) == 0 && len(decl.Value()) > len(`""`) {
		t.incomplete(decl, "IE keeps the places of an earlier template here, since "+css.Quote(decl.Value())+
			" names no area; write the areas out, or place the children with grid-row and grid-column")
	}
	if decl != t.rowOwner(decl.Parent()) {
		return t.wantsCascade(decl)
	}

	rows := rowUpdate{t: t, areas: decl, gap: g.row}
	rows.collect(decl.Parent())
	implied := t.impliesRows(decl)
	if implied {
		rows.want(decl, "repeat("+strconv.Itoa(len(value.strings))+", auto)")
	}
	if t.noRemove {
		rows.spareSource()
	}
	if rows.isDone() {
		return !implied && t.wantsCascade(decl)
	}
	rows.apply()
	return slices.ContainsFunc(rows.wanted, func(w rowList) bool { return w.below == decl }) || t.wantsCascade(decl)
}

// impliesRows reports whether IE needs rows that the areas leave unsaid, to have
// gaps between them.
func (t *Translator) impliesRows(areas css.Node) bool {
	b := t.block(areas.Parent())
	return b.hasColumns && !b.hasRows && t.gapAt(areas).row != "" && len(readTemplate(areas.Value()).strings) > 1
}

// leavesRows reports whether a block with "-ms-grid-rows" still has some once
// the areas that own them are translated.
func (t *Translator) leavesRows(areas, block css.Node) bool {
	rows := block.Find("grid-template-rows")
	return t.noRemove || rows.Exists() && oldTracks(rows, rows.Value(), t.gapAt(areas).row) != "" || areas.Parent() == block && t.impliesRows(areas)
}

// rowUpdate replaces the "-ms-grid-rows" around a "grid-template-areas".
type rowUpdate struct {
	t     *Translator
	areas css.Node
	gap   string

	present []css.Node
	wanted  []rowList
}

// rowList is the value of an "-ms-grid-rows", and the declaration below it.
type rowList struct {
	below css.Node
	value string
}

func (u *rowUpdate) collect(block css.Node) {
	for n := range block.Children() {
		switch {
		case n.HasBlock() && u.t.rowOwner(n) == u.areas:
			u.collect(n)
		case n.Is(msRows):
			u.present = append(u.present, n)
		case n.Is("grid-template-rows") && (block == u.areas.Parent() || !u.t.wasCleared(block)):
			u.want(n, n.Value())
		case n.Is("grid-template") && u.areas.Precedes(n):
			u.spareRowsOf(n)
		}
	}
}

// spareRowsOf leaves alone the rows that a later "grid-template" has written.
func (u *rowUpdate) spareRowsOf(template css.Node) {
	if isFallback(template) {
		return
	}
	below := template
	if columns, ok := copyAbove(template, msColumns); ok {
		below = columns
	}
	rows, ok := copyAbove(below, msRows)
	if !ok || rows.Value() != oldTracks(template, strings.Join(readTemplate(template.Value()).rows, " "), u.t.gapAt(template).row) {
		return
	}
	for len(u.present) > 0 && u.present[len(u.present)-1] == rows {
		u.present, rows = u.present[:len(u.present)-1], rows.Prev()
	}
}

func (u *rowUpdate) want(below css.Node, list string) {
	if value := oldTracks(below, list, u.gap); value != "" {
		below.Reserve(len(u.wanted)+1, len(value))
		u.wanted = append(u.wanted, rowList{below, value})
	}
}

// spareSource leaves the rows of the source where they are, and repeats none.
func (u *rowUpdate) spareSource() {
	u.present = slices.DeleteFunc(u.present, u.t.inSource)
	u.wanted = slices.DeleteFunc(u.wanted, func(w rowList) bool {
		rows, ok := copyAbove(w.below, msRows)
		return ok && u.t.inSource(rows) && (says(rows, w.value) || isFallback(w.below))
	})
}

// isDone reports whether the rows are as an earlier run would have left them:
// those that are wanted, and perhaps their fallbacks.
func (u *rowUpdate) isDone() bool {
	written := map[css.Node]bool{}
	for _, w := range u.wanted {
		if isFallback(w.below) {
			continue
		}
		rows, ok := copyAbove(w.below, msRows)
		if !ok || !says(rows, w.value) {
			return false
		}
		written[rows] = true
	}
	return !slices.ContainsFunc(u.present, func(rows css.Node) bool {
		return !written[rows] && (len(written) == 0 || !hasPrefixedValue(rows))
	})
}

// says reports whether a parsed declaration was written with this value.
func says(decl css.Node, value string) bool {
	return css.TrimSpace(decl.Value()) == css.TrimSpace(value)
}

func (u *rowUpdate) apply() {
	for _, rows := range u.present {
		u.t.host.Remove(rows)
	}
	for _, w := range u.wanted {
		if w.below == u.areas {
			u.t.addPlainCopy(w.below, msRows, w.value)
		} else {
			u.t.addCopy(w.below, msRows, w.value)
		}
	}
}

package grid

import (
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// cellCost is less than the rule for one cell takes of the expansion limit,
// besides its selector.
const cellCost = 200

// autoplace adds a rule for each cell of a grid, since IE puts every child that
// is not placed in the first.
func (t *Translator) autoplace(rowList, columnList css.Node, g gap) {
	rule := columnList.Parent()
	if rule.Kind() != css.Rule {
		return
	}
	rows, columns := countTracks(rowList.Value()), countTracks(columnList.Value())
	cells := clamp(float64(rows) * float64(columns))
	columnList.Reserve(cells, cellCost+len(rule.Value()))

	selectors, byColumn, last := css.Commas(rule.Value()), t.flowsByColumn(rule), rule
	for i := range cells {
		row, column := i/columns, i%columns
		if byColumn {
			row, column = i%rows, i/rows
		}
		child := " > *:nth-child(" + strconv.Itoa(i+1) + ")"
		cell := rule.CloneEmpty()
		cell.SetValue(strings.Join(selectors, child+", ") + child)
		cell.Append(columnList.NewDecl(msRow, strconv.Itoa(lineOf(row, g.row))))
		cell.Append(columnList.NewDecl(msColumn, strconv.Itoa(lineOf(column, g.column))))
		t.host.Insert(cell, last.InsertAfter)
		last = cell
	}
}

func (t *Translator) flowsByColumn(rule css.Node) bool {
	flow := rule.Find("grid-auto-flow")
	return flow.Exists() && !t.host.Disabled(flow) && strings.Contains(css.Mask(flow.Value()), "column")
}

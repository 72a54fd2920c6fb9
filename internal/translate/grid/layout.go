package grid

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// template is the value of "grid-template" or "grid-template-areas".
type template struct {
	// strings has the area names of each row.
	strings       []string
	rows, columns []string
}

func readTemplate(value string) template {
	var t template
	into := &t.rows
	sizeLastRow := func() {
		if len(t.strings) > len(t.rows) {
			t.rows = append(t.rows, "auto")
		}
	}
	for _, part := range css.Split(value) {
		switch {
		case part.Kind == css.Quoted:
			sizeLastRow()
			t.strings = append(t.strings, part.Name())
		case part.IsDivider('/'):
			sizeLastRow()
			into = &t.columns
		case part.Kind == css.Call, part.Kind == css.Word && !isLineName(part.Text):
			*into = append(*into, part.Text)
		}
	}
	return t
}

func isLineName(word string) bool {
	return len(word) > 2 && word[0] == '[' && word[len(word)-1] == ']'
}

// layout says where each named area of a template lies.
type layout struct {
	// names are in the order in which they first appear.
	names []string
	areas map[string]area
}

// area is a rectangle of IE's tracks, among which gaps count.
type area struct{ row, column extent }

// extent is a run of tracks from start to last, both included.
type extent struct{ start, last int }

func (e extent) span() int { return e.last - e.start + 1 }

func (e extent) with(line int) extent { return extent{min(e.start, line), max(e.last, line)} }

func (t template) layout(g gap) layout {
	l := layout{areas: map[string]area{}}
	for i, names := range t.strings {
		for j, name := range strings.Fields(names) {
			if strings.Trim(name, ".") == "" {
				continue
			}
			row, column := lineOf(i, g.row), lineOf(j, g.column)
			a, seen := l.areas[name]
			if !seen {
				l.names = append(l.names, name)
				a = area{extent{row, row}, extent{column, column}}
			}
			l.areas[name] = area{a.row.with(row), a.column.with(column)}
		}
	}
	return l
}

// lineOf returns the line at which IE starts the track of an index.
func lineOf(index int, gap string) int {
	if gap != "" {
		index *= 2
	}
	return index + 1
}

package grid

import (
	"slices"

	"github.com/goprefix/goprefix/internal/css"
)

// family is a set of templates that are linked by the names of their areas: the
// forms of one grid under several media queries, or grids that reuse names.
type family struct {
	id, size int
	areas    map[string]*namedArea
	// newest is the last name that joined the family.
	newest string

	// leading holds the selectors of the members that are no rivals.
	leading map[string]bool
	// lastPlain holds, by selector, the last member outside a media query.
	lastPlain map[string]*member
}

// member is a template in a family.
type member struct {
	layout
	// index counts the earlier members.
	index     int
	block     css.Node
	selectors []string
	// media is the nearest media query around the template, or "".
	media string

	// isRival says that the template is for another element than the family's
	// first, and contested holds the names that it shares with earlier members.
	isRival   bool
	contested map[string]bool
}

// compared returns the selectors by which two templates count as forms of one grid.
// The bound keeps a long list with many templates linear.
func (m *member) compared() []string { return m.selectors[:min(len(m.selectors), 64)] }

// namedArea lists the templates of a family that have one name.
type namedArea struct {
	holders []holder
	// everyItem indexes the holders that place an item whatever its selector.
	everyItem []int
	// rivals indexes the last of the other holders by their first selector, and
	// rivalLengths has the lengths of those selectors.
	rivals       map[string]int
	rivalLengths []int
}

// holder is an area in one template.
type holder struct {
	*member
	area
	// contested says that an item needs the grid in its selector to go here.
	contested bool
	// resized says where an earlier holder has another span.
	resized axes
}

// axes holds an answer for rows and one for columns.
type axes struct{ row, column bool }

// families sorts the templates of the sheet, and returns the family that places
// the items of each name.
func (t *Translator) families(gapAt func(css.Node) gap) map[string]*family {
	first, last := map[string]*family{}, map[string]*family{}
	var rule css.Node
	var selectors []string
	for id, decl := range t.survey().templates {
		value := readTemplate(decl.Value())
		if len(value.strings) == 0 {
			continue
		}
		if enclosingRule(decl) != rule {
			rule = enclosingRule(decl)
			selectors = css.Commas(rule.Value())
		}
		m := &member{
			layout:    value.layout(gapAt(decl)),
			block:     decl.Parent(),
			selectors: selectors,
			media:     enclosingMedia(decl).Value(),
		}
		var f *family
		for _, name := range m.names {
			if other := last[name]; other != nil && (f == nil || other.id > f.id) {
				f = other
			}
		}
		if f == nil {
			f = &family{id: id, areas: map[string]*namedArea{}, leading: map[string]bool{}, lastPlain: map[string]*member{}}
		}
		f.add(m)
		for _, name := range m.names {
			last[name] = f
			if first[name] == nil {
				first[name] = f
			}
		}
	}
	return first
}

func (f *family) add(m *member) {
	m.index = f.size
	m.isRival = f.size > 0 && !slices.ContainsFunc(m.compared(), func(s string) bool { return f.leading[s] })
	m.contested = f.contestedNames(m)
	f.size++
	for _, selector := range m.compared() {
		if !m.isRival {
			f.leading[selector] = true
		}
		if m.media == "" {
			f.lastPlain[selector] = m
		}
	}
	for _, name := range m.names {
		if f.areas[name] == nil {
			f.areas[name], f.newest = &namedArea{}, name
		}
		f.areas[name].add(holder{member: m, area: m.areas[name], contested: m.isRival && m.contested[name]})
	}
}

// contestedNames returns the names that m shares with earlier members. Another
// form of an earlier grid has those of that grid.
func (f *family) contestedNames(m *member) map[string]bool {
	var plain *member
	for _, selector := range m.compared() {
		if other := f.lastPlain[selector]; other != nil && (plain == nil || other.index > plain.index) {
			plain = other
		}
	}
	if plain != nil {
		return plain.contested
	}
	names := map[string]bool{}
	for _, name := range m.names {
		if f.areas[name] != nil {
			names[name] = true
		}
	}
	return names
}

func (a *namedArea) add(h holder) {
	index := len(a.holders)
	if index > 0 {
		// Unless the last holder was resized too, all so far have its span.
		last := a.holders[index-1]
		h.resized = axes{
			last.resized.row || last.row.span() != h.row.span(),
			last.resized.column || last.column.span() != h.column.span(),
		}
	}
	a.holders = append(a.holders, h)
	if !h.contested || h.media != "" {
		a.everyItem = append(a.everyItem, index)
		return
	}
	if a.rivals == nil {
		a.rivals = map[string]int{}
	}
	selector := h.selectors[0]
	a.rivals[selector] = index
	if !slices.Contains(a.rivalLengths, len(selector)) {
		a.rivalLengths = append(a.rivalLengths, len(selector))
	}
}

// holdersFor returns the indexes of the holders that place an item. Of the
// rivals, an item with ancestors in its selector takes only the last it names.
func (a *namedArea) holdersFor(it *item) []int {
	if !it.hasAncestors {
		all := make([]int, len(a.holders))
		for i := range all {
			all[i] = i
		}
		return all
	}
	rival := a.lastRivalIn(it.block.Value())
	if rival < 0 {
		return a.everyItem
	}
	at, _ := slices.BinarySearch(a.everyItem, rival)
	return slices.Insert(slices.Clone(a.everyItem), at, rival)
}

func (a *namedArea) lastRivalIn(selector string) int {
	last := -1
	masked, lower := css.MaskSelector(selector), css.Lower(selector)
	for _, length := range a.rivalLengths {
		for i := 0; i+length <= len(selector) && length > 0; i++ {
			if index, ok := a.rivals[selector[i:i+length]]; ok && masked[i] == lower[i] {
				last = max(last, index)
			}
		}
	}
	return last
}

// Package grid translates grid layout into the "-ms-grid" draft that Internet
// Explorer and the first versions of Edge implement.
//
// It writes what Autoprefixer writes, quirks included. Where Autoprefixer
// searches the sheet for each grid, this package builds an index on first use.
package grid

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// Mode says how much of a grid is translated.
type Mode uint8

// The modes.
const (
	Off Mode = iota
	// NoAutoplace translates tracks, lines and areas.
	NoAutoplace
	// Autoplace also places the children of a grid, by :nth-child.
	Autoplace
)

// Host is what a translation needs from the walker.
type Host interface {
	// Warn raises a warning at the start of a node. Its text names the fix.
	Warn(n css.Node, code diag.Code, text string)
	// WarnAt raises one where word first stands in the source of a node.
	WarnAt(n css.Node, word string, code diag.Code, text string)
	// Insert adds a new node to the sheet, by calling link with it.
	Insert(added css.Node, link func(css.Node))
	// Remove takes a node out of the sheet.
	Remove(n css.Node)
	// GridMode returns the mode at a node, by the options and control comments.
	GridMode(n css.Node) Mode
	// Disabled reports whether a control comment turns prefixing off at a node.
	Disabled(n css.Node) bool
}

// Translator translates the grids of one sheet.
type Translator struct {
	sheet      *css.Sheet
	host       Host
	noRemove   bool
	lastSource css.Node

	blocks    map[css.Node]*block
	inherited map[inheritingProperty]gap
	// These are nil until they are needed.
	found      *survey
	gapSources *gapSources
	owners     *ownerIndex
	namedItems map[css.Node]bool
	cleared    map[css.Node]bool
}

// New returns a Translator for a sheet that has not been edited yet. With
// noRemove it takes none of the sheet's own "-ms-" declarations out.
func New(sheet *css.Sheet, host Host, noRemove bool) *Translator {
	return &Translator{sheet: sheet, host: host, noRemove: noRemove, lastSource: sheet.At(sheet.Len() - 1)}
}

// inSource reports whether n was parsed, rather than made by this run.
func (t *Translator) inSource(n css.Node) bool { return !t.lastSource.Precedes(n) }

// Translate adds the old form of a grid declaration, and reports whether the
// declaration is now to be indented as one that has a prefixed copy.
func (t *Translator) Translate(decl css.Node) bool {
	cleared := t.wasCleared(decl.Parent())
	switch key := decl.Key(); key {
	case "grid-template":
		return t.translateTemplate(decl) && !cleared
	case "grid-template-areas":
		return t.translateTemplateAreas(decl) && !cleared
	case "grid-template-rows":
		t.translateRows(decl)
	case "grid-template-columns":
		t.translateColumns(decl)
	case "grid-row", "grid-column":
		t.translateLines(decl, key)
	case "grid-row-end", "grid-column-end":
		t.translateEnd(decl, key)
	case "grid-area":
		t.translateArea(decl)
		t.reviewArea(decl)
	case "place-self":
		t.translatePlaceSelf(decl)
	}
	return false
}

// The properties of the draft.
const (
	msRows       = "-ms-grid-rows"
	msColumns    = "-ms-grid-columns"
	msRow        = "-ms-grid-row"
	msColumn     = "-ms-grid-column"
	msRowSpan    = "-ms-grid-row-span"
	msColumnSpan = "-ms-grid-column-span"
)

// addCopy puts a copy of decl before it, under another name and value.
func (t *Translator) addCopy(decl css.Node, name, value string) {
	t.host.Insert(copyOf(decl, name, value), decl.InsertBefore)
}

func copyOf(decl css.Node, name, value string) css.Node {
	clone := decl.Clone()
	clone.SetName(name)
	clone.SetValue(value)
	return clone
}

// Package grid translates grid layout into the "-ms-grid" draft that Internet
// Explorer and the first versions of Edge implement.
package grid

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/warning"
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
	warning.Sink
	// GridMode returns the mode at a node, by the options and control comments.
	GridMode(n css.Node) Mode
	// Disabled reports whether a control comment turns prefixing off at a node.
	Disabled(n css.Node) bool
}

// Translator translates the grids of one sheet.
type Translator struct {
	sheet *css.Sheet
	host  Host
}

// New returns a Translator for a sheet.
func New(sheet *css.Sheet, host Host) *Translator {
	return &Translator{sheet: sheet, host: host}
}

// Review warns of what Internet Explorer cannot do with a declaration, and
// reports whether it may still get prefixes.
func (t *Translator) Review(decl css.Node) bool { return true }

// Translate adds the old form of a grid declaration, and reports whether the
// declaration is now to be indented as one that has a prefixed copy.
func (t *Translator) Translate(decl css.Node) bool { return false }

// PlaceAreas gives each "grid-area" that names an area its lines.
func (t *Translator) PlaceAreas() {}

package grid

import (
	"cmp"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// block is what a translation needs to know of the neighbours of a declaration.
// It is gathered once, so that a long block takes linear time.
type block struct {
	// isGrid says that the block itself declares a grid container.
	isGrid bool
	// firstAreas and lastAreas are the "grid-template-areas" of its own that
	// may be translated.
	firstAreas, lastAreas css.Node
	// rowOwner is the last such declaration of the block or of one around it,
	// which decides its "-ms-grid-rows". It is set once ownerKnown is.
	rowOwner   css.Node
	ownerKnown bool
	// indent is the least indentation of its children, or -1. Templates do not
	// count, nor do their copies or the lines of a named area, which the first run
	// would not have seen.
	indent int

	// As in Autoprefixer, these take nested blocks into account.
	gap                   gap
	lastGap               css.Node
	rowStart, columnStart css.Node
	hasRows, hasColumns   bool

	// These say what the Translator has done with the block.
	templated, areaReviewed bool
}

func (t *Translator) block(n css.Node) *block {
	b := t.blocks[n]
	if b != nil {
		return b
	}
	b = &block{indent: -1}
	placing := n.First().Is(msRow) && n.Declares("grid-area")
	for child := range n.Children() {
		if child.HasBlock() {
			b.include(t.block(child))
		} else if child.Kind() == css.Decl {
			b.read(child)
		}
		if child.Is("grid-template-areas") && !t.host.Disabled(child) {
			b.firstAreas, b.lastAreas = cmp.Or(b.firstAreas, child), child
		}
		if placing = placing && isCleared(child.Key()) && !strings.HasSuffix(child.Key(), "-align"); placing || isTemplate(child) || isOldTrackList(child) {
			continue
		}
		if indent, ok := indentation(child); ok && (b.indent < 0 || len(indent) < b.indent) {
			b.indent = len(indent)
		}
	}
	if t.blocks == nil {
		t.blocks = map[css.Node]*block{}
	}
	t.blocks[n] = b
	return b
}

func (b *block) read(decl css.Node) {
	key := decl.Key()
	switch {
	case isGap(key):
		b.gap.override(readGap(key, decl.Value()))
		b.lastGap = decl
	case key == "grid-row-start":
		b.rowStart = decl
	case key == "grid-column-start":
		b.columnStart = decl
	case key == "grid-template-rows":
		b.hasRows = true
	case strings.Contains(key, "grid-template-columns"), strings.Contains(key, "grid-template-rows"):
		b.hasColumns = true
	}
	b.isGrid = b.isGrid ||
		key == "display" && strings.Contains(css.Mask(decl.Value()), "grid") ||
		strings.HasPrefix(key, "grid-template") ||
		strings.HasPrefix(key, "grid-") && isGap(key)
}

func (b *block) include(nested *block) {
	if nested.lastGap.Exists() {
		b.gap.override(nested.gap)
		b.lastGap = nested.lastGap
	}
	if nested.rowStart.Exists() {
		b.rowStart = nested.rowStart
	}
	if nested.columnStart.Exists() {
		b.columnStart = nested.columnStart
	}
	b.hasRows = b.hasRows || nested.hasRows
	b.hasColumns = b.hasColumns || nested.hasColumns
}

func (t *Translator) rowOwner(n css.Node) css.Node {
	b := t.block(n)
	if !b.ownerKnown {
		b.rowOwner, b.ownerKnown = b.lastAreas, true
		if parent := n.Parent(); parent.Exists() && parent.Kind() != css.Root {
			if outer := t.rowOwner(parent); b.rowOwner.Precedes(outer) {
				b.rowOwner = outer
			}
		}
	}
	return b.rowOwner
}

func isTemplate(n css.Node) bool { return n.Is("grid-template") || n.Is("grid-template-areas") }

func hasTemplate(block css.Node) bool {
	return block.Declares("grid-template") || block.Declares("grid-template-areas")
}

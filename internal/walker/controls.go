package walker

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

// controls answers what the control comments of a sheet mean for a node. A
// comment governs its whole block, wherever in it it stands.
type controls struct {
	sink    *walker
	topGrid grid.Mode
	// present holds what the comments of the sheet say. Most say nothing.
	present directive
}

// directive is a set of things that control comments can say.
type directive uint8

const (
	sayOn directive = 1 << iota
	sayOff
	sayIgnoreNext
	sayIgnoreWarning
	sayGridOff
	sayGridOn
	sayAutoplace

	saySwitch = sayOn | sayOff
	sayGrid   = sayGridOff | sayGridOn | sayAutoplace
)

// directiveOf reads a control comment by the words that follow its colon.
func directiveOf(n css.Node) (said directive) {
	const tool = "autoprefixer"
	if n.Kind() != css.Comment || !css.ContainsFold(n.Value(), tool) {
		return 0
	}
	for _, rest := range strings.Split(css.Lower(n.Value()), tool)[1:] {
		subject, rest, _ := strings.Cut(rest, ":")
		first, rest := cutWord(rest)
		second, rest := cutWord(rest)
		third, _ := cutWord(rest)
		switch aboutGrids := css.TrimSpace(subject) == "grid"; {
		case aboutGrids && first == "off":
			said |= sayGridOff
		case aboutGrids && (first == "on" || first == "no-autoplace"):
			said |= sayGridOn
		case aboutGrids && first == "autoplace":
			said |= sayAutoplace
		case subject != "":
		case first == "on" && said&saySwitch == 0:
			said |= sayOn
		case first == "off" && said&saySwitch == 0:
			said |= sayOff
		case first == "ignore" && second == "next" && third == "warning":
			said |= sayIgnoreWarning
		case first == "ignore" && second == "next":
			said |= sayIgnoreNext
		}
	}
	return said
}

func cutWord(text string) (word, rest string) {
	text = css.TrimSpace(text)
	end := 0
	for end < len(text) && css.IsNameByte(text[end]) {
		end++
	}
	return text[:end], text[end:]
}

// readControls settles what the comments mean before any node moves.
func (c *controls) readControls(sheet *css.Sheet, adds, removes bool) {
	for comment := range sheet.Comments() {
		said := directiveOf(comment)
		if next := comment.Next(); said&sayIgnoreNext != 0 && next.Exists() {
			next.Mark(ignored | knownOff)
			// "grid-template-areas" writes this copy even of an ignored declaration.
			if next.Is("-ms-grid-rows") && next.Next().Is("grid-template-rows") && isUnderAreas(next) {
				next.Next().Mark(ignored | knownOff)
			}
		}
		c.present |= said
	}
	if c.present&(saySwitch|sayGrid) == 0 || !adds && !removes {
		return
	}
	// A block's comments are read, and so warned of, only if they govern something.
	for i := range sheet.Len() {
		n := sheet.At(i)
		if n.Kind() == css.Decl || n.Kind() == css.Rule {
			c.Disabled(n)
		}
		if n.Kind() == css.Decl && adds {
			c.GridMode(n)
		}
	}
}

func isUnderAreas(n css.Node) bool {
	for n = n.Parent(); n.Exists() && !n.Declares("grid-template-areas"); {
		n = n.Parent()
	}
	return n.Exists()
}

// firstDirective returns the first of the wanted directives in a block, and
// warns of each further one.
func (c *controls) firstDirective(block css.Node, wanted directive) (first directive) {
	if c.present&wanted == 0 {
		return 0
	}
	for child := range block.Children() {
		if said := directiveOf(child) & wanted; first == 0 {
			first = said
		} else if said != 0 {
			c.sink.Warn(child, diag.DuplicateControl,
				"this control comment has no effect, since the first one governs the whole block; move it into a block of its own")
		}
	}
	return first
}

// Disabled reports whether a comment turns prefixing off at a node.
func (c *controls) Disabled(n css.Node) bool {
	if c.present&(saySwitch|sayIgnoreNext) == 0 || !n.Exists() {
		return false
	}
	if !n.Has(knownOn | knownOff) {
		// "ignore next" is about a block's own head, and turns on what is in it.
		said := c.firstDirective(n, saySwitch)
		if said == sayOff || said == 0 && c.Disabled(n.Parent()) && !n.Parent().Has(ignored) {
			n.Mark(knownOff)
		} else {
			n.Mark(knownOn)
		}
	}
	return n.Has(knownOff)
}

func (c *controls) mayUseGrids() bool { return c.topGrid != grid.Off || c.present&sayGrid != 0 }

// GridMode returns how much of a grid is translated at a node.
func (c *controls) GridMode(n css.Node) grid.Mode {
	if !c.mayUseGrids() || !n.Exists() {
		return grid.Off
	}
	if !n.Has(knownGrid) {
		n.Mark([...]css.Marks{
			grid.Off: knownGrid, grid.NoAutoplace: knownGrid | gridOn, grid.Autoplace: knownGrid | gridAutoplace,
		}[c.findGridMode(n)])
	}
	switch {
	case n.Has(gridAutoplace):
		return grid.Autoplace
	case n.Has(gridOn):
		return grid.NoAutoplace
	}
	return grid.Off
}

func (c *controls) findGridMode(n css.Node) grid.Mode {
	switch said := c.firstDirective(n, sayGrid); {
	case n.Is("@supports") && testsAutoGrid(css.Mask(n.Value())):
		return grid.Off
	case said&sayAutoplace != 0:
		return grid.Autoplace
	case said&sayGridOn != 0:
		return grid.NoAutoplace
	case said != 0:
		return grid.Off
	case n.Kind() == css.Root:
		return c.topGrid
	}
	if outer := c.GridMode(n.Parent()); !n.Parent().Has(ignored) {
		return outer
	}
	return grid.Off
}

// testsAutoGrid picks a condition that is written to keep old grids out.
func testsAutoGrid(condition string) bool {
	return strings.Contains(condition, "grid") && strings.Contains(condition, "auto")
}

// silenced reports whether n follows "ignore next warning", its copies aside.
func (c *controls) silenced(n css.Node) bool {
	if c.present&sayIgnoreWarning == 0 {
		return false
	}
	n = n.Prev()
	for i := 0; i < groupReach && n.Kind() == css.Decl && isPrefixed(n); i++ {
		n = n.Prev()
	}
	return directiveOf(n)&sayIgnoreWarning != 0
}

func isPrefixed(decl css.Node) bool {
	vendor, _ := prefix.Cut(decl.Name())
	return vendor != "" || hasPrefixedValue(decl)
}

func hasPrefixedValue(decl css.Node) bool {
	return prefix.In(decl.Value()) != prefix.None && prefix.In(css.Mask(decl.Value())) != prefix.None
}

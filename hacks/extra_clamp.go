package hacks

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// clampInBox writes -webkit-line-clamp with what it needs to work: a vertical
// box that hides the lines left over.
func clampInBox(d Decl, p prefix.Prefix) []Copy {
	clamp, box := Copy{p.String() + d.Name, d.Text}, d.Block.surveyBox()
	switch {
	case box.conflicts || d.Block.node.DeclaresValue(clamp.Name, clamp.Value):
		return nil
	case d.is("none") || d.isGlobalKeyword() || isCall(d.Text, "var"):
		// These may mean no clamp, so they must not change the layout.
		return []Copy{clamp}
	case !isLineCount(d.Masked):
		return nil
	case d.Block.InKeyframes:
		return []Copy{clamp}
	}
	var copies []Copy
	if !box.clips {
		copies = append(copies, Copy{"overflow", "hidden"})
	}
	if !box.displays {
		copies = append(copies, Copy{"display", "-webkit-box"})
	}
	if !box.orients {
		copies = append(copies, Copy{"-webkit-box-orient", "vertical"})
	}
	box.clips, box.displays, box.orients = true, true, true
	return append(copies, clamp)
}

func isLineCount(value string) bool {
	digits := strings.TrimLeft(strings.TrimPrefix(value, "+"), "0")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

func isCall(value, name string) bool {
	parts := css.Split(value)
	return len(parts) == 1 && parts[0].IsCall(name)
}

// clampBox is how much of the box for a clamp a block has.
type clampBox struct {
	surveyed                 bool
	clips, displays, orients bool
	// conflicts is whether the author has asked for another layout.
	conflicts bool
}

func (b *Block) surveyBox() *clampBox {
	box := &b.box
	if box.surveyed {
		return box
	}
	box.surveyed = true
	for decl := range b.node.Children() {
		box.read(decl)
	}
	// A nested at-rule styles the same element as the rule around it.
	for n := b.node; n.Kind() == css.AtRule; n = n.Parent() {
		var outer clampBox
		for _, name := range [...]string{"display", "overflow", "overflow-y", "-webkit-box-orient"} {
			outer.read(n.Parent().Find(name))
		}
		box.conflicts, box.clips = box.conflicts || outer.conflicts, box.clips || outer.clips
	}
	return box
}

func (box *clampBox) read(decl css.Node) {
	if decl.Kind() != css.Decl {
		return
	}
	fits := true
	switch value := css.Lower(decl.Value()); decl.Key() {
	case "display":
		box.displays, fits = true, value == "-webkit-box" || value == "-webkit-inline-box"
	case "-webkit-box-orient":
		box.orients, fits = true, value == "vertical"
	case "overflow", "overflow-x", "overflow-y", "overflow-block", "overflow-inline":
		box.clips, fits = true, !strings.Contains(value, "visible")
	}
	box.conflicts = box.conflicts || !fits
}

package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// clampInBox writes -webkit-line-clamp, after what the block lacks of its box:
// "overflow: hidden; display: -webkit-box; -webkit-box-orient: vertical".
func clampInBox(d Decl, p prefix.Prefix) []Copy {
	clamp, box := Copy{p.String() + d.Name, d.Text}, d.Block.surveyBox()
	switch {
	case box.conflicts || d.Block.node.DeclaresValue(clamp.Name, clamp.Value):
		return nil
	case d.undoesClamp() || isComputed(d.Text):
		// These may mean no clamp, so they must not change the layout.
		return []Copy{clamp}
	case !isLineCount(d.Masked):
		return nil
	case box.settled || d.Block.inKeyframes:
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
	box.settled = true
	return append(copies, clamp)
}

func (d Decl) undoesClamp() bool { return d.is("none") || d.isGlobalKeyword() }

func isLineCount(value string) bool {
	digits := strings.TrimLeft(strings.TrimPrefix(value, "+"), "0")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// isComputed reports whether a value is one function, or one variable of SCSS or Less.
func isComputed(value string) bool {
	parts := css.Split(value)
	return len(parts) == 1 && (parts[0].Kind == css.Call || parts[0].Kind == css.Word && strings.ContainsAny(value, "$@"))
}

// clampBox is how much of the box for a clamp a block has.
type clampBox struct {
	surveyed                 bool
	clips, displays, orients bool
	// conflicts is whether the block asks for another layout.
	conflicts bool
	// settled is whether the layout is not ours to add to: it is written already,
	// or may come from a mixin or from the rule around the block.
	settled bool
}

func (b *Block) surveyBox() *clampBox {
	box := &b.box
	if box.surveyed {
		return box
	}
	box.surveyed = true
	for child := range b.node.Children() {
		box.read(child)
	}
	for n := b.node; stylesParent(n); n = n.Parent() {
		var outer clampBox
		for _, name := range [...]string{"display", "overflow", "overflow-y", "-webkit-box-orient"} {
			outer.read(n.Parent().Find(name))
		}
		box.settled = box.settled || outer.displays || outer.conflicts
		box.clips = box.clips || outer.clips
	}
	return box
}

// stylesParent reports whether a nested block may style the same element as the
// rule around it, as "@media" and "&:hover" do.
func stylesParent(block css.Node) bool {
	if block.Kind() != css.Rule {
		return block.Kind() == css.AtRule
	}
	return slices.ContainsFunc(css.Commas(block.Value()), func(selector string) bool {
		compounds := css.Fields(selector)
		return len(compounds) > 0 && strings.Contains(compounds[len(compounds)-1], "&") &&
			!strings.Contains(selector, "&-") && !strings.Contains(selector, "&_") // SCSS makes a new class of these
	})
}

func (box *clampBox) read(n css.Node) {
	if n.Kind() != css.Decl {
		isMixin := n.Kind() == css.AtRule && !n.HasBlock() || n.Kind() == css.Verbatim && n.Name() == ""
		box.settled = box.settled || isMixin
		return
	}
	fits := true
	switch value := css.Lower(n.Value()); n.Key() {
	case "display":
		box.displays, fits = true, value == "-webkit-box" || value == "-webkit-inline-box"
	case "-webkit-box-orient":
		box.orients, fits = true, value == "vertical"
	case "overflow", "overflow-x", "overflow-y", "overflow-block", "overflow-inline":
		box.clips, fits = true, !strings.Contains(value, "visible")
	case "line-clamp":
		box.settled = box.settled || Decl{Masked: value}.undoesClamp()
	case "composes":
		box.settled = true
	}
	box.conflicts = box.conflicts || !fits
}

package walker

import (
	"math"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

var oldBoxCopy = Guard{
	Name:     "old-box-copy",
	Reason:   "a copy for the 2009 draft of flexbox is not written where it may reach a `display: -webkit-box`, as in a line clamp",
	Example:  ".title { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2 } .row { flex-direction: row }",
	Browsers: "android 4",
	on:       addProperty,
	check:    (*walker).sparesOldBoxes,
}

// boxCopies is what the guard old-box-copy knows of a sheet.
type boxCopies struct {
	// subjects are those of the old boxes, with the ones that the extra option adds.
	subjects subjects
	// last is the offset of the last box that may beat the display of a rule above it.
	last int
	// warned is whether the sheet has had its one warning.
	warned bool
	// meets holds the answer of subjects for each block that has asked.
	meets map[css.Node]bool
}

func (w *walker) sparesOldBoxes(e *edit) bool {
	_, name := prefix.Cut(e.name)
	if e.prefix != prefix.Webkit2009 && e.prefix != prefix.Moz || !strings.HasPrefix(name, "box-") || strings.HasPrefix(e.feature, "box-") {
		return true
	}
	boxes, known, block := w.oldBoxes(), w.findBoxCopies(), e.node.Parent()
	switch {
	case name == "box-flex" || name == "box-ordinal-group":
		// These act on the children of a box, which any selector may match.
		if !boxes.layout {
			return true
		}
	case !boxes.layout && !boxes.unoriented && isAsInClamp(name, e.value):
		return true
	case boxes.blocks[block.Offset()].isLive, w.plan.Extra && block.Declares("line-clamp") && !block.Declares("display"):
		return false // No browser lays this rule out as flexbox, so none misses the copy.
	case block.Declares("display") && (block.Offset() > known.last || name == "box-orient" && !boxes.unoriented), !known.mayMeet(block):
		return true // A rule with its own display undoes the boxes above it, and those below it set their own axis.
	}
	if !known.warned {
		known.warned = true
		w.conflict(e, `the file also has a "display: -webkit-box", so move that to another file, or leave out the draft with --flexbox no-2009`)
	}
	return false
}

// isAsInClamp picks the values that the box of a line clamp has anyway.
func isAsInClamp(name, value string) bool {
	switch name + ": " + css.Lower(value) {
	case "box-orient: vertical", "box-direction: normal", "box-pack: start", "box-align: stretch":
		return true
	}
	return false
}

func (w *walker) findBoxCopies() *boxCopies {
	if w.boxCopies != nil {
		return w.boxCopies
	}
	w.boxCopies = &boxCopies{last: -1, meets: map[css.Node]bool{}}
	for _, old := range w.oldBoxes().blocks {
		box := old.block
		if !old.isLive {
			continue
		}
		w.boxCopies.subjects.add(box)
		if winner(box, "display").Important() || strings.Contains(box.Value(), "#") {
			w.boxCopies.last = math.MaxInt
		} else if !strings.HasSuffix(box.Value(), clampBoxEnd) {
			w.boxCopies.last = max(w.boxCopies.last, box.Offset())
		}
	}
	if w.plan.Extra {
		for decl := range marked(w.root, forProperties) {
			if decl.Is("line-clamp") && decl.Parent().Find("line-clamp") == decl {
				w.boxCopies.subjects.add(decl.Parent())
			}
		}
	}
	return w.boxCopies
}

func (b *boxCopies) mayMeet(block css.Node) bool {
	if b.subjects.all == nil {
		return false
	}
	meets, known := b.meets[block]
	if !known {
		meets = b.subjects.meet(block)
		b.meets[block] = meets
	}
	return meets
}

package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// oldBoxes tells of the rules in which "display: -webkit-box" is the last word.
// Current browsers still lay those out by the "-webkit-box-*" properties, which
// may come from any other rule.
type oldBoxes struct {
	// any is whether the sheet has such a rule.
	any bool
	// layout is whether one is there for flexbox, rather than to clamp lines.
	layout bool
	// unoriented is whether one leaves "-webkit-box-orient" to another rule.
	unoriented bool
	// blocks holds each block with that value by its offset, which the copies of a rule share.
	blocks map[int]oldBox
}

type oldBox struct {
	block css.Node
	// isLive is whether the value is the last word there.
	isLive bool
}

func (w *walker) oldBoxes() *oldBoxes {
	if w.boxes != nil {
		return w.boxes
	}
	w.boxes = &oldBoxes{blocks: map[int]oldBox{}}
	for decl := range w.notable(forOldBoxes) {
		if isFallbackForFlex(decl) {
			continue
		}
		block := decl.Parent()
		if _, seen := w.boxes.blocks[block.Offset()]; seen || !decl.Is("display") || isForOldBrowsers(decl) || !isOldBox(decl.Value()) {
			continue
		}
		isLive := isOldBox(winner(block, "display").Value())
		if w.boxes.blocks[block.Offset()] = (oldBox{block, isLive}); isLive {
			w.boxes.any = true
			w.boxes.layout = w.boxes.layout || !isClampBox(block)
			w.boxes.unoriented = w.boxes.unoriented || !block.Declares("-webkit-box-orient")
		}
	}
	return w.boxes
}

// isFallbackForFlex picks the usual "display: -webkit-box", which "display: flex" follows.
func isFallbackForFlex(decl css.Node) bool {
	return isFallbackFor(decl, "display", "flex", "inline-flex")
}

// isFallbackFor reports whether a run of one property leads from decl to one of some keywords.
func isFallbackFor(decl css.Node, property string, keywords ...string) bool {
	for n, i := decl.Next(), 0; n.Name() == property && i < prefix.Count; n, i = n.Next(), i+1 {
		if slices.Contains(keywords, n.Value()) {
			return isAsImportant(n, decl) && !n.HasHack()
		}
	}
	return false
}

func isOldBox(display string) bool {
	value := css.TrimSpace(display)
	return css.EqualFold(value, "-webkit-box") || css.EqualFold(value, "-webkit-inline-box")
}

// winner returns the declaration of a property that counts in a block, for a
// current browser: the last important one, or else the last.
func winner(block css.Node, key string) css.Node {
	found := block.Find(key)
	for n := found; n.Exists(); n = n.Next() {
		if n != found && n.Is(key) && isAsImportant(n, found) && !isForOldBrowsers(n) {
			found = n
		}
	}
	return found
}

func isAsImportant(decl, as css.Node) bool { return decl.Important() || !as.Important() }

// isForOldBrowsers picks the declarations that every current browser drops, as
// it does "*zoom: 1", "width: 0\9" and "display: -ms-flexbox".
func isForOldBrowsers(decl css.Node) bool {
	value := css.TrimSpace(decl.Value())
	return decl.HasHack() ||
		strings.HasSuffix(value, `\9`) || strings.HasSuffix(value, `\0`) ||
		css.HasPrefixFold(value, "-ms-") || css.HasPrefixFold(value, "-o-") ||
		decl.Is("display") && (css.HasPrefixFold(value, "-moz-") || css.EqualFold(value, "box") || css.EqualFold(value, "flexbox"))
}

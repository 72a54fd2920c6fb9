package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

var liveDeclaration = Guard{
	Name:     "live-declaration",
	Reason:   "a prefixed declaration stays unless a standard one overrides it: as important, and with a value that the targets accept",
	Example:  "a { -webkit-transform: scale(2) !important; transform: scale(2) }",
	Browsers: "chrome 130",
	on:       staleProperty | staleValue,
	check:    (*walker).isOverridden,
}

var liveOldBox = Guard{
	Name:     "live-old-box",
	Reason:   "a `-webkit-box-*` property stays while some rule of the file ends in `display: -webkit-box`",
	Example:  ".row { display: -webkit-box } .cell { -webkit-box-flex: 1; flex: 1 }",
	Browsers: "chrome 130",
	on:       staleProperty,
	check:    (*walker).isOutsideOldBox,
}

// isRead reports whether any current engine reads a vendor's prefix.
func isRead(p prefix.Prefix) bool { return p.Vendor() == prefix.Webkit || p.Vendor() == prefix.Moz }

// isUnread reports whether every current engine drops a declaration.
func isUnread(decl css.Node) bool {
	text, name := prefix.Cut(decl.Key())
	return text != "" && !isRead(prefix.Parse(text)) || text == "-moz-" && isGoneFromFirefox(name) || isForOldBrowsers(decl)
}

// isGoneFromFirefox picks the properties that Firefox no longer reads with its prefix.
func isGoneFromFirefox(name string) bool {
	return name == "box-shadow" || strings.HasPrefix(name, "border-radius") || strings.HasPrefix(name, "background-") ||
		strings.HasPrefix(name, "column") || strings.HasPrefix(name, "text-decoration") || name == "text-align-last"
}

func (w *walker) isOverridden(e *edit) bool {
	decl := e.node
	if !isRead(e.prefix) && e.prefix != prefix.None || isBoxProperty(decl) || hasTwinBelow(e) || isUnread(decl) {
		return true
	}
	for _, name := range w.overriders(decl) {
		for _, twin := range w.twinsOf(decl.Parent(), name) {
			if overrides(twin, decl) && w.accepts(twin.Key(), twin.Value(), decl.Value(), e) || repeats(decl, twin) {
				return true
			}
		}
	}
	return false
}

// hasTwinBelow reports whether the standard declaration of the group has the
// same value, but for its prefixes.
func hasTwinBelow(e *edit) bool {
	decl := e.node
	_, rest := prefix.Cut(decl.Key())
	for n, i := decl.Next(), 0; n.Exists() && i < prefix.Count; n, i = n.Next(), i+1 {
		if !n.Is(rest) {
			continue
		}
		old, value := decl.Value(), n.Value()
		if isRespelled(old, value, e.prefix.String()) {
			isAlias := old == value && e.reason == staleProperty && !hasOwnGrammar(rest) && rest != "transform"
			return overrides(n, decl) && !isUnknownToChrome(rest) && (isAlias && !n.HasHack() || isStandard(n) && !isSplitBackground(n))
		}
	}
	return false
}

// hasOwnGrammar picks the properties whose prefixed name reads values that the standard one drops.
func hasOwnGrammar(key string) bool {
	return key == "perspective" || strings.HasPrefix(key, "mask") || strings.HasPrefix(key, "background-")
}

// overrides reports whether a declaration beats another in the same block.
func overrides(twin, decl css.Node) bool {
	if twin.Important() != decl.Important() {
		// In keyframes, browsers drop what is important.
		return twin.Important() != css.HasSuffixFold(decl.Parent().Parent().Name(), "keyframes")
	}
	return twin.Offset() > decl.Offset()
}

// repeats picks the second of "flex-flow: column; -webkit-flex-flow: column".
func repeats(decl, twin css.Node) bool {
	return twin == decl.Prev() && twin.Value() == decl.Value() && isAsImportant(twin, decl) && strings.HasSuffix(decl.Key(), twin.Key())
}

// overriders returns the properties that set all that a declaration sets. For
// "-webkit-flex-grow" they are itself, "flex-grow" and "flex".
func (w *walker) overriders(decl css.Node) []string {
	key := decl.Key()
	_, rest := prefix.Cut(key)
	names := []string{rest}
	if family := w.family(decl); family != nil {
		names = append(append(names, family.Name), family.Hack.Aliases...)
	}
	if hasPrefixedValue(decl) {
		return append(slices.Compact(names), key)
	}
	return slices.DeleteFunc(slices.Compact(names), isUnknownToChrome)
}

// isUnknownToChrome picks the names that Chrome reads only with a prefix.
func isUnknownToChrome(name string) bool {
	return name == "color-adjust" || name == "mask-position-x" || name == "mask-position-y"
}

// blockTwins remembers, for one block, the declarations that may override others.
type blockTwins struct {
	block  css.Node
	byName map[string][]css.Node
}

// twinsOf returns the last few standard declarations of a property in a block.
func (w *walker) twinsOf(block css.Node, name string) []css.Node {
	if !block.Declares(name) {
		return nil
	}
	if w.twins.byName == nil {
		w.twins.byName = map[string][]css.Node{}
	}
	if w.twins.block != block {
		w.twins.block = block
		clear(w.twins.byName)
	}
	twins, known := w.twins.byName[name]
	if !known {
		const most = 4
		block.FindFunc(name, func(n css.Node) bool {
			if isStandard(n) && !isSplitBackground(n) {
				twins = append(twins[max(0, len(twins)+1-most):], n)
			}
			return false
		})
		w.twins.byName[name] = twins
	}
	return twins
}

// isBoxProperty picks the flexbox draft of 2009, whose properties are no aliases.
func isBoxProperty(decl css.Node) bool {
	switch _, rest := prefix.Cut(decl.Key()); rest {
	case "box-orient", "box-direction", "box-pack", "box-align", "box-flex", "box-ordinal-group":
		return true
	}
	return false
}

func (w *walker) isOutsideOldBox(e *edit) bool {
	if !isRead(e.prefix) || !strings.Contains(e.spelling, "-box-") || !w.oldBoxes().any || !isBoxProperty(e.node) {
		return true
	}
	boxes, block := w.oldBoxes(), e.node.Parent()
	_, rest := prefix.Cut(e.node.Key())
	switch {
	case rest == "box-flex" || rest == "box-ordinal-group":
		return !boxes.layout
	case boxes.blocks[block.Offset()].isLive:
		return false
	case rest == "box-orient":
		// A rule with its own display is no old box, unless a clamp relies on it.
		return block.Declares("display") && !boxes.unoriented
	}
	// WebKit packs and aligns the lines of a clamp too.
	return block.Declares("display") || !boxes.layout && (isAsInClamp(rest, e.node.Value()) || !w.findBoxCopies().mayMeet(block))
}

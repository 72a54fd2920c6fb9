package walker

import (
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// isPlainCopy picks the removals that every guard allows: "-webkit-x: y" above
// "x: y", what no current engine reads, and the old flexbox of a sheet that does
// not use it. Most removals are those, and asking each guard would slow an old
// sheet by a sixth.
func (w *walker) isPlainCopy(e *edit) bool {
	switch {
	case e.reason&(staleProperty|staleValue) == 0 || w.source != nil || w.opts.NoGuards:
		return false
	case e.prefix == prefix.MS || e.prefix == prefix.O:
		return w.isNoNeededExtra(e)
	case e.reason == staleValue:
		return e.node.Name() == "display" && isFallbackForFlex(e.node)
	case w.isAlias(e):
		return isRepeatedBelow(e.node, e.feature)
	}
	return e.prefix == prefix.Webkit && isBoxName(e.spelling[len("-webkit-"):]) && !w.oldBoxes().any && w.isNoNeededExtra(e)
}

// isAlias reports whether every current engine takes a prefixed property for the standard one.
func (w *walker) isAlias(e *edit) bool {
	known := &w.aliases[len(e.spelling)%len(w.aliases)]
	if *known == e.spelling {
		return true
	}
	if e.spelling[len(e.prefix.String()):] != e.feature || isUnknownToChrome(e.feature) || hasOwnGrammar(e.feature) || !w.isNoNeededExtra(e) {
		return false
	}
	*known = e.spelling
	return true
}

// isRepeatedBelow reports whether the standard property follows with the same value.
func isRepeatedBelow(decl css.Node, property string) bool {
	twin := decl.Next()
	for i := 0; twin.Name() != property; i++ {
		if twin = twin.Next(); i == prefix.Count {
			return false
		}
	}
	return decl.SaysTheSame(twin) && !hasHack(twin) && (property != "transform" || !hasBarePerspective(decl.Value()))
}

// hasBarePerspective picks "perspective(500)", which only the prefixed "transform"
// takes. Few other functions have a "v".
func hasBarePerspective(transform string) bool {
	return (strings.IndexByte(transform, 'v') >= 0 || strings.IndexByte(transform, 'V') >= 0) && hacks.HasBareDistance("transform", css.Mask(transform))
}

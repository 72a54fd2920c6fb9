package walker

import (
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Most of what an old sheet loses is plainly dead. Asking each guard about that would
// slow such a sheet by a sixth, so these tests come first. They must pick nothing that
// a guard would keep.

// alias is a prefixed property as it is written. If feature is set, it is stale, and
// every current engine takes it for that property.
type alias struct {
	spelling, feature string
	prefix            prefix.Prefix
}

// removePlainCopy removes "-webkit-x: y" above "x: y", and reports whether it did.
func (w *walker) removePlainCopy(decl css.Node, s *sweep) bool {
	name := decl.Name()
	if len(name) < len("-moz-a") || name[0] != '-' || w.source != nil {
		return false
	}
	a := &w.aliases[css.HashName(name)%uint32(len(w.aliases))]
	if a.spelling != name {
		*a = w.aliasOf(decl)
	}
	if a.feature == "" || !isRepeatedBelow(decl, a.feature) {
		return false
	}
	w.removeDeclaration(edit{reason: staleProperty, isDead: true, node: decl, feature: a.feature, spelling: name, prefix: a.prefix}, s)
	return true
}

func (w *walker) aliasOf(decl css.Node) alias {
	e := edit{reason: staleProperty, feature: w.familyName(decl), spelling: decl.Name(), prefix: prefix.Of(decl.Name())}
	if feature, ok := strings.CutPrefix(e.spelling, e.prefix.String()); ok && feature == e.feature && isRead(e.prefix) &&
		!isUnknownToChrome(feature) && !hasOwnGrammar(feature) && w.plan.IsStale(e.spelling) && (w.opts.NoGuards || w.isNoNeededExtra(&e)) {
		return alias{e.spelling, feature, e.prefix}
	}
	return alias{spelling: e.spelling}
}

// isRepeatedBelow reports whether the prefixed forms of a property end in the
// standard one, with the value of decl.
func isRepeatedBelow(decl css.Node, property string) bool {
	twin := decl.Next()
	for i := 0; twin.Name() != property; i++ {
		if _, rest := prefix.Cut(twin.Name()); rest != property || i == prefix.Count {
			return false
		}
		twin = twin.Next()
	}
	return decl.SaysTheSame(twin) && !twin.HasHack() && (property != "transform" || !hasBarePerspective(decl.Value()))
}

// hasBarePerspective picks "perspective(500)", which only the prefixed "transform"
// takes. Few other functions have a "v".
func hasBarePerspective(transform string) bool {
	return (strings.IndexByte(transform, 'v') >= 0 || strings.IndexByte(transform, 'V') >= 0) && hacks.HasBareDistance("transform", css.Mask(transform))
}

// isPlainlyDead picks the other removals that every guard allows: what no current engine
// reads, a keyword above its standard form, and the old flexbox of a sheet that does not use it.
func (w *walker) isPlainlyDead(e *edit) bool {
	switch {
	case e.reason&(staleProperty|staleValue) == 0 || w.source != nil || w.opts.NoGuards:
		return false
	case e.prefix == prefix.MS || e.prefix == prefix.O:
		return w.isNoNeededExtra(e)
	case e.reason == staleProperty:
		return e.prefix == prefix.Webkit && isBoxProperty(e.node) && !w.oldBoxes().any && w.isNoNeededExtra(e)
	}
	switch e.node.Name() {
	case "display":
		return isFallbackForFlex(e.node)
	case "position", "cursor":
		return e.node.Value() == e.spelling && isFallbackFor(e.node, e.node.Name(), e.feature) && w.isNoNeededExtra(e)
	}
	return false
}

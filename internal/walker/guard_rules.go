package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

var liveRule = Guard{
	Name:     "live-rule",
	Reason:   "a prefixed rule stays unless a later standard rule sets all that it sets",
	Example:  "::-webkit-file-upload-button { cursor: pointer } ::file-selector-button { color: red }",
	Browsers: "chrome 130",
	on:       staleSelector,
	check:    (*walker).isCoveredRule,
}

var ownPrefixedRule = Guard{
	Name:     "own-prefixed-rule",
	Reason:   "a prefixed rule that lacks some properties of the standard one is the author's own, and does not count as its copy",
	Example:  "::-webkit-input-placeholder { line-height: 1 } ::placeholder { color: navy }",
	Browsers: "chrome 50",
}

func (w *walker) isCoveredRule(e *edit) bool {
	// The selectors of a list mostly share their twin.
	var last css.Node
	var lastFits bool
	fits := func(twin css.Node) bool {
		if twin != last {
			last, lastFits = twin, w.isReadAlike(twin, e.node) && w.covers(twin, e.node, e)
		}
		return lastFits
	}
	if e.twin.Exists() && fits(e.twin) {
		return true
	}
	items := css.Commas(e.node.Value())
	return slices.ContainsFunc(items, isDroppedSelector) ||
		!slices.ContainsFunc(items, func(item string) bool { return !matchesNothing(item) && !w.hasTwin(item, e, fits) })
}

// isDroppedSelector picks one for which every current engine drops the rule.
func isDroppedSelector(item string) bool {
	if prefix.In(item)&^prefix.Webkit == prefix.None {
		return false
	}
	for p := range selector.Read(item).Pseudos() {
		if !p.Forgiven && (p.Vendor != prefix.None && !isRead(p.Vendor) || p.Name == ":-moz-placeholder-shown") {
			return true
		}
	}
	return false
}

// neverMatches is a spelling that Firefox still parses, but matches nothing with.
const neverMatches = ":-moz-placeholder"

func matchesNothing(item string) bool {
	if prefix.In(item)&prefix.Moz == 0 {
		return false
	}
	for p := range selector.Read(item).Pseudos() {
		if p.Name == neverMatches && p.Depth == 0 {
			return true
		}
	}
	return false
}

// isReadAlike reports whether a twin has no pseudo that would make an engine drop
// it and keep the rule, as "::placeholder, ::-ms-clear" has.
func (w *walker) isReadAlike(twin, rule css.Node) bool {
	if !strings.Contains(twin.Value(), ",") {
		return true
	}
	own, seen := selector.Read(rule.Value()), map[string]bool{}
	for p := range selector.Read(twin.Value()).Pseudos() {
		if p.Forgiven || p.IsAlwaysValid() || seen[p.Name] {
			continue
		}
		if !own.Has(p.Name) && w.isForeign(p, prefix.None) {
			return false
		}
		seen[p.Name] = true
	}
	return true
}

// covers reports whether a block sets all that another does. Given the edit that
// would remove the other, the values count too. Copies count for nothing, since
// a run adds and removes them in both blocks.
func (w *walker) covers(twin, block css.Node, removal *edit) bool {
	cursor := twin.First()
	for n := range block.Children() {
		switch {
		case n.Kind() == css.Comment, n.Kind() == css.Decl && hasEqual(twin, n), w.isCopyIn(block, n):
		case n.Kind() == css.Decl:
			if !w.coversDeclaration(twin, n, removal) {
				return false
			}
		default:
			for cursor.Exists() && !isSameHead(cursor, n) {
				cursor = cursor.Next()
			}
			if !cursor.Exists() || !w.covers(cursor, n, removal) {
				return false
			}
			cursor = cursor.Next()
		}
	}
	return true
}

// isSameHead overlooks the prefixes that conditions gain and lose.
func isSameHead(a, b css.Node) bool {
	return a.Kind() == b.Kind() && a.Key() == b.Key() && (selector.Canonical(a.Value()) == selector.Canonical(b.Value()) ||
		(a.Is("@supports") || asksForResolution(a) && asksForResolution(b)) && prefix.In(a.Value())|prefix.In(b.Value()) != prefix.None)
}

// isCopyIn reports whether a node may be there only as a copy of another in its block.
func (w *walker) isCopyIn(block, n css.Node) bool {
	switch n.Kind() {
	case css.Rule:
		return strings.Contains(n.Value(), ":-") && n.Next().Kind() == css.Rule || n.First().Is("-ms-grid-row")
	case css.AtRule:
		return strings.HasPrefix(n.Name(), "@-") || n.First().First().Is("-ms-grid-row")
	case css.Decl:
		return isUnread(n) || isBoxProperty(n) && !w.oldBoxes().any || n.Is("overflow") && block.Declares("line-clamp") ||
			slices.ContainsFunc(w.overriders(n), func(name string) bool { return !n.Is(name) && block.Declares(name) }) && isNoMoreImportant(n)
	}
	return false
}

// isNoMoreImportant reports whether a standard declaration near a prefixed one is as important.
func isNoMoreImportant(decl css.Node) bool {
	if !decl.Important() {
		return true
	}
	for n, i := decl.Next(), 0; n.Exists() && i < copyReach; n, i = n.Next(), i+1 {
		if n.Important() && !isPrefixed(n) {
			return true
		}
	}
	return false
}

func hasEqual(block, decl css.Node) bool {
	return block.DeclaresLike(decl.Key(), decl.Value(), func(n css.Node) bool { return n.Value() == decl.Value() && isAsImportant(n, decl) })
}

func (w *walker) coversDeclaration(twin, decl css.Node, removal *edit) bool {
	key := decl.Key()
	if removal == nil {
		return twin.Declares(key) || isPrefixed(decl) || twin.Declares("-webkit-"+key) || twin.Declares("-moz-"+key)
	}
	for _, name := range append(w.overriders(decl), key) {
		for _, n := range w.twinsOf(twin, name) {
			if isAsImportant(n, decl) && w.accepts(name, n.Value(), decl.Value(), removal) {
				return true
			}
		}
	}
	return false
}

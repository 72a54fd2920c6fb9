package lint

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// copyReach is how many nodes to each side of a rule are taken for its prefixed
// copies, and how many prefixed names of each. It keeps the search linear.
const copyReach = 8

// withoutCopies returns the gaps of a selector or an at-rule, less the targets that
// read a prefixed copy beside it.
func (l *Linter) withoutCopies(n css.Node, gaps []compat.Gap) []compat.Gap {
	// No vendor had a prefix for nesting, which is a gap in every rule of some sheets.
	if len(gaps) == 0 || len(gaps) == 1 && gaps[0].Feature.Key == nesting {
		return gaps
	}
	gaps = l.copyOf(gaps)
	for _, step := range [...]func(css.Node) css.Node{css.Node.Prev, css.Node.Next} {
		for i, other := 0, step(n); i < copyReach && other.Exists(); i, other = i+1, step(other) {
			for _, spelled := range prefixedNames(other) {
				vendor, _ := prefix.Cut(spelled)
				for j, gap := range gaps {
					if spells(spelled, gap.Feature) || renames(other, n, gap.Feature) {
						gaps[j].Lacking = gap.Lacking.Without(l.checker.ReadersWithPrefix(gap.Feature, vendor))
					}
				}
			}
		}
	}
	return gaps
}

// prefixedNames returns the name of an at-rule, or those of the pseudos of a rule,
// if they have a prefix.
func prefixedNames(n css.Node) (names []string) {
	if n.Kind() == css.AtRule && strings.HasPrefix(n.Name(), "@-") {
		return []string{n.Key()[1:]}
	}
	if n.Kind() != css.Rule || !n.HasColon() || !strings.Contains(n.Value(), ":-") {
		return nil
	}
	for _, rest := range strings.Split(css.MaskSelector(n.Value()), ":-")[1:] {
		if name := "-" + rest[:css.NameEnd(rest, 0)]; prefix.Of(name) != prefix.None && len(names) < copyReach && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// renames reports whether other is the copy of a rule in which a pseudo has another name.
func renames(other, rule css.Node, pseudo browserdata.Compat) bool {
	name := ":" + strings.TrimPrefix(pseudo.Key, "selectors.")
	// The copy of a list may leave out the selectors that need no prefix.
	return other.Offset() == rule.Offset() && strings.Count(other.Value(), ",") == strings.Count(rule.Value(), ",") &&
		css.ContainsFold(rule.Value(), name) && !css.ContainsFold(other.Value(), name)
}

// spells reports whether a prefixed name, such as "-ms-input-placeholder" or
// "-moz-full-screen", is a vendor's name for a feature.
func spells(name string, feature browserdata.Compat) bool {
	_, standard, _ := strings.Cut(feature.Key, ".")
	isAlias := func(s browserdata.Spelling) bool { return strings.Trim(s.Alias, ":()") == name }
	return strings.HasSuffix(name, "-"+standard) || !feature.Readers(isAlias).IsEmpty()
}

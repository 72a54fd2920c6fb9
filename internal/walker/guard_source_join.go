package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
)

// joinsOthers picks a declaration that is not one declaration once it is compiled:
// "flex: 1 { basis: 0 }" in SCSS, and "box-shadow+: a" or an item of a map in Less.
func (s *source) joinsOthers(decl css.Node) bool {
	_, merge := cutMerge(decl.Name())
	return decl.Kind() == css.Decl && (decl.HasBlock() || merge != "" || s.sideEffects().IsList(decl.Parent()))
}

// cutMerge takes the "+" or "+_" of Less off the name of a property.
func cutMerge(name string) (property, merge string) {
	if property, merges := strings.CutSuffix(strings.TrimSuffix(name, "_"), "+"); merges {
		return property, name[len(property):]
	}
	return name, ""
}

// warnOfJoined names the prefixes of the properties that no pass sees, since only the
// compiler spells them out: "transform+: …" in Less, and "mask: { image: … }" in SCSS.
func (w *walker) warnOfJoined() {
	s := w.source
	if w.opts.NoAdd || s.sheet.Dialect() == css.CSS {
		return
	}
	for n := range s.sheet.Root().Descendants() {
		name, merge := cutMerge(n.Name())
		block := n.Parent()
		if s.sheet.Dialect() == css.SCSS && block.HoldsProperties() {
			name, block = block.Name()+"-"+name, block.Parent()
		} else if merge == "" {
			continue
		}
		if p := w.plan.Property(name); p != nil && !p.Hack.Grid && !w.Disabled(n) && (!w.opts.NoFlexbox || !isFlexboxProperty(p.Name)) {
			missing := slices.DeleteFunc(w.oldForms(p, n, block), func(old string) bool { return block.Declares(old + merge) })
			s.goWithout(n, missing, diag.UnknownValue, "the compiler joins it with other declarations")
		}
	}
}

// oldForms returns the prefixed names and values that decl would get as the property p of block.
func (w *walker) oldForms(p *plan.Property, decl, block css.Node) (forms []string) {
	around := hacks.NewBlock(block, false)
	d := view(decl, &around)
	if d.Name = p.Name; p.Hack.Skip == nil || !p.Hack.Skip(d) {
		for _, with := range p.Add {
			if old := p.Spell(with); old != "" && !p.Hack.Spelling(with).Omit {
				forms = append(forms, old)
			}
		}
	}
	terms := w.source.sheet.Terms(decl.Value())
	for v := range w.plan.AddedValues(p.Family) {
		if slices.ContainsFunc(terms, func(t css.Term) bool { return css.EqualFold(t.Text, v.Name) }) {
			for _, with := range v.Add {
				forms = append(forms, v.Spell(with))
			}
		}
	}
	return forms
}

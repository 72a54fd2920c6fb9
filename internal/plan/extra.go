package plan

import (
	"slices"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// gap holds the prefixes that MDN's data has for a name that Autoprefixer knows:
// those that the targets need, and those that any browser did.
type gap struct {
	kind          needs.Kind
	name          string
	wanted, known prefix.Set
}

// Gaps holds the gaps of a plan.
type Gaps struct {
	// Vendors are those that some gap wants.
	Vendors prefix.Set
	// byLength goes by the names, since every removal asks for one.
	byLength [32][]gap
}

// findGaps leaves out those that no target needs, unless the extra option is to remove them.
func (p *Plan) findGaps() *Gaps {
	found := new(Gaps)
	for i := range needs.Gaps {
		feature := &needs.Gaps[i]
		if wanted, known := feature.Prefixes(&p.Targets); wanted != prefix.None || p.Extra {
			found.Vendors |= wanted
			for _, name := range feature.Names {
				same := &found.byLength[len(name)%len(found.byLength)]
				*same = append(*same, gap{feature.Kind, name, wanted, known & prefix.Vendors})
			}
		}
	}
	return found
}

// Wanted returns the prefixes that the extra option would add to a name that
// Autoprefixer knows.
func (t *Gaps) Wanted(kind needs.Kind, name string) prefix.Set { return t.of(kind, name).wanted }

func (t *Gaps) of(kind needs.Kind, name string) gap {
	for _, g := range t.byLength[len(name)%len(t.byLength)] {
		if g.name == name && g.kind == kind {
			return g
		}
	}
	return gap{}
}

// fillGap returns the prefixes of a name, with those that it lacks.
func (p *Plan) fillGap(kind needs.Kind, name string, usual Prefixes) Prefixes {
	if !p.Extra {
		return usual
	}
	more := p.Gaps().of(kind, name)
	wanted := more.wanted
	for _, each := range usual.Add {
		wanted |= each
		more.known &^= each.Vendor()
	}
	p.Adds = p.Adds || wanted != prefix.None
	return Prefixes{Add: slices.Collect(wanted.All()), Stale: (usual.Stale | more.known) &^ wanted}
}

// addExtras enters the features that Autoprefixer does not know.
func (p *Plan) addExtras() {
	for i := range needs.Extras {
		feature := &needs.Extras[i]
		wanted, known := feature.Prefixes(&p.Targets)
		p.Adds = p.Adds || wanted != prefix.None
		prefixes := Prefixes{Add: slices.Collect(wanted.All()), Stale: known &^ wanted}
		for _, name := range feature.Names {
			switch feature.Kind {
			case needs.Property:
				p.properties.addExtra(name, prefixes)
			case needs.Value:
				p.addValue(name, feature.In, prefixes)
			case needs.Selector:
				s := Selector{name, prefixes, spellOnce(hacks.ExtraSelectorNamed(name), known)}
				if p.Selectors = append(p.Selectors, s); wanted != prefix.None {
					p.AddedSelectors = append(p.AddedSelectors, &s)
				}
			}
		}
	}
}

func (t *propertyTable) addExtra(name string, prefixes Prefixes) {
	p, hack := t.intern(name), hacks.ExtraPropertyNamed(name)
	if len(prefixes.Add) > 0 {
		p.Extra = &Property{Name: name, Hack: hack, Add: prefixes.adjusted(hack.Vendors).Add}
	}
	// Copies that come in several declarations cannot be told from the author's own.
	if hack.Splits || hack.NeedsBox {
		return
	}
	for stale := range prefixes.Stale.All() {
		if spelling := hack.Spelling(stale); stale != prefix.Bare || spelling.Bare {
			old := t.intern(spelling.Rename(name))
			old.Family, old.Stale = p, old.Stale|stale
		}
	}
}

func (p *Plan) valueHack(name string) *hacks.Value {
	if p.Extra {
		return hacks.ExtraValueNamed(name)
	}
	return hacks.ValueNamed(name)
}

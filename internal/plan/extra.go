package plan

import (
	"slices"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// gaps holds the prefixes that the targets need beyond those of Autoprefixer, for
// the names that it knows.
type gaps map[gap]prefix.Set

type gap struct {
	kind needs.Kind
	name string
}

func findGaps(key *Key) gaps {
	if !key.Extra {
		return nil
	}
	found := gaps{}
	for i := range needs.Gaps {
		feature := &needs.Gaps[i]
		if wanted, _ := feature.Prefixes(&key.Targets); wanted != prefix.None {
			for _, name := range feature.Names {
				found[gap{feature.Kind, name}] |= wanted
			}
		}
	}
	return found
}

// fill returns the prefixes of a name, with those that it lacks.
func (g gaps) fill(kind needs.Kind, name string, p Prefixes) Prefixes {
	wanted := g[gap{kind, name}]
	if wanted == prefix.None {
		return p
	}
	for _, each := range p.Add {
		wanted |= each
	}
	return Prefixes{Add: slices.Collect(wanted.All()), Stale: p.Stale &^ wanted}
}

// addExtras enters the features that Autoprefixer does not know. None is ever stale.
func (p *Plan) addExtras(targets *needs.Targets) {
	for i := range needs.Extras {
		feature := &needs.Extras[i]
		wanted, _ := feature.Prefixes(targets)
		if wanted == prefix.None {
			continue
		}
		p.Adds = true
		prefixes := Prefixes{Add: slices.Collect(wanted.All())}
		for _, name := range feature.Names {
			switch feature.Kind {
			case needs.Property:
				hack := hacks.ExtraPropertyNamed(name)
				p.properties.intern(name).Extra = &Property{Name: name, Hack: hack, Add: prefixes.adjusted(hack.Vendors).Add}
			case needs.Value:
				p.addValue(name, feature.In, prefixes)
			case needs.Selector:
				spellings := spellOnce(hacks.ExtraSelectorNamed(name), wanted)
				p.AddedSelectors = append(p.AddedSelectors, &Selector{name, prefixes, spellings})
			}
		}
	}
}

func (p *Plan) valueHack(name string) *hacks.Value {
	if p.Extra {
		return hacks.ExtraValueNamed(name)
	}
	return hacks.ValueNamed(name)
}

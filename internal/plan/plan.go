// Package plan joins who needs a prefix with how it is spelled, and compiles
// both into look-up tables for one set of targets.
package plan

import (
	"slices"
	"sync"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Key is all that a [Plan] depends on.
type Key struct {
	Targets browserdata.Versions
	// No2009 leaves out WebKit's first draft of flexbox.
	No2009 bool
	// Extra adds [needs.Extras] and [needs.Gaps].
	Extra bool
}

// Plan says what to add and what to remove. It does not change once it is made.
type Plan struct {
	properties propertyTable
	// Gaps reads MDN's data when it is first called.
	Gaps func() *Gaps
	// Checkers judge CSS for the targets.
	Checkers compat.Pool
	// needing holds the answers of [Plan.Needing], by their question.
	needing sync.Map
	// BareNames are the properties that may gain or lose a prefix, in their name or
	// their value, when their own name has none.
	BareNames css.NameSet
	// Anywhere holds the values that are prefixed in every property.
	Anywhere  Values
	Selectors []Selector
	// AddedSelectors are those that get a prefix, in the order of their copies.
	AddedSelectors []*Selector

	Keyframes, Viewport, Resolution Prefixes

	// Adds is whether anything at all gets a prefix.
	Adds bool
	Key
	// ForSupports is the plan for the targets that understand @supports. It has no
	// extras, since their copies do not test for the same as the original.
	ForSupports func() *Plan
	// ForNone is the plan for no targets, in which every prefix is stale.
	ForNone func() *Plan
}

// Prefixes are those of one feature.
type Prefixes struct {
	// Add is in the order of the copies.
	Add []prefix.Prefix
	// Stale are the ones that the targets do not need.
	Stale prefix.Set
}

// Selector is a pseudo-class or pseudo-element.
type Selector struct {
	Name string
	Prefixes
	// Spellings returns its name for every vendor, wanted or not.
	Spellings func() []Spelling
}

// Spelling is a name as it is written with one prefix.
type Spelling struct {
	Prefix prefix.Prefix
	Name   string
}

// Spell returns the selector as it is written for p.
func (s *Selector) Spell(p prefix.Prefix) string {
	spellings := s.Spellings()
	return spellings[slices.IndexFunc(spellings, func(c Spelling) bool { return c.Prefix == p })].Name
}

// spellOnce puts off spelling a selector until a stylesheet has need of it.
func spellOnce(hack hacks.Selector, prefixes prefix.Set) func() []Spelling {
	return sync.OnceValue(func() (spellings []Spelling) {
		for each := range prefixes.All() {
			if spelled := hack.Spell(each); spelled != "" {
				spellings = append(spellings, Spelling{each, spelled})
			}
		}
		return spellings
	})
}

// usualSelectors is room for the selectors of a plan without extras.
const usualSelectors = 16

// New compiles a plan.
func New(key Key) *Plan {
	p := &Plan{
		Key:       key,
		Checkers:  compat.Pool{Targets: key.Targets},
		Selectors: make([]Selector, 0, usualSelectors),
		ForSupports: sync.OnceValue(func() *Plan {
			narrowed := key
			narrowed.Extra = false
			narrowed.Targets = key.Targets.Supporting("css-featurequeries")
			return New(narrowed)
		}),
		ForNone: sync.OnceValue(func() *Plan { return New(Key{}) }),
	}
	p.properties.addHacks()
	p.Gaps = sync.OnceValue(p.findGaps)
	for i := range needs.Features {
		feature := &needs.Features[i]
		wanted, known := feature.Prefixes(&key.Targets)
		if key.No2009 {
			wanted &^= prefix.Webkit2009
		}
		p.Adds = p.Adds || wanted != prefix.None
		prefixes := Prefixes{Add: slices.Collect(wanted.All()), Stale: known &^ wanted}
		for _, name := range feature.Names {
			p.add(feature, name, p.fillGap(feature.Kind, name, prefixes))
		}
	}
	for i := range p.Selectors {
		if s := &p.Selectors[i]; len(s.Add) > 0 {
			p.AddedSelectors = append(p.AddedSelectors, s)
		}
	}
	if key.Extra {
		p.addExtras()
	}
	p.BareNames = p.findBareNames()
	return p
}

// StartsSelector reports whether text starts with a selector that gets a prefix.
func (p *Plan) StartsSelector(text string) bool {
	for _, s := range p.AddedSelectors {
		if css.HasPrefixFold(text, s.Name) {
			return true
		}
	}
	return false
}

// WritesSelector reports whether any selector's copy has this spelling, which
// may be stale for another: ":-moz-placeholder" stands for two.
func (p *Plan) WritesSelector(spelled string) bool {
	for _, s := range p.AddedSelectors {
		for _, with := range s.Add {
			if s.Spell(with) == spelled {
				return true
			}
		}
	}
	return false
}

func (p *Plan) add(feature *needs.Feature, name string, prefixes Prefixes) {
	switch {
	case feature.Kind == needs.Property:
		p.properties.addFeature(name, prefixes)
	case feature.Kind == needs.Value:
		p.addValue(name, feature.In, prefixes)
	case feature.Kind == needs.Selector:
		p.addSelector(name, prefixes)
	case name == "@keyframes":
		p.Keyframes = prefixes
	case name == "@viewport":
		p.Viewport = prefixes
	case name == "@resolution":
		p.Resolution = prefixes
	}
}

// adjusted applies a hack's choice of vendors to those that are added.
func (p Prefixes) adjusted(vendors func([]prefix.Prefix) []prefix.Prefix) Prefixes {
	if vendors != nil && len(p.Add) > 0 {
		p.Add = vendors(slices.Clone(p.Add))
	}
	return p
}

func (p *Plan) addSelector(name string, prefixes Prefixes) {
	hack := hacks.SelectorNamed(name)
	spellings := spellOnce(hack, prefix.Vendors|prefix.Dialects)
	p.Selectors = append(p.Selectors, Selector{name, prefixes.adjusted(hack.Vendors), spellings})
}

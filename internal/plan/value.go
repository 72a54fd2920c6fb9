package plan

import (
	"iter"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Value is a keyword or function.
type Value struct {
	Name    string
	Letters css.Letters
	Hack    *hacks.Value
	Prefixes
	spellings spellings
}

// Spell returns the name as it is written for a prefix.
func (v *Value) Spell(with prefix.Prefix) string { return v.spellings.of(v.Hack, v.Name, with) }

// Values are the keywords and functions of a property.
type Values struct {
	// Add holds those that get a prefix, and Stale those that may lose one.
	Add, Stale []*Value
}

// StaleIn returns a stale prefix with which a masked value has v, or None.
func (v *Value) StaleIn(masked string) prefix.Prefix {
	for p := range v.Stale.All() {
		if v.Hack.HasPrefixed(masked, v.Name, p) {
			return p
		}
	}
	return prefix.None
}

// AddedValues yields the values that get a prefix in a property, which may be
// nil, in the order of their copies.
func (p *Plan) AddedValues(in *Property) iter.Seq[*Value] {
	return p.values(in, func(v *Values) []*Value { return v.Add })
}

// StaleValues yields the values that may lose a prefix in a property.
func (p *Plan) StaleValues(in *Property) iter.Seq[*Value] {
	return p.values(in, func(v *Values) []*Value { return v.Stale })
}

func (p *Plan) values(in *Property, pick func(*Values) []*Value) iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, values := range [...]*Values{&p.Anywhere, in.Values()} {
			if values == nil {
				return
			}
			for _, v := range pick(values) {
				if !yield(v) {
					return
				}
			}
		}
	}
}

func (p *Plan) addValue(name string, properties []string, prefixes Prefixes) {
	hack := p.valueHack(name)
	value := &Value{Name: name, Letters: css.LettersOf(name), Hack: hack, Prefixes: prefixes.adjusted(hack.Vendors)}
	for _, property := range properties {
		values := &p.Anywhere
		if property != needs.AnyProperty {
			values = p.properties.intern(property).ownValues()
		}
		if len(value.Add) > 0 {
			values.Add = append(values.Add, value)
		}
		if value.Stale != prefix.None {
			values.Stale = append(values.Stale, value)
		}
	}
}

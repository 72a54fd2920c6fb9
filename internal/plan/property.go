package plan

import (
	"iter"
	"slices"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Property is all that a plan knows about a name, less any prefix.
type Property struct {
	Name string
	// Family is the standard property that this one counts as when neighbouring
	// declarations are grouped. Most are their own.
	Family *Property
	Hack   *hacks.Property
	// Add holds the prefixes that a declaration of the bare name gets.
	Add []prefix.Prefix
	// Stale holds the vendors with whose prefix the name is no longer needed.
	Stale prefix.Set
	// Extra, if set, holds the Hack and Add of the copies that only the extra
	// option writes. They are kept apart, so that no other pass sees them.
	Extra *Property

	// Number is its place in the plan, from 1 on.
	Number int
	// next is the following name in its bucket of the table.
	next      *Property
	values    *Values
	spellings spellings
}

var regularProperty hacks.Property

// Values returns the keywords and functions that are prefixed in the property,
// besides [Plan.Anywhere], or nil.
func (p *Property) Values() *Values {
	if p == nil {
		return nil
	}
	return p.values
}

func (p *Property) ownValues() *Values {
	if p.values == nil {
		p.values = new(Values)
	}
	return p.values
}

// Spell returns the name as it is written for a prefix, or "" if that dialect
// has no one name for it.
func (p *Property) Spell(with prefix.Prefix) string {
	return p.spellings.of(p.Hack, p.Name, with)
}

// Property finds a name without a prefix, in any letter case, or returns nil.
func (p *Plan) Property(name string) *Property { return p.properties.find(name) }

// Numbered returns the property with a [Property.Number].
func (p *Plan) Numbered(number int) *Property { return p.properties.all[number-1] }

// findBareNames returns the names for [Plan.BareNames].
func (p *Plan) findBareNames() (names css.NameSet) {
	for _, each := range p.properties.all {
		if len(each.Add) > 0 || each.Extra != nil || each.Stale&prefix.Bare != 0 || each.Family.values != nil {
			names.Add(each.Name)
		}
	}
	return names
}

// IsStale reports whether a name, with its prefix, is no longer needed.
func (p *Plan) IsStale(name string) bool {
	text, rest := prefix.Cut(name)
	property, vendor := p.Property(rest), prefix.Bare
	if text != "" {
		vendor = prefix.Parse(text)
	}
	return property != nil && property.Stale&vendor != 0
}

// Family returns the name under which a declaration is grouped with its
// neighbours: that of the standard property, in lower case.
func (p *Plan) Family(name string) string {
	_, rest := prefix.Cut(name)
	if property := p.Property(rest); property != nil {
		return property.Family.Name
	}
	return css.Key(rest)
}

// propertyTable is a hash table that many declarations are looked up in. Unlike
// a map it reads only a few bytes of a name, in any letter case, and most names
// that are not in it meet an empty bucket.
type propertyTable struct {
	buckets [css.NameHashes]*Property
	all     []*Property
}

func (t *propertyTable) find(name string) *Property {
	if len(name) < 2 {
		return nil
	}
	p := t.buckets[css.HashName(name)]
	for p != nil && p.Name != name && !css.EqualFold(name, p.Name) {
		p = p.next
	}
	return p
}

// intern finds a name, and adds it if it is new.
func (t *propertyTable) intern(name string) *Property {
	p := t.find(name)
	if p == nil {
		bucket := &t.buckets[css.HashName(name)]
		p = &Property{Name: name, Hack: &regularProperty, next: *bucket}
		t.all = append(t.all, p)
		p.Family, p.Number, *bucket = p, len(t.all), p
	}
	return p
}

// addHacks enters the irregular names, and puts each in its family.
func (t *propertyTable) addHacks() {
	for hack := range hacks.Properties() {
		for _, name := range hack.Names {
			p := t.intern(name)
			p.Hack = hack
			if hack.Canonical != "" {
				p.Family = t.intern(hack.Canonical)
			}
			for _, alias := range hack.Aliases {
				t.intern(alias).Family = p.Family
			}
			for i := range hack.As {
				for old := range t.written(name, &hack.As[i]) {
					old.Family = p.Family
				}
			}
		}
	}
}

// written yields the names that a spelling writes for a standard one.
func (t *propertyTable) written(name string, s *hacks.Spelling) iter.Seq[*Property] {
	return func(yield func(*Property) bool) {
		if len(s.Writes) == 0 {
			yield(t.intern(s.Rename(name)))
		}
		for _, old := range s.Writes {
			if !yield(t.intern(old)) {
				return
			}
		}
	}
}

func (t *propertyTable) addFeature(name string, prefixes Prefixes) {
	p := t.intern(name)
	p.Add = prefixes.adjusted(p.Hack.Vendors).Add
	if p.Hack.KeepsBothWebkits && slices.ContainsFunc(p.Add, func(w prefix.Prefix) bool { return w.Vendor() == prefix.Webkit }) {
		prefixes.Stale &^= prefix.Webkit | prefix.Webkit2009
	}
	for stale := range prefixes.Stale.All() {
		spelling, vendor := p.Hack.Spelling(stale), stale.Vendor()
		if spelling.Bare {
			vendor = prefix.Bare
		}
		if stale == stale.Vendor() || spelling.Name != "" || len(spelling.Writes) > 0 {
			for old := range t.written(name, spelling) {
				old.Stale |= vendor
			}
		}
	}
}

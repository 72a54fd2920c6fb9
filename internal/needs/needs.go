// Package needs says which browsers need a prefix for which feature of CSS. It
// reads that from the browser data; package hacks knows how each is spelled.
package needs

import (
	"iter"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Kind is the part of a stylesheet in which a feature stands.
type Kind uint8

// The kinds of feature.
const (
	Property Kind = iota
	Value
	Selector
	AtRule
)

// AnyProperty stands for every property, as the only item of [Feature.In].
const AnyProperty = "*"

// Feature is a group of names that the same browsers need prefixed.
type Feature struct {
	Kind  Kind
	Names []string
	// In lists the properties in which a value is prefixed.
	In []string
	// Mistakes are prefixes that people write though no browser read them.
	// They are removed like outdated ones.
	Mistakes prefix.Set

	from []source
}

// source picks browser versions from a table of caniuse.com, or from a feature
// in MDN's data.
type source struct {
	table, mdn string
	// when says which entries mean a prefix. If nil, those marked as prefixed do.
	when func(browserdata.Support) bool
	// only, if set, narrows the versions. It must answer alike for a whole run
	// of the table, unless split is set.
	only  func(browserdata.Version) bool
	split bool
	// dialect replaces the prefix of those versions whose vendor it belongs to.
	dialect prefix.Set
}

// Need says that a stretch of versions of one browser needs one prefix.
type Need struct {
	// The versions are those from First up to, but not including, End.
	First, End browserdata.Version
	Prefix     prefix.Prefix
}

// Needs yields every need for the feature, in no set order.
func (f *Feature) Needs() iter.Seq[Need] {
	return func(yield func(Need) bool) {
		for i := range f.from {
			if !f.from[i].needs(yield) {
				return
			}
		}
	}
}

func (s *source) needs(yield func(Need) bool) bool {
	if s.mdn != "" {
		return s.mdnNeeds(yield)
	}
	table, _ := browserdata.LookupFeature(s.table)
	for run := range table.Runs() {
		if s.when == nil && run.Support&x == 0 || s.when != nil && !s.when(run.Support) {
			continue
		}
		need := Need{run.First, run.End, s.prefixOf(run.First)}
		for ; need.First < run.End; need.First = need.End {
			if s.split {
				need.End = need.First + 1
			}
			if (s.only == nil || s.only(need.First)) && !yield(need) {
				return false
			}
		}
	}
	return true
}

// mdnNeeds yields the versions that, by MDN's data, read only an alias.
func (s *source) mdnNeeds(yield func(Need) bool) bool {
	feature, _ := browserdata.LookupMDN(s.mdn)
	for run := range feature.Runs() {
		vendor := prefix.Of(strings.TrimLeft(run.Alias, ":"))
		if vendor == prefix.None {
			vendor = prefix.Bare
		}
		if (s.only == nil || s.only(run.First)) && !yield(Need{run.First, run.End, vendor}) {
			return false
		}
	}
	return true
}

func (s *source) prefixOf(v browserdata.Version) prefix.Prefix {
	vendor := prefix.Parse(v.Prefix())
	for dialect := range s.dialect.All() {
		if dialect.Vendor() == vendor {
			return dialect
		}
	}
	return vendor
}

// Prefixes returns the prefixes that the targets need for the feature, and
// those that any browser ever did or that people write by mistake.
func (f *Feature) Prefixes(targets *browserdata.Versions) (wanted, known prefix.Set) {
	known = f.Mistakes
	for need := range f.Needs() {
		known |= need.Prefix | need.Prefix.Vendor()
		if wanted&need.Prefix == 0 && targets.HasAny(need.First, need.End) {
			wanted |= need.Prefix
		}
	}
	return wanted, known
}

// Needing returns the versions that need one of some prefixes for the feature.
func (f *Feature) Needing(prefixes prefix.Set) (versions browserdata.Versions) {
	for need := range f.Needs() {
		if need.Prefix&prefixes != 0 {
			versions.AddRun(need.First, need.End)
		}
	}
	return versions
}

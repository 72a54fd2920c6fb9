package compat

import (
	"iter"
	"math/bits"

	"github.com/goprefix/goprefix/browserdata"
)

// Versions is a set of browser versions. The targets of a plan convert to it.
type Versions [(browserdata.NumVersions + 63) / 64]uint64

// Has reports whether a version is in the set.
func (s Versions) Has(v browserdata.Version) bool { return s[v/64]&(1<<(v%64)) != 0 }

// Add puts a version in the set.
func (s *Versions) Add(v browserdata.Version) { s[v/64] |= 1 << (v % 64) }

// IsEmpty reports whether the set has no version.
func (s Versions) IsEmpty() bool { return s == Versions{} }

// Or returns the versions that are in either set.
func (s Versions) Or(other Versions) Versions {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

// And returns the versions that are in both sets.
func (s Versions) And(other Versions) Versions {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

// Without returns the versions of s that are not in other.
func (s Versions) Without(other Versions) Versions {
	for i := range s {
		s[i] &^= other[i]
	}
	return s
}

// All yields the versions by browser, and from oldest to newest.
func (s Versions) All() iter.Seq[browserdata.Version] {
	return func(yield func(browserdata.Version) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(browserdata.Version(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// OfVendor returns the versions of s whose own prefix is text, such as "-moz-".
func (s Versions) OfVendor(text string) (own Versions) {
	for v := range s.All() {
		if v.Prefix() == text {
			own.Add(v)
		}
	}
	return own
}

// OfBrowser returns the versions of s that are of one browser, such as "safari".
func (s Versions) OfBrowser(name string) Versions {
	var all Versions
	agent, _ := browserdata.LookupAgent(name)
	all.addRun(agent.First, agent.End)
	return s.And(all)
}

func (s *Versions) addRun(first, end browserdata.Version) {
	for v := first; v < end; v += 64 - v%64 {
		s[v/64] |= (1<<min(end-v, 64) - 1) << (v % 64)
	}
}

// Tracked returns the versions of s whose browser MDN has data for.
func (s Versions) Tracked() Versions {
	// Every such browser has the class selector.
	class, _ := browserdata.LookupCompat("selectors.class")
	return s.And(Readers(class, func(browserdata.CompatRun) bool { return true }))
}

// Readers returns the versions that read a feature in a way that counts.
func Readers(feature browserdata.Compat, counts func(browserdata.CompatRun) bool) (readers Versions) {
	for run := range feature.Runs() {
		if counts(run) {
			readers.addRun(run.First, run.End)
		}
	}
	return readers
}

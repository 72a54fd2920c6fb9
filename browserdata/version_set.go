package browserdata

import (
	"iter"
	"math/bits"
	"strings"
)

// Versions is a set of browser versions. It is comparable.
type Versions [(NumVersions + 63) / 64]uint64

// Has reports whether a version is in the set.
func (s Versions) Has(v Version) bool { return s[v/64]&(1<<(v%64)) != 0 }

// Add puts a version in the set.
func (s *Versions) Add(v Version) { s[v/64] |= 1 << (v % 64) }

// AddNamed is Add by the names on caniuse.com. A version that is not listed there,
// such as one of Node.js, needs no prefix and is left out.
func (s *Versions) AddNamed(browser, version string) {
	if v, ok := LookupVersion(browser, version); ok {
		s.Add(v)
	}
}

// HasAny reports whether the set has a version from first up to end.
func (s *Versions) HasAny(first, end Version) bool {
	for v := first; v < end; v += 64 - v%64 {
		if s[v/64]>>(v%64)&(1<<min(end-v, 64)-1) != 0 {
			return true
		}
	}
	return false
}

// IsEmpty reports whether the set has no version.
func (s Versions) IsEmpty() bool {
	var all uint64
	for i := range s {
		all |= s[i]
	}
	return all == 0
}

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
func (s Versions) All() iter.Seq[Version] {
	return func(yield func(Version) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(Version(64*i + bits.TrailingZeros64(word))) {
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
	agent, _ := LookupAgent(name)
	all.AddRun(agent.First, agent.End)
	return s.And(all)
}

// AddRun puts the versions from first up to end in the set.
func (s *Versions) AddRun(first, end Version) {
	if first >= end {
		return
	}
	word, last, bits := first/64, (end-1)/64, ^uint64(0)<<(first%64)
	for ; word < last; word, bits = word+1, ^uint64(0) {
		s[word] |= bits
	}
	s[last] |= bits & (^uint64(0) >> (63 - (end-1)%64))
}

// Supporting returns the versions of s that have a feature of caniuse.com in full.
func (s Versions) Supporting(feature string) Versions {
	var all Versions
	table, _ := LookupFeature(feature)
	for run := range table.Runs() {
		if run.Support&Yes != 0 {
			all.AddRun(run.First, run.End)
		}
	}
	return s.And(all)
}

// String names each browser in the set with its oldest and newest version, as
// in "firefox 48 to 50, ie 11".
func (s Versions) String() string {
	var names []string
	var oldest Version
	for v := range s.All() {
		if len(names) == 0 || versions[v].agent != versions[oldest].agent {
			oldest, names = v, append(names, v.String())
		} else {
			names[len(names)-1] = oldest.String() + " to " + v.Text()
		}
	}
	return strings.Join(names, ", ")
}

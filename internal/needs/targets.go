package needs

import (
	"cmp"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Targets is a set of browser versions. It is comparable.
type Targets [(browserdata.NumVersions + 63) / 64]uint64

// Add puts a version in the set by its names on caniuse.com. One that is not
// listed there, such as a version of Node.js, needs no prefix and is left out.
func (t *Targets) Add(browser, version string) {
	if v, ok := browserdata.LookupVersion(browser, version); ok {
		t.add(v)
	}
}

func (t *Targets) add(v browserdata.Version) { t[v/64] |= 1 << (v % 64) }

// Has reports whether a version is in the set.
func (t *Targets) Has(v browserdata.Version) bool { return t[v/64]&(1<<(v%64)) != 0 }

func (t *Targets) hasAny(first, end browserdata.Version) bool {
	for v := first; v < end; v += 64 - v%64 {
		word := t[v/64] >> (v % 64)
		if end-v < 64 {
			word &= 1<<(end-v) - 1
		}
		if word != 0 {
			return true
		}
	}
	return false
}

// Supporting returns the targets that have a feature of caniuse.com in full.
func (t Targets) Supporting(feature string) Targets {
	var kept Targets
	table, _ := browserdata.LookupFeature(feature)
	for run := range table.Runs() {
		for v := run.First; v < run.End && run.Support&y != 0; v++ {
			if t.Has(v) {
				kept.add(v)
			}
		}
	}
	return kept
}

// And returns the versions that are in both sets.
func (t Targets) And(other Targets) Targets {
	for i := range t {
		t[i] &= other[i]
	}
	return t
}

// Or returns the versions that are in either set.
func (t Targets) Or(other Targets) Targets {
	for i := range t {
		t[i] |= other[i]
	}
	return t
}

// Needing returns the versions that need one of some prefixes for the feature.
func (f *Feature) Needing(prefixes prefix.Set) (versions Targets) {
	for need := range f.Needs() {
		for v := need.First; v < need.End && need.Prefix&prefixes != 0; v++ {
			versions.add(v)
		}
	}
	return versions
}

// String names each browser in the set with its oldest and newest version, as
// in "firefox 48 to 50, ie 11".
func (t Targets) String() string {
	var names []string
	for agent := range browserdata.Agents() {
		var oldest, newest string
		for v := agent.First; v < agent.End; v++ {
			if t.Has(v) {
				oldest, newest = cmp.Or(oldest, v.Text()), v.Text()
			}
		}
		if oldest != newest {
			names = append(names, agent.Name+" "+oldest+" to "+newest)
		} else if oldest != "" {
			names = append(names, agent.Name+" "+oldest)
		}
	}
	return strings.Join(names, ", ")
}

// Without returns the versions that are not in the other set.
func (t Targets) Without(other Targets) Targets {
	for i := range t {
		t[i] &^= other[i]
	}
	return t
}

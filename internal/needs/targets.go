package needs

import "github.com/goprefix/goprefix/browserdata"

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

// WithFeatureQueries returns the targets that understand @supports.
func (t *Targets) WithFeatureQueries() Targets {
	var kept Targets
	table, _ := browserdata.LookupFeature("css-featurequeries")
	for run := range table.Runs() {
		for v := run.First; v < run.End && run.Support&y != 0; v++ {
			if t.Has(v) {
				kept.add(v)
			}
		}
	}
	return kept
}

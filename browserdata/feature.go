package browserdata

import (
	_ "embed" // for the table
	"iter"
)

//go:embed features.bin
var features directory

// Support is what caniuse.com says of one feature in one version, as a set of
// flags and notes. It is 0 where caniuse has no entry.
type Support uint32

// The flags of a [Support], each with its letter on caniuse.com.
const (
	Yes      Support = 1 << iota // y: supported
	Partial                      // a: supported in part
	_                            // n: not supported
	_                            // p: not supported, but there is a polyfill
	_                            // u: support is not known
	Prefixed                     // x: needs a vendor prefix
	Disabled                     // d: behind a flag
)

// Note returns the flag for the feature's note number n, from 1 to 25, which
// caniuse.com writes "#n".
func Note(n int) Support { return Disabled << n }

// Feature is a table of caniuse.com, such as "css-grid".
type Feature struct {
	// Two bytes a run: its length, and its index in supports.
	runs string
}

// Run is a stretch of versions of one browser, with one vendor prefix, that
// support a feature alike.
type Run struct {
	// The run holds the versions from First up to, but not including, End.
	First, End Version
	// Support is that of each version in the run.
	Support Support
}

// LookupFeature finds a feature by its ID in caniuse-lite.
func LookupFeature(id string) (Feature, bool) {
	runs, ok := features.lookup(id)
	return Feature{runs}, ok
}

// FeatureIDs yields the ID of every feature, in order.
func FeatureIDs() iter.Seq[string] { return features.names() }

// Runs yields runs that cover every [Version] once, in order.
func (f Feature) Runs() iter.Seq[Run] {
	return func(yield func(Run) bool) {
		var first Version
		for i := 0; i+1 < len(f.runs); i += 2 {
			end := first + Version(f.runs[i])
			if !yield(Run{first, end, supports[f.runs[i+1]]}) {
				return
			}
			first = end
		}
	}
}

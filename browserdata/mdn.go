package browserdata

import (
	_ "embed" // for the table
	"iter"
)

//go:embed mdn.bin
var mdn directory

// MDNFeature is a feature of CSS that, by MDN's data, some browser has had with
// a prefix or under another name.
type MDNFeature struct {
	// Standard is whether it is on the standards track and not deprecated.
	Standard bool
	// Four bytes a run: two for its first version, its length, and its index in aliases.
	runs string
}

// AliasRun is a stretch of versions of one browser that do not read the
// standard name of a feature, but do read another.
type AliasRun struct {
	// The run holds the versions from First up to, but not including, End.
	First, End Version
	// Alias is a prefix such as "-webkit-", which ends in a hyphen, or a whole name.
	Alias string
}

// LookupMDN finds a feature by its path under "css" in MDN's data, such as
// "properties.text-align.match-parent".
func LookupMDN(path string) (MDNFeature, bool) {
	record, ok := mdn.lookup(path)
	if !ok {
		return MDNFeature{}, false
	}
	return MDNFeature{record[0] != 0, record[1:]}, true
}

// MDNPaths yields the path of every [MDNFeature], in order.
func MDNPaths() iter.Seq[string] { return mdn.names() }

// Runs yields the versions that need an alias, in order. Browsers that MDN does
// not track, such as KaiOS, are in none.
func (f MDNFeature) Runs() iter.Seq[AliasRun] {
	return func(yield func(AliasRun) bool) {
		for b := f.runs; b != ""; b = b[4:] {
			first := Version(b[0]) | Version(b[1])<<8
			if !yield(AliasRun{first, first + Version(b[2]), aliases[b[3]]}) {
				return
			}
		}
	}
}

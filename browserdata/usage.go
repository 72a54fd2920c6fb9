package browserdata

import (
	_ "embed" // for the table
	"iter"
	"slices"
)

// A region is a list of varints. Each holds a share as a whole number of units,
// above a low bit. The share belongs to the version after the previous one,
// unless that bit is set: then a second varint names the version.
//
//go:embed regions.bin
var regions directory

const unitsPerPercent = 1e5

// Share is the percentage of users who have one version.
type Share struct {
	Version Version
	Percent float64
}

// WorldUsage yields the share of each version worldwide. The order is that of
// caniuse-lite, by which Browserslist chooses between equal shares.
func WorldUsage() iter.Seq[Share] { return slices.Values(worldUsage[:]) }

// RegionUsage is like [WorldUsage] for a country such as "US" or a continent
// such as "alt-eu". It leaves out the versions for which the region has no data.
func RegionUsage(code string) (iter.Seq[Share], bool) {
	record, ok := regions.lookup(code)
	return func(yield func(Share) bool) {
		for rest, v := record, 0; rest != ""; v++ {
			var token int
			token, rest = cutVarint(rest)
			if token&1 != 0 {
				v, rest = cutVarint(rest)
			}
			if !yield(Share{Version(v), float64(token>>1) / unitsPerPercent}) {
				return
			}
		}
	}, ok
}

// RegionCodes yields the code of every region, in order.
func RegionCodes() iter.Seq[string] { return regions.names() }

func cutVarint(s string) (n int, rest string) {
	for i := 0; ; i++ {
		n |= int(s[i]&0x7f) << (7 * i)
		if s[i] < 0x80 {
			return n, s[i+1:]
		}
	}
}

package needs

import "github.com/goprefix/goprefix/internal/prefix"

// digest is what the browser data says of one of the [Features]. It is worked
// out ahead of time, since reading all their tables would slow every start.
type digest struct {
	known prefix.Set
	needs []Need
}

// PrefixesAt is a quicker Features[index].Prefixes.
func PrefixesAt(index int, targets *Targets) (wanted, known prefix.Set) {
	d := &digests[index]
	for _, need := range d.needs {
		if targets.hasAny(need.First, need.End) {
			wanted |= need.Prefix
		}
	}
	return wanted, d.known
}

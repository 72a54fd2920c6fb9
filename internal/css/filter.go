package css

// Filter tells the parser which declarations its caller cares about. Most rules
// have none of those, and stay folded.
type Filter struct {
	// The parser picks a declaration if its name is in Properties or has a vendor
	// prefix, or if it calls a function whose last letter is in CallEnds.
	Properties NameSet
	CallEnds   Letters
	// PicksAll makes it pick every declaration.
	PicksAll bool
	// Matters has the last word on a picked declaration.
	Matters func(name, value string, hasCall bool) bool
	// AsksAll gives Matters another job. It sees every declaration, and only decides
	// which blocks stay folded. In the others, what is picked stays so.
	AsksAll bool

	// The parser picks a rule if a pseudo has a vendor prefix, or if its third
	// byte is in PseudoThirds: the "l" of ":placeholder-shown".
	PseudoThirds Letters
}

// matters reports whether some declaration of a run matters. Those before it
// are no longer picked.
func (s *scanner) matters(run []simpleDecl) bool {
	for i := range run {
		d := &run[i]
		if d.flags&notPicked != 0 && !s.filter.AsksAll {
			continue
		}
		// A sheet repeats "display: block" hundreds of times.
		text := s.src[d.name:d.valueEnd]
		if last := &s.passed[HashName(text)%uint32(len(s.passed))]; text != s.src[last.from:last.to] {
			if s.filter.Matters(s.src[d.name:d.nameEnd], s.src[d.value:d.valueEnd], d.flags&hasCall != 0) {
				return true
			}
			*last = span{d.name, d.valueEnd}
		}
		if !s.filter.AsksAll {
			d.flags |= notPicked
		}
	}
	return false
}

// NameSet is a set of names in any letter case. It may seem to have a few more
// than were added.
type NameSet [NameHashes / 64]uint64

// Add puts a name in the set.
func (s *NameSet) Add(name string) {
	hash := HashName(name)
	s[hash/64] |= 1 << (hash % 64)
}

func (s *NameSet) mayHave(name string) bool {
	hash := HashName(name)
	return s[hash/64]>>(hash%64)&1 != 0
}

// NameHashes is above every result of [HashName].
const NameHashes = 1 << nameHashBits

const nameHashBits = 11

// HashName hashes a name of two bytes or more, alike in any letter case. It reads
// only the length and the two bytes at each end.
func HashName(name string) uint32 {
	end := name[len(name)-2:]
	key := uint32(name[0]) | uint32(name[1])<<8 | (uint32(end[0])|uint32(end[1])<<8)<<16
	return (key | 0x20202020 + uint32(len(name))<<5) * 0x9E3779B1 >> (32 - nameHashBits)
}

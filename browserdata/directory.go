package browserdata

import (
	"iter"
	"sort"
)

// directory is an embedded list of named records, sorted by name. It holds the
// number of records n, then 2n+1 offsets, then the n names, then the n records.
// Numbers are 32 bits, little-endian. The names stand together so that a search
// touches few pages.
type directory string

func (d directory) word(i int) int {
	b := d[4*i : 4*i+4]
	return int(b[0]) | int(b[1])<<8 | int(b[2])<<16 | int(b[3])<<24
}

func (d directory) len() int { return d.word(0) }

func (d directory) item(i int) string { return string(d[d.word(i+1):d.word(i+2)]) }

func (d directory) lookup(name string) (record string, ok bool) {
	n := d.len()
	i := sort.Search(n, func(i int) bool { return d.item(i) >= name })
	if i == n || d.item(i) != name {
		return "", false
	}
	return d.item(n + i), true
}

func (d directory) names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for i := range d.len() {
			if !yield(d.item(i)) {
				return
			}
		}
	}
}

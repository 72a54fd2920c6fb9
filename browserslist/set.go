package browserslist

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

// browserID is a [browserdata.Version] or, above those, the number that one
// call gave to a version that caniuse lacks, such as one of Node.js.
type browserID int32

// numbering holds the versions that caniuse lacks.
type numbering struct {
	others []Browser
	ids    map[Browser]browserID
}

func (n *numbering) id(b Browser) browserID {
	id, _ := memoize(&n.ids, b, func() (browserID, error) {
		if v, ok := browserdata.LookupVersion(b.Name, b.Version); ok {
			return browserID(v), nil
		}
		n.others = append(n.others, b)
		return browserID(browserdata.NumVersions + len(n.others) - 1), nil
	})
	return id
}

func (n *numbering) browser(id browserID) Browser {
	if id >= browserdata.NumVersions {
		return n.others[id-browserdata.NumVersions]
	}
	v := browserdata.Version(id)
	return Browser{v.Browser(), v.Text()}
}

// only returns the set of one version.
func (n *numbering) only(name, version string) (s set) {
	s.insert(n.id(Browser{name, version}))
	return s
}

// list returns the browsers of a set, in the order of a result.
func (n *numbering) list(s set) (browsers []Browser) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			browsers = append(browsers, n.browser(browserID(64*i+bits.TrailingZeros64(word))))
		}
	}
	slices.SortFunc(browsers, compareBrowsers)
	return browsers
}

// set has a bit for each browserID, so that thousands of clauses combine
// quickly; see BenchmarkLongestQueries.
type set []uint64

func (s *set) grow(words int) {
	if words > len(*s) {
		*s = append(*s, make(set, max(words, browserdata.NumVersions/64+1)-len(*s))...)
	}
}

func (s *set) insert(id browserID) {
	s.grow(int(id/64) + 1)
	(*s)[id/64] |= 1 << (id % 64)
}

func (s *set) add(other set) {
	s.grow(len(other))
	for i, word := range other {
		(*s)[i] |= word
	}
}

func (s *set) remove(other set) {
	for i := range min(len(*s), len(other)) {
		(*s)[i] &^= other[i]
	}
}

func (s *set) keep(other set) {
	*s = (*s)[:min(len(*s), len(other))]
	for i := range *s {
		(*s)[i] &= other[i]
	}
}

func (s *set) isEmpty() bool {
	return !slices.ContainsFunc(*s, func(word uint64) bool { return word != 0 })
}

// compareBrowsers orders by name and then newest first. A range counts as its
// start, and a version that is a word comes last.
func compareBrowsers(a, b Browser) int {
	if a.Name != b.Name {
		return strings.Compare(a.Name, b.Name)
	}
	x, y := a.Version, b.Version
	for range 3 {
		var m, n int
		m, x = cutVersionPart(x)
		n, y = cutVersionPart(y)
		if m != n {
			return cmp.Compare(n, m)
		}
	}
	return strings.Compare(a.Version, b.Version)
}

// cutVersionPart returns the leading number, or 0, and what follows its dot.
func cutVersionPart(version string) (n int, rest string) {
	i := span(version, isDigit)
	if i < len(version) && version[i] == '.' {
		rest = version[i+1:]
	}
	return parseCount(version[:i]), rest
}

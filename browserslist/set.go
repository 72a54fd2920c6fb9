package browserslist

import (
	"cmp"
	"slices"
	"strings"
)

// usualCount is room for the browsers of most queries. A process pays page
// faults for each new size that it allocates, so lists start at this one.
const usualCount = 64

// set holds browsers in the order of a result, each once.
type set struct {
	list []Browser
}

func (s *set) add(browsers []Browser) {
	slices.SortFunc(browsers, compareBrowsers)
	browsers = slices.Compact(browsers)
	if len(s.list) == 0 {
		s.list = slices.Grow(browsers, max(0, usualCount-len(browsers)))
		return
	}
	// Merging from the end needs no second list.
	old := len(s.list)
	s.list = append(s.list, browsers...)
	for to := len(s.list) - 1; len(browsers) > 0; to-- {
		if last := len(browsers) - 1; old == 0 || compareBrowsers(s.list[old-1], browsers[last]) < 0 {
			s.list[to], browsers = browsers[last], browsers[:last]
		} else {
			old--
			s.list[to] = s.list[old]
		}
	}
	s.list = slices.Compact(s.list)
}

func (s *set) remove(browsers []Browser) { s.filter(browsers, false) }

func (s *set) keep(browsers []Browser) { s.filter(browsers, true) }

func (s *set) filter(browsers []Browser, keepListed bool) {
	slices.SortFunc(browsers, compareBrowsers)
	s.list = slices.DeleteFunc(s.list, func(b Browser) bool {
		for len(browsers) > 0 && compareBrowsers(browsers[0], b) < 0 {
			browsers = browsers[1:]
		}
		return keepListed != (len(browsers) > 0 && browsers[0] == b)
	})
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

package browserslist

import (
	"cmp"
	"slices"
	"strings"
)

// set holds browsers in the order of a result, each once.
type set struct {
	list []Browser
}

func (s *set) add(browsers []Browser) {
	slices.SortFunc(browsers, compareBrowsers)
	browsers = slices.Compact(browsers)
	if len(s.list) == 0 {
		s.list = browsers
		return
	}
	merged := make([]Browser, 0, len(s.list)+len(browsers))
	old := s.list
	for len(old) > 0 && len(browsers) > 0 {
		switch order := compareBrowsers(old[0], browsers[0]); {
		case order < 0:
			merged, old = append(merged, old[0]), old[1:]
		case order > 0:
			merged, browsers = append(merged, browsers[0]), browsers[1:]
		default:
			browsers = browsers[1:]
		}
	}
	s.list = append(append(merged, old...), browsers...)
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

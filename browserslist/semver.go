package browserslist

import "strings"

// semver is the parts of a version of Node.js or Electron, in which 1.10 comes
// after 1.9. A part that the text lacks is absent, and one that it leaves
// blank, as "6." does, is blank.
type semver [3]int

const (
	absent = -1
	blank  = -2
)

func parseSemver(text string) semver {
	s := semver{absent, absent, absent}
	for i, more := 0, true; more && i < len(s); i++ {
		var part string
		part, text, more = strings.Cut(text, ".")
		if s[i] = parseCount(part); part == "" {
			s[i] = blank
		}
	}
	return s
}

// satisfies compares s with a bound whose missing parts are 0. A blank major
// version matches any.
func (s semver) satisfies(sign string, bound semver) bool {
	for i := range s {
		if a, b := max(s[i], 0), max(bound[i], 0); a != b && (i > 0 || bound[i] != blank) {
			return holds(float64(a), sign, float64(b))
		}
	}
	return holds(0, sign, 0)
}

// within reports whether s is in a range whose ends are in it whole: "4-6"
// holds 6.17. Patch numbers do not count, since only minor versions are listed.
func (s semver) within(from, to semver) bool {
	return s.compareLine(from) >= 0 && s.compareLine(to) <= 0
}

func (s semver) compareLine(line semver) int {
	if s[0] != line[0] || line[1] == absent {
		return s[0] - line[0]
	}
	return s[1] - line[1]
}

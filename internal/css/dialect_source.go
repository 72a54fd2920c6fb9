package css

import (
	"slices"
	"strings"
)

// Placeholder stands on each side of a number that replaces a part of a template.
// It is a noncharacter, which CSS takes for a letter.
const Placeholder = "\uFDD0"

// template says whether a sheet stands in for a part of a template.
type template uint8

const (
	noTemplate template = iota
	showsBranches
	hidesBranches
)

// SetTemplate says that the sheet stands in for a part of a template. With hides,
// two neighbours in it may belong to different branches.
func (s *Sheet) SetTemplate(hides bool) {
	if s.template = showsBranches; hides {
		s.template = hidesBranches
	}
}

// HidesBranches reports what [Sheet.SetTemplate] was told.
func (s *Sheet) HidesBranches() bool { return s.template == hidesBranches }

// IsSource reports whether the sheet is not yet the CSS that a browser will get.
func (s *Sheet) IsSource() bool { return s.dialect != CSS || s.template != noTemplate }

// Dialect returns the language that the sheet was parsed as.
func (s *Sheet) Dialect() Dialect { return s.dialect }

// AppendPrefixed adds to names each one with a vendor prefix that copied has and
// original lacks, unless it is there already.
func AppendPrefixed(names []string, original, copied string) []string {
	const most = 8
	for name := range strings.FieldsFuncSeq(copied, func(r rune) bool { return r >= 0x80 || !IsNameByte(byte(r)) }) {
		prefixed := slices.ContainsFunc([]string{"-webkit-", "-moz-", "-ms-", "-o-"}, func(p string) bool {
			return strings.HasPrefix(name, p) || strings.Contains(name, "-"+p)
		})
		if prefixed && len(names) < most && !slices.Contains(names, name) && !strings.Contains(original, name) {
			names = append(names, name)
		}
	}
	return names
}

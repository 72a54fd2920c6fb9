package css

import (
	"slices"
	"strings"
)

// Placeholder stands on each side of a number that replaces a part of a template.
// It is a noncharacter, which CSS takes for a letter.
const Placeholder = "\uFDD0"

// Template tells of a sheet that stands in for a part of a template.
type Template struct {
	// Fixed holds, in order, the offsets of the marks that must stand exactly once.
	Fixed []int
	// FixesRules is set if any selector may hold such a mark.
	FixesRules bool
	// HidesBranches is set if two neighbours may belong to different branches.
	HidesBranches bool
}

// SetTemplate says that the sheet stands in for a part of a template.
func (s *Sheet) SetTemplate(t *Template) { s.template = t }

// HidesBranches reports [Template.HidesBranches].
func (s *Sheet) HidesBranches() bool { return s.template != nil && s.template.HidesBranches }

// HasFixedHead reports whether the name or value of n holds a mark of [Template.Fixed].
func (n Node) HasFixedHead() bool { return n.hasFixedBefore(n.data().headEnd) }

// HasFixed is [Node.HasFixedHead] for n and all under it.
func (n Node) HasFixed() bool { return n.hasFixedBefore(n.data().end) }

func (n Node) hasFixedBefore(end int32) bool {
	t := n.sheet.template
	if t == nil {
		return false
	}
	i, _ := slices.BinarySearch(t.Fixed, n.Offset())
	return i < len(t.Fixed) && t.Fixed[i] < int(end) || t.FixesRules && n.Kind() == Rule
}

// IsSource reports whether the sheet is not yet the CSS that a browser will get.
func (s *Sheet) IsSource() bool { return s.dialect != CSS || s.template != nil }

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

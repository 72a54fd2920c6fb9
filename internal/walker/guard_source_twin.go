package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

var unknownTwin = Guard{
	Name:    "unknown-twin",
	Reason:  "in a source, a prefix stays if its standard form is in another branch, mixin or scope, or may compile to nothing",
	Example: "a { -moz-tab-size: 2; tab-size: $size }", Browsers: "firefox 120", Path: "a.scss",
	on: staleProperty | staleValue | staleSelector | staleAtRule | staleTransition,
	check: func(w *walker, e *edit) bool {
		s, n := w.source, e.node
		switch {
		case s == nil:
			return true
		case s.sheet.HidesBranches() || s.joinsOthers(n):
			return false
		case css.HasPrefixFold(n.Name(), "-webkit-box-") && !n.Is("-webkit-box-shadow") && !n.Is("-webkit-box-sizing") &&
			s.declaresUnknown(n.Parent(), "display"):
			return false // The box may be a "-webkit-box".
		case e.feature == "@keyframes":
			return !s.isUnknown(n) && s.hasKeyframes(scopedName{n.Parent(), strings.Trim(n.Value(), `"'`)})
		case e.reason == staleProperty || e.reason == staleValue:
			return w.hasKnownTwin(e)
		}
		return true
	},
}

// scopedName is a name, and the block in which it stands.
type scopedName struct {
	block css.Node
	name  string
}

func (s *source) hasKeyframes(wanted scopedName) bool {
	if s.keyframes == nil {
		s.keyframes = map[scopedName]bool{}
		for n := range s.sheet.Root().Descendants() {
			if n.Is("@keyframes") {
				s.keyframes[scopedName{n.Parent(), strings.Trim(n.Value(), `"'`)}] = true
			}
		}
	}
	return s.keyframes[wanted]
}

// hasKnownTwin reports whether the standard declaration below a prefixed one has
// no unknown parts but those that they share.
func (w *walker) hasKnownTwin(e *edit) bool {
	s, decl, twin := w.source, e.node, css.Node{}
	for member := range w.below(decl, groupReach) {
		if e.reason == staleValue || !strings.HasPrefix(member.Name(), "-") {
			twin = member
		}
	}
	if !twin.Exists() {
		// The axes of "-webkit-box-orient" need not stand beside their standard form.
		block, axes := decl.Parent(), []string{"flex-direction", "flex-flow"}
		return slices.ContainsFunc(axes, block.Declares) && !s.declaresUnknown(block, axes...)
	}
	shared := s.unknownParts(nil, s.sheet.Terms(decl.Value()))
	for n := decl; n != twin; n = n.Next() {
		if n.Kind() != css.Decl && n.Kind() != css.Comment {
			shared = nil // The statement may give a variable another value.
		}
	}
	slices.Sort(shared)
	return !slices.ContainsFunc(s.unknownParts(nil, s.sheet.Terms(twin.Value())), func(part string) bool {
		_, found := slices.BinarySearch(shared, part)
		return !found
	})
}

// unknownParts adds to parts the variables, operators and functions that the compiler evaluates.
func (s *source) unknownParts(parts []string, terms []css.Term) []string {
	for _, t := range terms {
		if t.Kind > css.Function || t.Kind == css.Function && s.hidesWord(t) {
			parts = append(parts, t.Text)
		}
		parts = s.unknownParts(parts, t.Args)
	}
	return parts
}

package walker

import (
	"iter"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// subject is what a selector surely tells of the box that it styles. Classes tell
// nothing, since an element may have any of them.
type subject struct {
	// tag is "" for any element.
	tag, pseudoElement string
}

// subjects tells whether a block may style the same box as one of some others.
// The zero value is empty.
type subjects struct {
	all            map[subject]bool
	pseudoElements map[string]bool
}

func (s *subjects) add(block css.Node) {
	if s.all == nil {
		s.all, s.pseudoElements = map[subject]bool{}, map[string]bool{}
	}
	for each := range subjectsOf(block) {
		s.all[each], s.pseudoElements[each.pseudoElement] = true, true
	}
}

func (s *subjects) meet(block css.Node) bool {
	if s.all == nil {
		return false
	}
	for each := range subjectsOf(block) {
		if s.all[each] || s.all[subject{"", each.pseudoElement}] || each.tag == "" && s.pseudoElements[each.pseudoElement] {
			return true
		}
	}
	return false
}

// subjectsOf yields the subject of each selector of a block: "p" and "before" for
// "nav > p.a::before". A block with no selector may style any element.
func subjectsOf(block css.Node) iter.Seq[subject] {
	return func(yield func(subject) bool) {
		if block.Kind() != css.Rule {
			yield(subject{})
			return
		}
		for _, item := range css.Commas(css.MaskSelector(block.Value())) {
			if !yield(subjectOf(item)) {
				return
			}
		}
	}
}

func subjectOf(masked string) (s subject) {
	compounds := css.Fields(masked)
	if len(compounds) == 0 {
		return s
	}
	var bare strings.Builder // without what is in brackets
	for _, part := range css.Split(compounds[len(compounds)-1]) {
		bare.WriteString(part.Name())
	}
	last := bare.String()
	last = last[strings.LastIndexAny(last, ">+~")+1:]
	// An escape or an interpolation may stand for any name.
	if tag := leadingName(last); !strings.ContainsAny(last, "|&") && !strings.Contains(tag, "_") {
		s.tag = tag
	}
	if _, name, found := strings.Cut(last, "::"); found {
		s.pseudoElement = leadingName(name)
	} else if name := last[strings.LastIndexByte(last, ':')+1:]; name != last && (name == "before" || name == "after") {
		s.pseudoElement = name
	}
	return s
}

func leadingName(text string) string { return text[:css.NameEnd(text, 0)] }

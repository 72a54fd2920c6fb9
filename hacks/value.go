package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Value says how the vendors spelled some keywords or functions.
type Value struct {
	Names []string
	Match match
	// OnlyCalls says that Rewrite leaves a name without arguments as it is.
	OnlyCalls bool
	// As holds the spellings that are not regular. The first that fits counts.
	As []Spelling
	// Vendors, if set, turns the prefixes that the data names into those to write.
	Vendors func([]prefix.Prefix) []prefix.Prefix
	// Skip, if set, picks the properties in which a vendor lacked the value.
	Skip func(property string, p prefix.Prefix) bool
	// Rewrite, if set, returns the value of the copy, or why there is none. It
	// is given the name to translate, and its spelling.
	Rewrite func(value, name, spelled string, p prefix.Prefix) (string, error)
	// Correct, if set, is Rewrite for the guards, without the faults of Autoprefixer.
	// It may return the value as it is, to say that Rewrite is right.
	Correct func(value, name, spelled string, p prefix.Prefix) (string, error)
	// YieldsTo, if set, is a better fallback. A block that has it gets no copies.
	YieldsTo string
	// Older, if set, finds a form that is removed along with p's spelling.
	Older func(masked, name string, p prefix.Prefix) bool
}

// match says where in a value a name counts.
type match uint8

// The places. A name always starts the value, or follows white space, a comma
// or an opening bracket.
const (
	// keywordOrCall is followed by white space, a comma or its arguments.
	keywordOrCall match = iota
	// keywordOrArgument is followed by white space, a comma or a closing bracket.
	keywordOrArgument
	// wholeDisplay is the whole value of "display".
	wholeDisplay
)

var regularValue = Value{Match: keywordOrCall}

// ValueNamed returns the row for a keyword or function, or a regular one.
func ValueNamed(name string) *Value {
	return valueIn(name, &regularValue, flexboxValues, gridValues, imageValues, keywordValues)
}

func valueIn(name string, otherwise *Value, families ...[]Value) *Value {
	for row := range rows(families...) {
		if slices.Contains(row.Names, name) {
			return row
		}
	}
	return otherwise
}

// Spell returns one of the row's names as it is written for p, or "" if that
// dialect has no name for it.
func (h *Value) Spell(name string, p prefix.Prefix) string {
	return spellingFor(h.As, p).spell(name, p)
}

// Matches reports whether a declaration, by its property and its masked value,
// has one of the row's names.
func (h *Value) Matches(property, masked, name string) bool {
	if h.Match == wholeDisplay {
		return property == "display" && masked == name
	}
	return h.index(masked, name, 0) >= 0
}

// HasPrefixed reports whether a masked value has one of the row's names as it
// is written for p.
func (h *Value) HasPrefixed(masked, name string, p prefix.Prefix) bool {
	if !strings.Contains(masked, p.String()) {
		return false
	}
	spelled := h.Spell(name, p)
	return spelled != "" && h.index(masked, spelled, 0) >= 0 || h.Older != nil && h.Older(masked, name, p)
}

func (h *Value) index(masked, name string, from int) int {
	bracket := byte('(')
	if h.Match == keywordOrArgument {
		bracket = ')'
	}
	for {
		i := strings.Index(masked[from:], name)
		if i < 0 {
			return -1
		}
		start, end := from+i, from+i+len(name)
		if (start == 0 || separates(masked[start-1], '(')) && (end == len(masked) || separates(masked[end], bracket)) {
			return start
		}
		from = start + 1
	}
}

func separates(c, bracket byte) bool { return c == ',' || c == bracket || css.IsSpace(c) }

// Translate returns value with one of the names as it is spelled for p. An error
// says why there can be no copy for p.
func (h *Value) Translate(value, name, spelled string, p prefix.Prefix) (string, error) {
	if h.Rewrite != nil {
		return h.Rewrite(value, name, spelled, p)
	}
	return h.respell(value, name, spelled), nil
}

func (h *Value) respell(value, name, spelled string) string {
	masked, edit := css.Mask(value), splice{text: value}
	for i := h.index(masked, name, 0); i >= 0; i = h.index(masked, name, i+len(name)) {
		edit.replace(i, i+len(name), spelled)
	}
	return edit.result()
}

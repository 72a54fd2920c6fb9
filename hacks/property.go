// Package hacks is the registry of how each vendor spelled each feature, where
// that is more than the standard name with a prefix before it. A row stands for
// the hack of the same name in Autoprefixer, and docs/features.md lists them.
//
// A hack sees its block read-only and returns what to add. Cloning, removing
// duplicates and aligning are left to package walker.
//
// The package is not for outside use, and may change in any release.
package hacks

import (
	"iter"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Property says how the vendors spelled some properties.
type Property struct {
	Names []string
	// Canonical is the property that these count as when neighbouring
	// declarations are grouped. If empty, each counts as itself. The names in
	// As and Aliases count as the same.
	Canonical string
	Aliases   []string
	// Kin are properties whose copies are written among each other, so that a
	// search for an existing copy goes on through all of them.
	Kin []string
	// As holds the spellings that are not regular. The first that fits counts.
	As []Spelling
	// Vendors, if set, turns the prefixes that the data names into those to write.
	Vendors func([]prefix.Prefix) []prefix.Prefix
	// Skip, if set, picks the declarations that get no copies.
	Skip func(Decl) bool
	// Correct, if set, mends a copy for the guards, or returns false to stop it.
	Correct func(Decl, Copy) (Copy, bool)
	// Draft, if set, picks the values that are valid only with WebKit's prefix. It
	// returns advice on what to write instead, or "".
	Draft func(Decl) string
	// KeepsBothWebkits keeps the copy while either WebKit dialect is wanted.
	KeepsBothWebkits bool
	// Grid hands the declaration to the IE grid pass.
	Grid bool
	// Splits means that the copies are parts of a shorthand, so that they neither
	// line up with it nor count as present by their names alone.
	Splits bool
	// NeedsBox means that all copies but the last only make that one work.
	NeedsBox bool
}

// Spelling is how some vendors wrote a property, value or selector.
type Spelling struct {
	For prefix.Set
	// Name follows the prefix in place of the standard name or, if Within is
	// set, in place of that part of it.
	Name, Within string
	// Bare means that the name has no prefix.
	Bare bool

	// The rest is for properties only.

	// Omit means that these vendors lack the property.
	Omit bool
	// Keywords translates whole values.
	Keywords []keyword
	// Rewrite returns the value of the copy, or false if there is to be none.
	Rewrite func(Decl) (string, bool)
	// Expand returns the copies, where they are not one under Name. They are
	// written even if the block has them elsewhere.
	Expand func(Decl, prefix.Prefix) []Copy
	// Writes lists the names, less the prefix, that only Expand writes.
	Writes []string
}

// keyword is the old form of a whole value. If old is empty there is none, and
// the declaration gets no copy.
type keyword struct{ standard, old string }

// Copy is a declaration to add.
type Copy struct{ Name, Value string }

// Properties yields every row for properties.
func Properties() iter.Seq[*Property] {
	return rows(flexboxProperties, gridProperties, maskProperties, textProperties, boxProperties, effectProperties)
}

func rows[Row any](families ...[]Row) iter.Seq[*Row] {
	return func(yield func(*Row) bool) {
		for _, family := range families {
			for i := range family {
				if !yield(&family[i]) {
					return
				}
			}
		}
	}
}

var regularSpelling Spelling

func spellingFor(spellings []Spelling, p prefix.Prefix) *Spelling {
	for i := range spellings {
		if spellings[i].For&p != 0 {
			return &spellings[i]
		}
	}
	return &regularSpelling
}

// Rename returns what follows the prefix in place of a standard name.
func (s *Spelling) Rename(name string) string {
	switch {
	case s.Within != "":
		return strings.Replace(name, s.Within, s.Name, 1)
	case s.Name != "":
		return s.Name
	}
	return name
}

// spell returns a name as it is written for p, or "" for a dialect that has no
// name of its own for it.
func (s *Spelling) spell(name string, p prefix.Prefix) string {
	switch {
	case s.Bare:
		return s.Rename(name)
	case p&prefix.Dialects != 0 && s.Name == "":
		return ""
	}
	return p.String() + s.Rename(name)
}

// Spelling returns how the property is written for p.
func (h *Property) Spelling(p prefix.Prefix) *Spelling { return spellingFor(h.As, p) }

// Spell returns one of the row's names as it is written for p, or "" if that
// dialect has no one name for it.
func (h *Property) Spell(name string, p prefix.Prefix) string { return h.Spelling(p).spell(name, p) }

// Translates reports whether a copy may have another value than its original.
func (s *Spelling) Translates() bool {
	return s.Rewrite != nil || s.Expand != nil || slices.ContainsFunc(s.Keywords, func(k keyword) bool { return k.old != "" })
}

// Value returns the value of d's copy, or false if it gets none.
func (s *Spelling) Value(d Decl) (string, bool) {
	if s.Omit {
		return "", false
	}
	if s.Rewrite != nil {
		return s.Rewrite(d)
	}
	return translate(s.Keywords, d.Text)
}

func translate(keywords []keyword, value string) (string, bool) {
	for _, k := range keywords {
		if css.EqualFold(value, k.standard) {
			return k.old, k.old != ""
		}
	}
	return value, true
}

// msAsWebkit is for the features that Edge, in its first engine, read with
// WebKit's prefix: it gets "-webkit-appearance", not "-ms-appearance".
func msAsWebkit(wanted []prefix.Prefix) []prefix.Prefix {
	i := slices.Index(wanted, prefix.MS)
	switch {
	case i < 0:
	case slices.Contains(wanted, prefix.Webkit):
		return slices.Delete(wanted, i, i+1)
	default:
		wanted[i] = prefix.Webkit
	}
	return wanted
}

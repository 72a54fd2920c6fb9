package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

// source is what the guards know of a sheet in SCSS or Less, or of one that is
// part of a template. For plain CSS it is nil.
type source struct {
	sheet *css.Sheet
	// host is the walker of the sheet, and condition the @supports rule whose tests
	// another walker is prefixing.
	host      *walker
	condition css.Node

	// missing holds the warnings, so that a node gets one however many copies it lacks.
	missing []missingCopies
	indexOf map[int]int

	grids sourceGrids

	// These are filled when a guard first needs them.
	effects   *css.Effects
	keyframes map[scopedName]bool
}

// missingCopies says what a node goes without, and why.
type missingCopies struct {
	offset int
	code   diag.Code
	names  []string
	why    string
}

// readSource prepares a walker for a sheet that is not plain CSS.
func (w *walker) readSource(sheet *css.Sheet) {
	switch {
	case !sheet.IsSource():
	case !w.opts.NoGuards:
		w.source = &source{sheet: sheet, host: w, indexOf: map[int]int{}}
		// The grid pass clears a block before it knows whether it may write it again.
		if w.source.surveyGrids(); w.source.grids.inDoubt || sheet.HidesBranches() {
			w.grid = grid.New(sheet, w, true)
		}
	case sheet.Dialect() == css.Less:
		// Autoprefixer does not look into ".wide({ user-select: none })".
		sheet.FreezeRulesets()
	}
}

// inCondition returns the source for the walker of an @supports condition.
func (s *source) inCondition(rule css.Node) *source {
	if s != nil {
		s.condition = rule
	}
	return s
}

func (s *source) sideEffects() *css.Effects {
	if s.effects == nil {
		s.effects = css.NewEffects(s.sheet)
	}
	return s.effects
}

// refuse notes that an edit is not made, and returns false for its guard to return.
func (s *source) refuse(e *edit, code diag.Code, why string) bool {
	names := css.AppendPrefixed(nil, e.node.Name()+" "+e.node.Value(), e.name+" "+e.value)
	switch {
	case e.reason == addGrid:
		names = []string{"its -ms-grid form"}
	case e.reason == addValue && len(names) > 0 && s.hasWritten(e.node, names[0]):
		return false
	case len(names) == 0 && e.name != "":
		names = []string{e.name}
	}
	s.goWithout(e.node, names, code, why)
	return false
}

// hasWritten reports whether the author has put a prefixed value above a declaration.
func (s *source) hasWritten(decl css.Node, spelling string) bool {
	for member := range s.host.above(decl) {
		if strings.Contains(member.Value(), spelling) {
			return true
		}
	}
	return false
}

func (s *source) goWithout(n css.Node, names []string, code diag.Code, why string) {
	if n.Sheet() != s.sheet {
		n = s.condition
	}
	if len(names) == 0 || len(s.missing) == maxWarnings || s.host.silenced(n) {
		return
	}
	i, known := s.indexOf[n.Offset()]
	if !known {
		i, s.indexOf[n.Offset()] = len(s.missing), len(s.missing)
		s.missing = append(s.missing, missingCopies{offset: n.Offset(), code: code, why: why})
	}
	for _, name := range names {
		if !slices.Contains(s.missing[i].names, name) {
			s.missing[i].names = append(s.missing[i].names, name)
		}
	}
}

func (s *source) warnings() (warnings []diag.Message) {
	if s == nil {
		return nil
	}
	s.host.warnOfJoined()
	for _, m := range s.missing {
		warnings = append(warnings, diag.Message{Offset: m.offset, Code: m.code, Text: "this goes without " +
			strings.Join(m.names, ", ") + ", since " + m.why + "; write the prefix by hand, or prefix the final CSS"})
	}
	return warnings
}

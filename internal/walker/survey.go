package walker

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

// The marks that the walker keeps on nodes.
const (
	// These lead each pass to the few nodes that may concern it.
	forAtRules css.Marks = 1 << iota
	forStaleSelectors
	forStaleDeclarations
	forSelectors
	forProperties
	forValues

	// These hold what the control comments mean for a node, once that is known.
	ignored
	knownOn
	knownOff
	knownGrid
	gridOn
	gridAutoplace

	// fromGrid is on a grid declaration and so on its "-ms-" copies, whose values
	// Autoprefixer prefixes as if their names had no prefix.
	fromGrid
)

// survey marks the nodes that the passes have to visit. It is the only code
// that meets every node, so it reads little and may mark too many.
func (w *walker) survey(sheet *css.Sheet) {
	root := sheet.Root()
	w.reviewsGrids = !w.opts.NoAdd && w.GridMode(root) != grid.Off && len(w.plan.Property("grid-area").Add) > 0
	var everyDecl css.Marks
	if w.reviewsGrids {
		everyDecl = forProperties
	}
	for i := range sheet.Len() {
		var marks css.Marks
		switch n := sheet.At(i); n.Kind() {
		case css.Decl:
			marks = w.surveyDecl(n) | everyDecl
		case css.Rule:
			if n.HasColon() {
				marks = w.surveySelector(n.Value())
			}
		case css.AtRule:
			if !n.Is("@media") || css.ContainsFold(n.Value(), "-resolution") {
				marks = forAtRules
			}
		}
		if marks != 0 {
			sheet.At(i).MarkPath(marks)
		}
	}
}

func (w *walker) surveySelector(selector string) (marks css.Marks) {
	for {
		colon := strings.IndexByte(selector, ':')
		if colon < 0 || colon+2 >= len(selector) {
			return marks
		}
		if selector[colon+1] == '-' {
			marks |= forStaleSelectors
		} else if w.plan.StartsSelector(selector[colon:]) {
			marks |= forSelectors
		}
		selector = selector[colon+1:]
	}
}

func (w *walker) surveyDecl(decl css.Node) (marks css.Marks) {
	if decl.HasCall() {
		marks = surveyCalls(decl.Value())
	}
	if len(w.plan.Anywhere.Add) > 0 {
		marks |= surveyValues(&w.plan.Anywhere, decl.Value())
	}
	name := decl.Name()
	if css.IsCustom(name) {
		return marks
	}
	vendor, rest := prefix.Cut(name)
	p := w.plan.Property(rest)
	if p == nil {
		return marks | w.surveyUnknown(name)
	}
	if p.Stale != prefix.None && (vendor != "" || p.Stale&prefix.Bare != 0) {
		marks |= forStaleDeclarations
	}
	if values := p.Family.Values(); values != nil {
		marks |= surveyValues(values, decl.Value())
	}
	switch {
	case vendor != "":
	case p.Name == "display" && isOldBox(decl):
		marks |= forStaleDeclarations
	case isTransition(p.Name):
		marks |= forStaleDeclarations | forProperties
	case len(p.Add) > 0 || p.Extra != nil || p.Name == "justify-self" || p.Name == "align-self" || mayBeOutdated(p, decl.Value()):
		marks |= forProperties
	}
	return marks
}

// surveyUnknown finds the two names that only a warning knows.
func (w *walker) surveyUnknown(name string) css.Marks {
	if w.mayUseGrids() && css.HasSuffixFold(name, "-span") {
		return forProperties
	}
	return 0
}

// surveyCalls finds the functions that matter in any property: a prefixed
// calc() may be stale, and a gradient may earn a warning.
func surveyCalls(value string) (marks css.Marks) {
	for {
		open := strings.IndexByte(value, '(')
		if open < 0 {
			return marks
		}
		if name := value[:open]; css.HasSuffixFold(name, "-calc") {
			marks |= forStaleDeclarations
		} else if css.HasSuffixFold(name, "-gradient") {
			marks |= forProperties
		}
		value = value[open+1:]
	}
}

func surveyValues(values *plan.Values, value string) (marks css.Marks) {
	if len(values.Stale) > 0 && prefix.In(value) != prefix.None {
		marks = forStaleDeclarations
	}
	if len(values.Add) == 0 {
		return marks
	}
	letters := css.LettersOf(value)
	for _, v := range values.Add {
		if v.Letters&^letters == 0 && css.ContainsFold(value, v.Name) {
			return marks | forValues
		}
	}
	return marks
}

package walker

import (
	"iter"
	"strings"
	"unsafe"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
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
	// These lead a guard to what it has to know of the whole sheet.
	forOldBoxes
	forDecorations
	forTimings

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
	// renamed is on the copy of a declaration under a prefixed name.
	renamed
	// sameValue is on such a copy if what the survey saw in its original holds for it.
	sameValue
	// neededAgain is on a stale rule that was put back in place of a new copy.
	neededAgain

	// These hold what the guard state-reset has found out about a rule.
	decorates
	knownState
	isState
)

// watched lists what concerns a pass whatever the plan says. The parser shows the
// survey only these, the names with a prefix, and [plan.Plan.BareNames].
var watched = struct{ atRules, properties, functions []watch }{
	atRules: []watch{
		{"@import", forAtRules},
		{"@keyframes", forAtRules},
		{"@supports", forAtRules},
		{"@viewport", forAtRules},
	},
	properties: []watch{
		{"transition", forStaleDeclarations | forProperties},
		{"transition-delay", forTimings},
		{"transition-duration", forTimings},
		{"transition-timing-function", forTimings},
		{"transition-property", forStaleDeclarations | forProperties},
		{"align-self", forProperties},
		{"justify-self", forProperties},
		{"text-decoration", forDecorations},
		// These may earn a warning.
		{"color-adjust", forProperties},
		{"text-decoration-skip", forProperties},
		{"text-emphasis-position", forProperties},
	},
	// These are the ends of names, and count in any property.
	functions: []watch{
		{"-calc", forStaleDeclarations},
		{"-gradient", forProperties},
	},
}

type watch struct {
	name  string
	marks css.Marks
}

// Parse reads a stylesheet for [Rewrite] with the same plan and options. It makes
// no nodes for the declarations of a rule that the survey would pass by.
//
// A caller that will read only some declarations says which with wanted, and
// otherwise passes nil. The rules without one then stay folded, and are not rewritten.
func Parse(src []byte, dialect css.Dialect, p *plan.Plan, opts *Options, wanted func(name, value string) bool) (*css.Sheet, *diag.Message) {
	// The translation of grids reads every declaration.
	if dialect != css.CSS || opts.Grid != grid.Off {
		return css.ParseDialect(src, dialect)
	}
	sheet, err := css.ParseFiltered(src, newFilter(p, unsafe.String(unsafe.SliceData(src), len(src)), wanted))
	if err != nil {
		return nil, err
	}
	for comment := range sheet.Comments() {
		if directiveOf(comment)&sayGrid != 0 {
			sheet.Release()
			return css.Parse(src)
		}
	}
	return sheet, nil
}

func newFilter(p *plan.Plan, src string, wanted func(name, value string) bool) *css.Filter {
	w := &walker{plan: p}
	filter := &css.Filter{
		Properties: p.BareNames,
		Matters:    func(name, value string, hasCall bool) bool { return w.surveyDecl(name, value, hasCall) != 0 },
	}
	if wanted != nil {
		// An old box in any rule decides which flexbox copies the others get.
		filter.AsksAll, filter.Matters = true, func(name, value string, _ bool) bool {
			return wanted(name, value) || css.EqualFold(name, "display") && isOldBox(value)
		}
	}
	for _, row := range watched.properties {
		filter.Properties.Add(row.name)
	}
	for _, row := range watched.functions {
		filter.CallEnds |= css.LetterOf(row.name[len(row.name)-1])
	}
	for _, s := range p.AddedSelectors {
		filter.PseudoThirds |= css.LetterOf(s.Name[2])
	}
	for _, v := range p.Anywhere.Add {
		filter.CallEnds |= css.LetterOf(v.Name[len(v.Name)-1])
		filter.PicksAll = filter.PicksAll || !v.Hack.OnlyCalls && hasKeyword(src, v.Name)
	}
	return filter
}

// hasKeyword reports whether the name of a function may stand without its brackets.
// Autoprefixer gives "animation-name: calc" a prefix too.
func hasKeyword(src, name string) bool {
	for {
		at := css.IndexFold(src, name)
		if at < 0 {
			return false
		}
		starts := at == 0 || !css.IsNameByte(src[at-1])
		if src = src[at+len(name):]; starts && (src == "" || src[0] != '(' && !css.IsNameByte(src[0])) {
			return true
		}
	}
}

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
		n := sheet.At(i)
		if !n.IsPicked() {
			continue
		}
		var marks css.Marks
		switch n.Kind() {
		case css.Decl:
			marks = w.surveyDecl(n.Name(), n.Value(), n.HasCall()) | everyDecl
		case css.Rule:
			if n.HasColon() {
				marks = w.surveySelector(n.Value())
			}
		case css.AtRule:
			marks = surveyAtRule(n)
		}
		if marks&forGuards != 0 {
			n.Mark(marks & forGuards)
			w.notables = append(w.notables, n)
		}
		if marks &^= forGuards; marks != 0 {
			n.MarkPath(marks)
		}
	}
}

// forGuards are the marks of the few declarations that a guard must know of,
// wherever in the sheet they stand.
const forGuards = forOldBoxes | forDecorations | forTimings

// notable yields the declarations with such a mark that are still in the sheet.
func (w *walker) notable(mark css.Marks) iter.Seq[css.Node] {
	return func(yield func(css.Node) bool) {
		for _, decl := range w.notables {
			top := decl
			for decl.Has(mark) && top.Parent().Exists() {
				top = top.Parent()
			}
			if top == w.root && !yield(decl) {
				return
			}
		}
	}
}

func surveyAtRule(n css.Node) css.Marks {
	name := n.Name()
	if strings.HasPrefix(name, "@-") || n.Is("@media") && css.ContainsFold(n.Value(), "-resolution") {
		return forAtRules
	}
	for _, row := range watched.atRules {
		if css.EqualFold(name, row.name) {
			return row.marks
		}
	}
	return 0
}

func (w *walker) surveySelector(selector string) (marks css.Marks) {
	for {
		colon := strings.IndexByte(selector, ':')
		if colon < 0 || colon+2 >= len(selector) {
			return marks
		}
		switch {
		case colon > 1 && selector[colon-1] == '\\' && selector[colon-2] != '\\':
			// This is part of a class, as in ".md\:-top-1".
		case selector[colon+1] == '-':
			marks |= forStaleSelectors
		case w.plan.StartsSelector(selector[colon:]):
			marks |= forSelectors
		}
		selector = selector[colon+1:]
	}
}

func (w *walker) surveyDecl(name, value string, hasCall bool) (marks css.Marks) {
	if hasCall {
		marks = surveyCalls(value)
	}
	for _, v := range w.plan.Anywhere.Add {
		if css.ContainsFold(value, v.Name) {
			marks |= surveyValues(&w.plan.Anywhere, value, css.LettersOf(value))
		}
	}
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
		letters := css.LettersOf(value)
		marks |= surveyValues(values, value, letters)
		if vendor == "" {
			marks |= surveyDrafts(p, value, letters)
		}
	}
	if vendor != "" {
		return marks
	}
	if len(p.Add) > 0 || p.Extra != nil {
		marks |= forProperties
	}
	for _, row := range watched.properties {
		if row.name == p.Name {
			marks |= row.marks
		}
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

func surveyCalls(value string) (marks css.Marks) {
	for {
		open := strings.IndexByte(value, '(')
		if open < 0 {
			return marks
		}
		for _, row := range watched.functions {
			if css.HasSuffixFold(value[:open], row.name) {
				marks |= row.marks
			}
		}
		value = value[open+1:]
	}
}

// surveyDrafts finds the keywords of drafts that a guard or a warning is about.
func surveyDrafts(p *plan.Property, value string, letters css.Letters) css.Marks {
	switch {
	case p.Name == "display" && isOldBox(value):
		return forStaleDeclarations | forOldBoxes
	case p.Name == "display" && css.EqualFold(value, "box"), letters.Has(css.LetterOf('f')|css.LetterOf('l')) && css.ContainsFold(value, "fill"):
		return forProperties
	}
	return 0
}

// surveyValues takes a value and its letters.
func surveyValues(values *plan.Values, value string, letters css.Letters) (marks css.Marks) {
	if len(values.Stale) > 0 && letters.Has(css.LetterOf('-')) && prefix.In(value) != prefix.None {
		marks = forStaleDeclarations
	}
	for _, v := range values.Add {
		if letters.Has(v.Letters) && css.ContainsFold(value, v.Name) {
			return marks | forValues
		}
	}
	return marks
}

package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/prefix"
)

var unknownValue = Guard{
	Name:    "unknown-value",
	Reason:  "in a source, a copy is written only if it is right whatever the unknown parts turn out to be",
	Example: "a { order: $n }", Browsers: "safari 6", Path: "a.scss",
	on:          addProperty | addValue | addTransition | addPixelRatio | addGrid | addSelector,
	onlySources: true,
	check: func(w *walker, e *edit) bool {
		if e.reason == addSelector {
			// There is no pseudo-class in ".field(@mode:read-only) { … }".
			return w.source.sheet.Dialect() != css.Less || !definesMixin(e.node.Value())
		}
		why := w.doubt(e)
		return why == "" || w.source.refuse(e, diag.UnknownValue, why)
	},
}

var templateMark = Guard{
	Name:    "template-mark",
	Reason:  "a template's mark is never repeated, dropped or moved, unless it only prints a variable",
	Example: `<p style="user-select: $mode">`, Browsers: "safari 15", Path: "a.html",
	on:          ^staleGrid,
	onlySources: true,
	check: func(w *walker, e *edit) bool {
		changesHead := e.reason&(testPrefixes|addPixelRatio|stalePixelRatio) != 0
		if !e.node.HasFixed() || changesHead && !e.node.HasFixedHead() {
			return true
		}
		return e.reason < staleProperty && w.source.refuse(e, diag.TemplateAction, "a copy would repeat a part of the template")
	},
}

var sideEffect = Guard{
	Name:    "side-effect",
	Reason:  "in SCSS or Less, an extend, a counter, or a mixin that may hold one is neither repeated nor dropped",
	Example: "::placeholder { @extend %faint }", Browsers: "firefox 50", Path: "a.scss",
	on:          addProperty | addValue | addTransition | addSelector | addAtRule | staleSelector | staleAtRule,
	onlySources: true,
	check: func(w *walker, e *edit) bool {
		effect := w.source.sideEffects().In(e.node)
		if !effect.Exists() || e.removes {
			return !effect.Exists()
		}
		statement, _, _ := strings.Cut(effect.String(), "\n")
		return w.source.refuse(e, diag.SideEffect, "a copy would repeat "+css.Quote(css.TrimSpace(statement))+", which may extend a rule or change a value")
	},
}

// untranslated warns of a copy that a pass or another guard has given up, if an unknown part is the
// cause, as in "linear-gradient(#{$angle}deg, red, blue)".
func (w *walker) untranslated(e edit) {
	if w.source == nil {
		return
	}
	wanted := e // Only this copy goes to the heap, so plain CSS pays nothing.
	if why := w.doubt(&wanted); why != "" {
		w.source.refuse(&wanted, diag.UnknownValue, why)
	}
}

// The reasons for which a copy is in doubt.
const (
	needsValue = "the old syntax needs a value that is not known here"
	needsAreas = "the named areas of this file are known only once it is compiled"
	compiles   = "the compiler would not read the copy as it reads the original"
)

// doubt returns why a copy may be wrong once the source is compiled, or "".
func (w *walker) doubt(e *edit) string {
	s, n := w.source, e.node
	switch {
	case e.reason == addPixelRatio:
		return s.doubtResolution(n.Value())
	case s.joinsOthers(n):
		return compiles
	case e.reason == addGrid:
		return w.doubtGrid(n)
	case e.reason == addValue:
		return w.doubtValue(e)
	case e.reason == addTransition && n.Is("transition-property") && e.value != n.Value():
		return s.doubtTimings(n)
	case e.reason == addProperty:
		if terms := s.sheet.Terms(n.Value()); s.hasUnknown(terms) && w.translatesValue(e, terms) {
			return needsValue
		}
	}
	return ""
}

// translatesValue reports whether a prefixed property needs to know its value, as
// "order: $n" does to become "-webkit-box-ordinal-group: $n + 1".
func (w *walker) translatesValue(e *edit, terms []css.Term) bool {
	hidesWords := slices.ContainsFunc(terms, w.source.hidesWord)
	switch e.feature {
	case "transform-origin", "background", "line-clamp":
		// Their copies have the value of the original.
		return false
	case "transform":
		// IE 9 and Opera lack some functions, whatever their arguments are.
		return w.isTranslated(e) && hidesWords
	case "mask", "mask-clip", "mask-origin", "mask-border", "text-decoration":
		// The old forms lack some words, such as the "exclude" of a mask.
		return hidesWords || hasOperator(terms)
	case "flex":
		if strings.HasSuffix(e.name, "box-flex") {
			// It takes the first part, which among three can only be one number.
			return terms[0].Kind != css.Literal && len(terms) < 3 || hasOperator(terms)
		}
		// "-ms-flex" takes all the parts, but a basis of 0 needs a unit.
		return w.isTranslated(e) && (w.source.hidesWord(terms[len(terms)-1]) || hasOperator(terms))
	case "border-radius":
		// WebKit reads two radii as those of an ellipse, and one variable may hold both.
		return e.prefix == prefix.Webkit && (len(terms) == 2 || len(terms) == 1 && hidesWords || len(terms) > 3 && hasOperator(terms))
	case "background-size":
		return len(terms) != 2 || hasOperator(terms)
	}
	// Another guard may have corrected the words that it saw: "underline $width * 2".
	return w.isTranslated(e) || e.value != "" && e.value != e.node.Value()
}

func (w *walker) isTranslated(e *edit) bool {
	p := w.plan.Property(e.node.Name())
	if p != nil && p.Extra != nil && len(p.Add) == 0 {
		p = p.Extra
	}
	return p != nil && p.Name == e.feature && p.Hack.Spelling(e.prefix).Translates()
}

// doubtTimings picks a list in which a prefixed item may get the timing of another.
func (s *source) doubtTimings(decl css.Node) string {
	block := decl.Parent()
	isList := func(name string) bool { return len(css.Commas(block.Find(name).Value())) > 1 }
	if isList("transition-property") && s.declaresUnknown(block, timingProperties[:]...) ||
		s.declaresUnknown(block, "transition-property") && slices.ContainsFunc(timingProperties[:], isList) {
		return "the place of each item in the transition is not known here"
	}
	return ""
}

// doubtResolution picks "(min-resolution: 2dppx * $scale)".
func (s *source) doubtResolution(queries string) string {
	for _, term := range s.sheet.Terms(queries) {
		if len(term.Args) > 0 && css.ContainsFold(term.Args[0].Text, "resolution") && s.hasUnknown(term.Args) {
			return needsValue
		}
	}
	return ""
}

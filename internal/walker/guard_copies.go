package walker

import (
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/gradient"
)

// These guards see to it that the copy of a declaration means what the original does.

var oldGrammar = Guard{
	Name:     "old-grammar",
	Reason:   "the copy of a property is written as the old browser reads it, without the keywords that it lacks",
	Example:  "a { mask: url(a.png) alpha; mask-composite: intersect }",
	Browsers: "chrome 109",
	on:       addProperty,
	check:    (*walker).correctCopy,
}

var draftValue = Guard{
	Name:     "draft-value",
	Reason:   "a value that current browsers drop gets no copy that they would read",
	Example:  "a { background: linear-gradient(top, red, blue); perspective: 500 }",
	Browsers: "safari 6",
	on:       addProperty | addValue,
	check:    (*walker).isNoDraft,
}

var availableHeight = Guard{
	Name:     "available-height",
	Reason:   "a height gets no `-moz-available`, which Firefox reads there as `auto`",
	Example:  "a { max-height: 100%; max-height: stretch }",
	Browsers: "firefox 140",
	on:       addValue,
	check:    (*walker).stretchesAsWritten,
}

var resetMaskBorder = Guard{
	Name:     "reset-mask-border",
	Reason:   "a `mask-border` that a later `mask` resets gets no copy, since Chrome would keep that",
	Example:  "a { mask-border: url(a.png) 9; mask: none }",
	Browsers: "chrome 109",
	on:       addProperty,
	check:    (*walker).outlivesMask,
}

func (w *walker) correctCopy(e *edit) bool {
	correct := e.hack.Correct
	// Without its thickness, "(text-decoration: underline 2px)" would test for something else.
	if correct == nil || w.inCondition {
		return true
	}
	copied, ok := correct(view(e.node, nil), hacks.Copy{Name: e.name, Value: e.value})
	if copied.Name != e.name {
		e.name, e.spelling = copied.Name, copied.Name
	}
	e.value = copied.Value
	return ok
}

// withMaskOperators completes the copies of a "mask" whose operators Autoprefixer
// leaves in the shorthand. The guard old-grammar takes them out of there.
func (w *walker) withMaskOperators(d hacks.Decl, copies []hacks.Copy) []hacks.Copy {
	if !w.opts.NoGuards && !w.inCondition && d.Name == "mask" && len(copies) == 1 {
		if missed, ok := hacks.MissedMaskOperators(d); ok {
			return append(copies, missed)
		}
	}
	return copies
}

func (w *walker) isNoDraft(e *edit) bool {
	advice := ""
	if e.reason == addValue {
		if isRead(e.prefix) && strings.HasSuffix(e.feature, "-gradient") && gradient.HasDraftSyntax(e.node.Value()) {
			advice = "write the gradient in the standard syntax"
		}
	} else if draft := e.hack.Draft; draft != nil && e.prefix == prefix.Webkit {
		advice = draft(view(e.node, nil))
	}
	if advice != "" {
		w.conflict(e, advice)
	}
	return advice == ""
}

func (w *walker) stretchesAsWritten(e *edit) bool {
	if e.prefix != prefix.Moz || e.feature != "stretch" && !strings.HasPrefix(e.feature, "fill") {
		return true
	}
	// The keyword works only along a line of text.
	key, across := e.node.Key(), "height"
	if mode := e.node.Parent().Find("writing-mode"); mode.Exists() && css.HasPrefixFold(mode.Value(), "vertical") {
		across = "width"
	}
	return !strings.HasSuffix(key, across) && !strings.HasSuffix(key, "block-size")
}

func (w *walker) outlivesMask(e *edit) bool {
	if !strings.HasPrefix(e.feature, "mask-border") {
		return true
	}
	mask := e.node.Parent().Find("mask")
	return !mask.Exists() || !overrides(mask, e.node)
}

package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/prefix"
)

var textProperties = []Property{
	{Names: []string{"text-decoration"}, Skip: isBasicDecoration, Correct: withoutThickness},
	{Names: []string{"text-decoration-skip-ink"}, Correct: skipNothing, As: []Spelling{{For: prefix.Any, Expand: skipInk}}},
	{Names: []string{"text-emphasis-position"}, As: []Spelling{{For: prefix.Webkit, Rewrite: withoutSide}}},
	{Names: []string{"writing-mode"}, Correct: modeOfSVG, As: []Spelling{{For: prefix.MS, Expand: writingModeForIE}}},
	{Names: []string{"user-select"}, As: []Spelling{
		{For: prefix.MS, Keywords: []keyword{{"contain", "element"}, {"all", ""}}},
		{For: prefix.Webkit | prefix.Moz, Keywords: []keyword{{"contain", ""}}},
	}},
}

var basicDecorations = []string{"none", "underline", "overline", "line-through", "blink", "inherit", "initial", "unset"}

// isBasicDecoration picks "underline" and the other values of CSS 2, which need no prefix.
func isBasicDecoration(d Decl) bool {
	if slices.Contains(basicDecorations, d.Masked) {
		return true
	}
	for word := range strings.FieldsSeq(d.Masked) {
		if !slices.Contains(basicDecorations, word) {
			return false
		}
	}
	// Autoprefixer takes the space that a comment leaves at an end for a word.
	return d.Masked != "" && d.Masked == strings.TrimSpace(d.Masked)
}

// skipInk turns "text-decoration-skip-ink: auto" into "-webkit-text-decoration-skip: ink".
func skipInk(d Decl, p prefix.Prefix) []Copy {
	c := Copy{p.String() + d.Name, d.Text}
	if d.is("auto") {
		c = Copy{p.String() + "text-decoration-skip", "ink"}
	}
	if d.Block.node.DeclaresValue(c.Name, c.Value) {
		return nil
	}
	return []Copy{c}
}

// withoutSide turns "over right" into "over", since WebKit's property has no sides.
func withoutSide(d Decl) (string, bool) {
	for start, end := range names(d.Masked) {
		if side := d.Masked[start:end]; side == "left" || side == "right" {
			value := trimSpaceRight(d.Text[:start]) + trimSpaceLeft(d.Text[end:])
			return value, value != ""
		}
	}
	return d.Text, true
}

var (
	modesLeftToRight = []keyword{{"horizontal-tb", "lr-tb"}, {"vertical-rl", "tb-rl"}, {"vertical-lr", "tb-lr"}}
	modesRightToLeft = []keyword{{"horizontal-tb", "rl-tb"}, {"vertical-rl", "bt-rl"}, {"vertical-lr", "bt-lr"}}
)

// writingModeForIE turns "vertical-rl" into "tb-rl", or beside "direction: rtl" into "bt-rl".
func writingModeForIE(d Decl, p prefix.Prefix) []Copy {
	modes := modesLeftToRight
	if d.Block.survey().rightToLeft {
		modes = modesRightToLeft
	}
	value, _ := translate(modes, d.Text)
	return []Copy{{p.String() + d.Name, value}}
}

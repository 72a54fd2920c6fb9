package hacks

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// The functions in this file pick the values that WebKit's name of a property takes
// and the standard one does not. The rows name them as Draft. Each returns what to
// write instead, or "".

func draftKeywords(advice string, keywords ...string) func(Decl) string {
	return func(d Decl) string {
		if d.mayHoldAnything() || !d.hasWord(keywords...) {
			return ""
		}
		return advice
	}
}

var (
	draftBreak    = draftKeywords(`write "column" or "page"`, "always")
	draftBox      = draftKeywords(`write "border-box", "padding-box" or "content-box"`, "border", "padding", "content")
	draftMaskBox  = draftKeywords(`write "border-box", "padding-box" or "content-box"`, "border", "padding", "content", "text")
	draftOperator = draftKeywords(`write "add", "subtract", "intersect" or "exclude"`,
		"clear", "copy", "xor", "plus-lighter", "source-over", "source-in", "source-out", "source-atop",
		"destination-over", "destination-in", "destination-out", "destination-atop")
)

func draftDistance(d Decl) string {
	if !HasBareDistance(d.Name, d.Masked) || d.mentions("var(") {
		return ""
	}
	return `give the distance a unit, such as "px"`
}

// HasBareDistance picks "perspective: 500" and "transform: perspective(500)".
func HasBareDistance(name, masked string) bool {
	if name != "perspective" {
		_, masked, _ = strings.Cut(masked, "perspective(")
		masked, _, _ = strings.Cut(masked, ")")
	}
	number, unit, ok := css.CutNumber(css.TrimSpace(masked))
	return ok && unit == "" && number > 0
}

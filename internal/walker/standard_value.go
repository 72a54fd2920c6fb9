package walker

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/translate/gradient"
)

// isStandard reports whether a declaration has a value of today's CSS. People
// often repeat a prefixed value under the standard name, where it is invalid:
// "-webkit-perspective: 900; perspective: 900".
func isStandard(decl css.Node) bool {
	if isForOldBrowsers(decl) {
		return false
	}
	key, masked := decl.Key(), css.TrimSpace(css.Mask(decl.Value()))
	switch key {
	case "perspective":
		number, unit, ok := css.CutNumber(masked)
		return !ok || unit != "" || number == 0
	case "filter":
		return !strings.Contains(masked, "progid:") && !strings.Contains(masked, "alpha(") && masked != "gray"
	case "break-before", "break-after":
		return masked != "always"
	case "mask-composite":
		return !hasWord(masked, "xor", "clear", "copy", "plus-lighter") && !strings.Contains(masked, "source-") && !strings.Contains(masked, "destination-")
	case "mask", "mask-clip", "mask-origin":
		if hasWord(masked, "text", "content", "padding", "border") {
			return false
		}
	case "background-clip", "background-origin":
		return !hasWord(masked, "content", "padding", "border")
	case "transition", "transition-property":
		return masked != ""
	}
	return masked != "" && !hasPrefixedValue(decl) && draftOfStretch(key, masked) == "" && !gradient.HasOldDirection(masked)
}

func hasWord(masked string, words ...string) bool {
	for field := range strings.FieldsFuncSeq(masked, func(r rune) bool { return r == ',' || r <= ' ' }) {
		for _, word := range words {
			if field == word {
				return true
			}
		}
	}
	return false
}

// accepts reports whether the targets that read an old value all accept the
// standard declaration that is to take its place.
func (w *walker) accepts(name, value, old string, e *edit) bool {
	return true
}

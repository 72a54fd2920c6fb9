package walker

import (
	"iter"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/gradient"
)

// isStandard reports whether a declaration has a value of today's CSS. People
// often repeat a prefixed value under the standard name, where it is invalid:
// "-webkit-perspective: 900; perspective: 900".
func isStandard(decl css.Node) bool {
	return !isForOldBrowsers(decl) && isStandardValue(decl.Key(), decl.Value())
}

func isStandardValue(key, value string) bool {
	masked := css.TrimSpace(css.Mask(value))
	switch key {
	case "perspective", "transform":
		if hacks.HasBareDistance(key, masked) {
			return false
		}
	case "filter":
		return !strings.Contains(masked, "progid:") && !strings.Contains(masked, "=") && strings.IndexAny(masked, `"'`) != 0 && strings.TrimSuffix(masked, "()") != "gray"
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
		return masked != "" && !strings.Contains(masked, "-calc(")
	}
	if isSize(key) && (draftOfStretch(key, masked) != "" || strings.HasPrefix(masked, "fit-content(")) {
		return false
	}
	return masked != "" && prefix.In(masked) == prefix.None && (!strings.Contains(masked, "(") || !gradient.HasOldDirection(masked))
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
// standard one that is to take its place. Only what is new in it counts: given
// "-webkit-appearance: none", that is "base-select" in "appearance: base-select".
func (w *walker) accepts(name, value, old string, e *edit) bool {
	if isRespelled(old, value, e.prefix.String()) {
		return true
	}
	masked, oldMasked := css.Mask(value), css.Mask(old)
	if isMistyped(name, masked) && !isMistyped(name, oldMasked) {
		return false
	}
	isKnown := func(word string) bool { return strings.Contains(oldMasked, word) || strings.Contains(e.feature, word) }
	isNew := false
	for word, isCall := range wordsOf(masked) {
		if !isKnown(word) {
			if isNew = true; isUnknown(name, word, isCall, len(word) == len(value)) {
				return false
			}
		}
	}
	if !isNew {
		return true
	}
	checker := w.plan.Checkers.Get()
	defer w.plan.Checkers.Put(checker)
	// Whoever lacks the property, or a part of the old value, read neither.
	var rejecting, unconcerned browserdata.Versions
	for _, gap := range checker.Declaration(name, value, "").Gaps {
		if key := gap.Feature.Key; gap.Offset == compat.InName || isKnown(key[strings.LastIndexByte(key, '.')+1:]) {
			unconcerned = unconcerned.Or(gap.Lacking)
		} else {
			rejecting = rejecting.Or(gap.Lacking)
		}
	}
	if rejecting = rejecting.Without(unconcerned); e.prefix.Vendor() == prefix.Moz {
		return rejecting.OfVendor("-moz-").IsEmpty()
	}
	return rejecting == rejecting.OfBrowser("ie")
}

// isRespelled reports whether two values differ only by a prefix, wherever the old one has it.
func isRespelled(old, value, vendor string) bool {
	for old != value && vendor != "" {
		before, after, found := strings.Cut(old, vendor)
		if !found || !strings.HasPrefix(value, before) {
			return false
		}
		old, value = after, value[len(before):]
	}
	return old == value
}

// wordsOf yields the keywords, units and functions of a masked value, less the most
// common, and says of each whether it is a function.
func wordsOf(masked string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for end := 0; end < len(masked); end++ {
			start := end
			for end < len(masked) && (css.IsNameByte(masked[end]) || masked[end] == '#') {
				end++
			}
			for start < end && (masked[start] == '-' || css.IsDigit(masked[start])) {
				start++
			}
			word := masked[start:end]
			if word != "" && word != "to" && word != "px" && word != "deg" && !yield(word, strings.HasPrefix(masked[end:], "(")) {
				return
			}
		}
	}
}

// unlistedKeywords are those that the data leaves out for some of their properties.
const unlistedKeywords = "none auto normal stretch baseline space-between space-around content-box margin-box"

// isUnknown picks a function that no browser has, or a keyword that is the whole
// value and none of those that MDN lists for the property.
func isUnknown(property, word string, isCall, alone bool) bool {
	if isCall {
		_, found := browserdata.LookupCompatName(strings.TrimSuffix(word, "a") + "()")
		return !found && word != "url" && word != "var"
	}
	if !alone || hasWord(unlistedKeywords, word) || strings.HasSuffix(property, "color") || strings.HasSuffix(property, "name") {
		return false
	}
	for _, parent := range [...]string{"properties." + property, "types.global_keywords"} {
		if _, found := browserdata.LookupCompat(parent + "." + word); found {
			return false
		}
	}
	return !hasWord("transition transition-property animation text-emphasis-style", property)
}

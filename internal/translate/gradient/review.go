package gradient

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// Review returns advice on each way in which the gradients of a value have the
// standard name but an old syntax.
func Review(value string) (advice []string) {
	if strings.IndexByte(value, '(') < 0 || !css.ContainsFold(value, "-gradient(") {
		return nil
	}
	masked := css.Mask(value)
	if anyCall(masked, "radial-gradient(", startsWithPoint) {
		advice = append(advice, `this gradient puts its centre first, as a draft did; write it after "at", as in "closest-side at 0 0"`)
	} else if strings.Contains(masked, "cover") || strings.Contains(masked, "contain") {
		advice = reviewExtents(value)
	}
	if anyCall(masked, "linear-gradient(", startsWithSide) {
		advice = append(advice, `this gradient names the side where it starts, as a draft did; name where it ends, as in "to left" for "right"`)
	}
	return advice
}

// anyCall reports whether match accepts the arguments of some call of a name
// that has nothing joined to its front.
func anyCall(masked, call string, match func(args string) bool) bool {
	for {
		head, args, found := strings.Cut(masked, call)
		if !found || !strings.HasSuffix(head, "-") && match(trimLeft(args)) {
			return found
		}
		masked = args
	}
}

func trimLeft(s string) string { return strings.TrimLeft(s, " \t\n\r\f") }

func startsWithSide(args string) bool {
	return slices.ContainsFunc(sides[:], func(side string) bool { return strings.HasPrefix(args, side) })
}

// startsWithPoint picks arguments whose first is two whole lengths.
func startsWithPoint(args string) bool {
	rest, ok := cutLength(args)
	if !ok || rest == trimLeft(rest) {
		return false
	}
	rest, ok = cutLength(trimLeft(rest))
	return ok && strings.HasPrefix(trimLeft(rest), ",")
}

func cutLength(text string) (rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789")
	if rest == text {
		return text, false
	}
	if after, isPercentage := strings.CutPrefix(rest, "%"); isPercentage {
		return after, true
	}
	return strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz"), true
}

func reviewExtents(value string) (advice []string) {
	for _, part := range css.Split(value) {
		if !part.IsCall("radial-gradient") {
			continue
		}
		_, args, _ := part.Args()
		for _, arg := range css.Split(args) {
			if arg.IsWord("cover") {
				advice = append(advice, `"cover" in a gradient is from a draft; write "farthest-corner"`)
			} else if arg.IsWord("contain") {
				advice = append(advice, `"contain" in a gradient is from a draft; write "closest-side"`)
			}
		}
	}
	return advice
}

package hacks

import (
	"errors"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/gradient"
)

var imageValues = []Value{
	{
		Names: []string{"linear-gradient", "repeating-linear-gradient", "radial-gradient", "repeating-radial-gradient"},
		Skip:  takesNoGradient, Rewrite: oldGradient, Correct: correctGradient, Older: hasWebkitGradient,

		OnlyCalls: true,
	},
	{Names: []string{"image-set"}, Rewrite: imageSetOfURLs, Correct: imageSetInX},
	{Names: []string{"cross-fade"}, OnlyCalls: true, Rewrite: crossFadeWithShareLast, Correct: crossFadeBySecondShare},
}

// takesNoGradient picks the properties in which only WebKit drew gradients.
func takesNoGradient(property string, p prefix.Prefix) bool {
	return p.Vendor() != prefix.Webkit &&
		(strings.Contains(property, "mask") || strings.HasPrefix(property, "list-style") || property == "content")
}

func oldGradient(value, name, spelled string, p prefix.Prefix) (string, error) {
	if p == prefix.WebkitOld {
		return gradient.ToWebkitGradient(value, name)
	}
	return gradient.ToPrefixed(value, name, spelled)
}

// hasWebkitGradient finds "-webkit-gradient(linear, …" for "linear-gradient".
func hasWebkitGradient(masked, name string, p prefix.Prefix) bool {
	const call = "-webkit-gradient"
	if p != prefix.Webkit {
		return false
	}
	shape := strings.TrimSuffix(name, "-gradient")
	for i := regularValue.index(masked, call, 0); i >= 0; i = regularValue.index(masked, call, i+1) {
		args, isCall := strings.CutPrefix(masked[i+len(call):], "(")
		rest, ok := strings.CutPrefix(trimSpaceLeft(args), shape)
		if isCall && ok && (rest == "" || separates(rest[0], '(')) {
			return true
		}
	}
	return false
}

// imageSetOfURLs turns image-set("a.png" 1x) into -webkit-image-set(url("a.png") 1x),
// since WebKit's function takes no bare strings.
func imageSetOfURLs(value, name, spelled string, _ prefix.Prefix) (string, error) {
	value = regularValue.respell(value, name, spelled)
	masked, edit := css.Mask(value), splice{text: value}
	for start := 0; start < len(masked); start++ {
		if masked[start] != '"' && masked[start] != '\'' {
			continue
		}
		length := strings.IndexByte(masked[start+1:], masked[start])
		if length < 0 {
			break
		}
		end := start + length + 2
		if length > 0 && startsWithResolution(masked[end:]) {
			edit.replace(start, end, "url("+value[start:end]+")")
		}
		start = end - 1
	}
	return edit.result(), nil
}

func startsWithResolution(masked string) bool {
	_, unit, ok := css.CutNumber(trimSpaceLeft(masked))
	return ok && unit != "" && css.IsWordByte(unit[0])
}

var errNoImage = errors.New("the function lacks an image")

// crossFadeWithShareLast turns "cross-fade(25% a, b)" into "-webkit-cross-fade(a, b, 25%)".
func crossFadeWithShareLast(value, name, spelled string, _ prefix.Prefix) (string, error) {
	items := css.Fields(value)
	for i, item := range items {
		if !css.HasPrefixFold(item, name+"(") {
			continue
		}
		end := strings.LastIndexByte(css.Mask(item), ')')
		if end < 0 {
			return "", errNoImage
		}
		images, share := item[len(name)+1:end], "0.5"
		if _, rest, ok := css.CutNumber(trimSpaceLeft(images)); ok {
			rest = strings.TrimPrefix(rest, "%")
			images, share = css.TrimSpace(rest), trimSpaceLeft(images[:len(images)-len(rest)])
		}
		if args := css.Commas(images); args[0] == "" || args[len(args)-1] == "" {
			return "", errNoImage
		}
		items[i] = spelled + "(" + images + ", " + share + item[end:]
	}
	return strings.Join(items, " "), nil
}

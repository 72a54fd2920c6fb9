package hacks

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// clipOutsideShorthand turns "background: url(a) text" into "background: url(a);
// -webkit-background-clip: text", for browsers that take "text" only there.
func clipOutsideShorthand(d Decl, p prefix.Prefix) []Copy {
	// A browser takes any value with a var() for valid, so that no copy before it
	// counts. A variable of SCSS or Less may hold any number of layers.
	if !d.mentions("text") || d.mentions("border-area") || d.mayHoldAnything() {
		return nil
	}
	layers := css.Commas(d.Text)
	clips := make([]string, len(layers))
	for i, layer := range layers {
		if layer == "" {
			return nil
		}
		layers[i], clips[i] = cutTextClip(layer)
	}
	background, clip := Copy{d.Name, strings.Join(layers, ", ")}, Copy{p.String() + "background-clip", strings.Join(clips, ", ")}
	if block := d.Block.node; !slices.Contains(clips, "text") ||
		block.DeclaresValue(background.Name, background.Value) && block.DeclaresValue(clip.Name, clip.Value) {
		return nil
	}
	return []Copy{background, clip}
}

// cutTextClip returns a layer without "text", and what the layer is clipped to.
func cutTextClip(layer string) (rest, clip string) {
	fields := components(layer)
	isText := func(field string) bool { return css.EqualFold(field, "text") }
	if slices.ContainsFunc(fields, isText) {
		if fields = slices.DeleteFunc(fields, isText); len(fields) == 0 {
			return "none", "text"
		}
		return strings.Join(fields, " "), "text"
	}
	clip = "border-box"
	for _, field := range fields {
		if box := css.Lower(field); box == "border-box" || box == "padding-box" || box == "content-box" {
			clip = box
		}
	}
	return layer, clip
}

// components is [css.Fields] for text that a minifier may have left with no space
// after a function or a percentage, as in "url(a)25%".
func components(text string) []string {
	parts := css.Split(text)
	for i, part := range parts {
		if name := part.Name(); part.Kind == css.Call {
			parts[i].Text = strings.Replace(name, "%", "% ", 1) + part.Text[len(name):] + " "
		}
	}
	return css.Fields(css.Join(parts))
}

var errNoOldFade = errors.New("the prefixed function blends only two images, to full opacity")

// crossFadeOfTwo turns "cross-fade(a 25%, b)" into "-webkit-cross-fade(a, b, 75%)",
// which ends with the share of the second image.
func crossFadeOfTwo(value, name, spelled string, _ prefix.Prefix) (string, error) {
	parts := css.Split(value)
	for i, part := range parts {
		if !part.IsCall(name) {
			continue
		}
		open, args, end := part.Args()
		args, ok := oldFadeArguments(args)
		if !ok {
			return "", errNoOldFade
		}
		parts[i].Text = spelled + open + args + end
	}
	return css.Join(parts), nil
}

func oldFadeArguments(text string) (string, bool) {
	args := css.Commas(text)
	if len(args) != 2 && len(args) != 3 {
		return "", false
	}
	first, ok := readFadeInput(args[0])
	second, ok2 := readFadeInput(args[1])
	if !ok || !ok2 {
		return "", false
	}
	if len(args) == 3 {
		// These are the old arguments already.
		_, unit, isNumber := css.CutNumber(args[2])
		return text, isNumber && (unit == "%" || unit == "") && first.amount == "" && second.amount == ""
	}
	share, ok := shareOfSecond(first, second)
	return first.image + ", " + second.image + ", " + share, ok
}

// fadeInput is an argument of the standard function.
type fadeInput struct {
	image string
	// amount is as written, and empty if it is left out.
	amount  string
	percent float64
}

func readFadeInput(text string) (in fadeInput, ok bool) {
	for _, field := range components(text) {
		switch number, unit, isNumber := css.CutNumber(field); {
		case isNumber && in.amount == "" && (unit == "%" || unit == "") && number >= 0 && number <= 100:
			in.amount, in.percent = field, number
		case isImage(field) && in.image == "":
			in.image = field
		default:
			return in, false
		}
	}
	return in, in.image != ""
}

func isImage(field string) bool {
	name, _, isCall := strings.Cut(field, "(")
	return isCall && (css.EqualFold(name, "url") || css.HasSuffixFold(name, "gradient") || css.HasSuffixFold(name, "image-set"))
}

func shareOfSecond(first, second fadeInput) (string, bool) {
	isBare := func(in fadeInput) bool { return in.amount != "" && !strings.HasSuffix(in.amount, "%") }
	switch {
	case isBare(first) || isBare(second):
		// No standard has a bare number, but Autoprefixer moves a leading one to the end.
		return first.amount, second.amount == ""
	case first.amount == "" && second.amount == "":
		return "50%", true
	case first.amount == "":
		first.percent = 100 - second.percent
	case second.amount == "":
		second.percent = 100 - first.percent
	}
	// Shares that add up to less than the whole leave the result translucent.
	const precision = 1e4
	total := first.percent + second.percent
	if math.Round(total*precision) < 100*precision {
		return "", false
	}
	return css.FormatNumber(math.Round(second.percent/total*100*precision)/precision) + "%", true
}

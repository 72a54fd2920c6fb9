package hacks

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/gradient"
)

// The functions in this file are those of correct.go for the values that are images.

func correctGradient(value, name, spelled string, p prefix.Prefix) (string, error) {
	if p == prefix.WebkitOld {
		return gradient.CorrectWebkitGradient(value, name)
	}
	return gradient.CorrectPrefixed(value, name, spelled)
}

// imageSetInX turns image-set("a.png", "b.png" 192dpi) into -webkit-image-set(url("a.png")
// 1x, url("b.png") 2x). WebKit's function needs a resolution, and knows one unit.
func imageSetInX(value, name, spelled string, p prefix.Prefix) (string, error) {
	parts := css.Split(value)
	for i, part := range parts {
		if !part.IsCall(name) || css.ContainsFold(part.Text, "var(") || css.ContainsFold(part.Text, "type(") {
			continue
		}
		open, args, end := part.Args()
		parts[i].Text = part.Name() + open + withResolutions(args) + end
	}
	return imageSetOfURLs(css.Join(parts), name, spelled, p)
}

func withResolutions(options string) string {
	parts := append(css.Split(options), css.Part{Kind: css.Divider})
	last := -1
	for i, part := range parts {
		if part.Kind != css.Divider {
			if part.Kind != css.Space && part.Kind != css.Remark {
				last = i
			}
			continue
		}
		if last < 0 {
			continue
		}
		term := &parts[last]
		switch number, unit, _ := css.CutNumber(term.Text); {
		case term.Kind == css.Quoted || isImage(term.Text):
			term.Text += " 1x"
		case css.EqualFold(unit, "dppx"):
			term.Text = css.FormatNumber(number) + "x"
		case css.EqualFold(unit, "dpi"):
			term.Text = css.FormatNumber(number/96) + "x"
		case css.EqualFold(unit, "dpcm"):
			term.Text = css.FormatNumber(number/96*2.54) + "x"
		}
		last = -1
	}
	return css.Join(parts)
}

// crossFadeBySecondShare is [crossFadeOfTwo], but keeps Autoprefixer's spelling
// where that means the same: "0.5" for equal shares, and its white space.
func crossFadeBySecondShare(value, name, spelled string, p prefix.Prefix) (string, error) {
	usual, usualErr := crossFadeWithShareLast(value, name, spelled, p)
	right, err := crossFadeOfTwo(value, name, spelled, p)
	bare := func(text string) string {
		return strings.ReplaceAll(strings.Join(strings.Fields(text), ""), ",0.5)", ",50%)")
	}
	// A browser takes any value with a var() for valid, so no copy before it counts.
	if css.ContainsFold(value, "var(") || err == nil && bare(usual) == bare(right) {
		return usual, usualErr
	}
	return right, err
}

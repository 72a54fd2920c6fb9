package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

var effectProperties = []Property{
	{Names: []string{"animation", "animation-direction"}, Skip: runsInReverse},
	{Names: []string{"transform", "transform-origin"}, Draft: draftDistance, As: []Spelling{
		{For: prefix.MS, Rewrite: transformForIE},
		{For: prefix.O, Rewrite: flatTransform},
	}},
	{Names: []string{"perspective"}, Draft: draftDistance},
	{Names: []string{"filter"}, Skip: isFilterForIE},
	{Names: []string{"backdrop-filter"}, Vendors: msAsWebkit},
	{Names: []string{"image-rendering"}, Skip: isNotPixelated, As: []Spelling{
		{For: prefix.MS, Name: "interpolation-mode", Keywords: []keyword{{"pixelated", "nearest-neighbor"}}},
	}},
}

// runsInReverse picks "animation: spin 1s reverse", which is newer than the prefixes.
func runsInReverse(d Decl) bool {
	return slices.ContainsFunc(strings.Fields(d.Masked), func(w string) bool { return w == "reverse" || w == "alternate-reverse" })
}

func flatTransform(d Decl) (string, bool) {
	return d.Text, d.Name == "transform-origin" || !d.mentions(
		"matrix3d(", "translate3d(", "translatez(", "scale3d(", "scalez(",
		"rotate3d(", "rotatex(", "rotatey(", "perspective(",
	)
}

// transformForIE turns "rotateZ(9deg)" into "rotate(9deg)". IE 9 has neither depth
// nor animations.
func transformForIE(d Decl) (string, bool) {
	if _, flat := flatTransform(d); !flat || d.Block.inKeyframes {
		return "", false
	}
	edit := splice{text: d.Text}
	for start, end := range names(d.Masked) {
		if d.Masked[start:end] == "rotatez" {
			edit.replace(start, end, "rotate")
		}
	}
	return edit.result(), true
}

// isFilterForIE picks "filter: alpha(opacity=50)". It also picks an SVG filter in
// a data URL, which is the fallback for old Firefox.
func isFilterForIE(d Decl) bool {
	if d.mentions("alpha(", "dximagetransform.microsoft") {
		return true
	}
	for start, end := range names(d.Masked) {
		if d.Masked[start:end] == "url" && css.HasPrefixFold(strings.TrimLeft(d.Text[end:], "(\"' "), "data:image/svg+xml") {
			return true
		}
	}
	// IE 8 reads its filters from a string, and Less writes them from one.
	text := d.Text[strings.IndexAny(d.Masked, `"'`)+1:]
	return css.HasPrefixFold(text, "progid:dximagetransform.microsoft") || css.HasPrefixFold(text, "alpha(")
}

func isNotPixelated(d Decl) bool { return !d.is("pixelated") }

package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/prefix"
)

var keywordValues = []Value{
	{Names: []string{"max-content", "min-content", "fit-content"}, Match: keywordOrArgument, Skip: sizesNoTrack},
	{
		Names: []string{"stretch", "fill", "fill-available"}, Match: keywordOrArgument,
		Skip: sizesNoTrack, Vendors: mozFirst,
		As: []Spelling{{For: prefix.Moz, Name: "available"}, {For: prefix.Webkit, Name: "fill-available"}},
	},
	{Names: []string{"pixelated"}, Rewrite: crispKeyword, As: []Spelling{
		{For: prefix.Webkit, Name: "optimize-contrast"},
		{For: prefix.Moz, Name: "crisp-edges"},
	}},
}

// sizesNoTrack picks grids, since only WebKit had them while it prefixed sizes.
func sizesNoTrack(property string, p prefix.Prefix) bool {
	return p != prefix.Webkit && strings.Contains(property, "grid")
}

// mozFirst writes "-moz-available" before "-webkit-fill-available". Firefox reads
// both, and the second is nearer to the standard.
func mozFirst(wanted []prefix.Prefix) []prefix.Prefix {
	if i := slices.Index(wanted, prefix.Moz); i > 0 {
		return slices.Insert(slices.Delete(wanted, i, i+1), 0, prefix.Moz)
	}
	return wanted
}

// crispKeyword turns "pixelated /**/" into "-moz-crisp-edges/**/", as Autoprefixer does.
func crispKeyword(value, name, spelled string, p prefix.Prefix) (string, error) {
	value = regularValue.respell(value, name, spelled)
	if spelled != p.String()+name {
		value = strings.Replace(value, spelled+" ", spelled, 1)
	}
	return value, nil
}

package hacks

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

var boxProperties = []Property{
	{Names: []string{"border-radius"}, Correct: fourCorners},
	{Names: []string{"border-top-left-radius"}, As: []Spelling{{For: prefix.Moz, Name: "border-radius-topleft"}}},
	{Names: []string{"border-top-right-radius"}, As: []Spelling{{For: prefix.Moz, Name: "border-radius-topright"}}},
	{Names: []string{"border-bottom-left-radius"}, As: []Spelling{{For: prefix.Moz, Name: "border-radius-bottomleft"}}},
	{Names: []string{"border-bottom-right-radius"}, As: []Spelling{{For: prefix.Moz, Name: "border-radius-bottomright"}}},
	{
		Names: []string{"border-image"}, Correct: respelling(keyword{"fill", ""}),
		As: []Spelling{{For: prefix.Any, Rewrite: withoutFill}},
	},
	{Names: []string{"background-origin"}, Draft: draftBox},
	{Names: []string{"background-clip"}, Vendors: msAsWebkit, Skip: clipsToBox},
	{Names: []string{"background-size"}, Correct: autoHeight, As: []Spelling{{For: prefix.Webkit, Rewrite: bothSides}}},
	{Names: []string{"appearance"}, Vendors: msAsWebkit},

	{
		Names: []string{"border-block-start", "margin-block-start", "padding-block-start"},
		As:    []Spelling{{For: prefix.Any, Within: "block-start", Name: "before"}},
	},
	{
		Names: []string{"border-block-end", "margin-block-end", "padding-block-end"},
		As:    []Spelling{{For: prefix.Any, Within: "block-end", Name: "after"}},
	},
	{
		Names: []string{
			"border-inline-start", "margin-inline-start", "padding-inline-start",
			"border-inline-end", "margin-inline-end", "padding-inline-end",
		},
		As: []Spelling{{For: prefix.Any, Within: "-inline"}},
	},

	{Names: []string{"break-before"}, Aliases: []string{"page-break-before"}, As: columnBreak, Correct: columnKeyword, Draft: draftBreak},
	{Names: []string{"break-after"}, Aliases: []string{"page-break-after"}, As: columnBreak, Correct: columnKeyword, Draft: draftBreak},
	{Names: []string{"break-inside"}, Aliases: []string{"page-break-inside"}, Skip: breaksNoColumn, As: []Spelling{
		{For: prefix.Any, Name: "column-break-inside", Keywords: []keyword{{"avoid-column", "avoid"}}},
	}},

	{Names: []string{"overscroll-behavior"}, As: []Spelling{
		{For: prefix.Any, Name: "scroll-chaining", Keywords: []keyword{{"auto", "chained"}, {"contain", "none"}}},
	}},
	{Names: []string{"print-color-adjust", "color-adjust"}, Canonical: "print-color-adjust", Skip: isCopyForFirefox, As: []Spelling{
		{For: prefix.Moz, Name: "color-adjust", Bare: true},
		{For: prefix.Any, Name: "print-color-adjust"},
	}},
}

var columnBreak = []Spelling{
	{For: prefix.Any, Within: "break", Name: "column-break", Keywords: []keyword{{"avoid-page", "avoid"}}},
}

// isCopyForFirefox picks the middle one of "-webkit-print-color-adjust: exact;
// color-adjust: exact; print-color-adjust: exact", which is a copy itself.
func isCopyForFirefox(d Decl) bool {
	block := d.Block.node
	return d.Name == "color-adjust" && block.DeclaresValue("print-color-adjust", d.Text) && block.Declares("-webkit-print-color-adjust")
}

func clipsToBox(d Decl) bool { return !d.is("text") }

func breaksNoColumn(d Decl) bool { return d.mentions("region", "page") }

// withoutFill turns "url(a) 30 fill round" into "url(a) 30 round", since prefixed
// borders always fill.
func withoutFill(d Decl) (string, bool) {
	for start, end := range names(d.Masked) {
		if d.Masked[start:end] == "fill" && start > 0 && end < len(d.Masked) &&
			css.IsSpace(d.Masked[start-1]) && css.IsSpace(d.Masked[end]) {
			return trimSpaceRight(d.Text[:start]) + d.Text[end:], true
		}
	}
	return d.Text, true
}

// bothSides turns "20px" into "20px 20px", as Autoprefixer does. See [autoHeight].
func bothSides(d Decl) (string, bool) {
	if strings.Contains(d.Masked, " ") || d.is("contain", "cover") {
		return d.Text, true
	}
	return d.Text + " " + d.Text, d.Text != ""
}

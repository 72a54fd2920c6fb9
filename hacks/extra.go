package hacks

import (
	"slices"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// The rows in this file count only with the extra option.

var extraProperties = []Property{
	{Names: []string{"background"}, Vendors: msAsWebkit, Splits: true, As: []Spelling{
		{For: prefix.Any, Name: "background-clip", Expand: clipOutsideShorthand},
	}},
	{Names: []string{"line-clamp"}, NeedsBox: true, As: []Spelling{{For: prefix.Any, Expand: clampInBox}}},
	{Names: []string{"ruby-position"}, As: []Spelling{{For: prefix.Any, Rewrite: rubySide}}},
	{Names: []string{"text-combine-upright"}, As: []Spelling{
		{For: prefix.Webkit, Name: "text-combine", Rewrite: combineHorizontally},
		{For: prefix.MS, Name: "text-combine-horizontal"},
	}},
	{Names: []string{"forced-color-adjust"}, As: []Spelling{
		{For: prefix.MS, Name: "high-contrast-adjust", Keywords: []keyword{{"preserve-parent-color", ""}}},
	}},
	{Names: []string{"block-size", "min-block-size", "max-block-size"}, Skip: sizesByKeyword, As: []Spelling{
		{For: prefix.Any, Within: "block-size", Name: "logical-height"},
	}},
	{Names: []string{"inline-size", "min-inline-size", "max-inline-size"}, Skip: sizesByKeyword, As: []Spelling{
		{For: prefix.Any, Within: "inline-size", Name: "logical-width"},
	}},
	{
		Names: []string{
			"border-inline-start-color", "border-inline-start-style", "border-inline-start-width",
			"border-inline-end-color", "border-inline-end-style", "border-inline-end-width",
		},
		As: []Spelling{{For: prefix.Any, Within: "-inline"}},
	},

	{Names: []string{"overflow-wrap"}, As: []Spelling{
		{For: prefix.Bare, Bare: true, Name: "word-wrap", Keywords: []keyword{{"anywhere", ""}}},
	}},
	{Names: []string{"fit-tolerance"}, As: []Spelling{{For: prefix.Bare, Bare: true, Name: "flow-tolerance"}}},
	{
		Names: []string{
			"inset-block", "inset-block-start", "inset-block-end", "inset-inline", "inset-inline-start", "inset-inline-end",
		},
		As: []Spelling{{For: prefix.Bare, Bare: true, Within: "inset", Name: "offset"}},
	},
	{
		Names: []string{"scroll-margin", "scroll-margin-top", "scroll-margin-right", "scroll-margin-bottom", "scroll-margin-left"},
		As:    []Spelling{{For: prefix.Bare, Bare: true, Within: "scroll", Name: "scroll-snap"}},
	},
}

var extraValues = []Value{
	{Names: []string{"crisp-edges"}, YieldsTo: "pixelated", As: []Spelling{{For: prefix.Webkit, Name: "optimize-contrast"}}},
	{Names: []string{"clip"}, As: []Spelling{{For: prefix.Moz, Name: "hidden-unscrollable"}}},
	{Names: []string{"cross-fade"}, Rewrite: crossFadeOfTwo},
}

var extraSelectors = []Selector{
	{Name: ":focus-visible", As: []Spelling{{For: prefix.Moz, Name: ":-moz-focusring"}}},
	{Name: ":user-invalid", As: []Spelling{{For: prefix.Moz, Name: ":-moz-ui-invalid"}}},
	{Name: ":user-valid", As: []Spelling{{For: prefix.Moz, Name: ":-moz-ui-valid"}}},
	{Name: "::file-selector-button", As: []Spelling{{For: prefix.MS, Name: "::-ms-browse"}}},
}

// ExtraPropertyNamed returns the row for a property that only the extra option
// prefixes, or a regular one.
func ExtraPropertyNamed(name string) *Property {
	for row := range rows(extraProperties) {
		if slices.Contains(row.Names, name) {
			return row
		}
	}
	return &Property{}
}

// ExtraValueNamed is [ValueNamed] under the extra option.
func ExtraValueNamed(name string) *Value { return valueIn(name, ValueNamed(name), extraValues) }

// ExtraSelectorNamed returns the row for a selector that only the extra option
// prefixes, or a regular one.
func ExtraSelectorNamed(name string) Selector { return selectorIn(name, extraSelectors) }

// onlyKeywords is for a property whose old keywords all differ, so that
// "ruby-position: var(--side)" gets no copy.
func onlyKeywords(keywords []keyword, d Decl) (string, bool) {
	if slices.ContainsFunc(keywords, func(k keyword) bool { return css.EqualFold(d.Text, k.standard) }) {
		return translate(keywords, d.Text)
	}
	return d.Text, d.isGlobalKeyword()
}

func rubySide(d Decl) (string, bool) {
	return onlyKeywords([]keyword{{"over", "before"}, {"under", "after"}, {"inter-character", "inter-character"}}, d)
}

func combineHorizontally(d Decl) (string, bool) {
	return onlyKeywords([]keyword{{"all", "horizontal"}, {"none", "none"}}, d)
}

func (d Decl) isGlobalKeyword() bool {
	return d.is("inherit", "initial", "unset", "revert", "revert-layer")
}

// sizesByKeyword picks sizes such as "inline-size: max-content", whose keyword
// needs a prefix of its own.
func sizesByKeyword(d Decl) bool {
	return d.hasWord("min-content", "max-content", "fit-content", "stretch", "fill", "fill-available")
}

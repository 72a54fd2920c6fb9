package main

import (
	"slices"
	"strings"
)

// skip is the decision to write no copy of some features under some aliases.
type skip struct {
	// The features are those under the path "in" with each of these names.
	in, names string
	aliases   string
	reason    string
	// mistaken means that the data is wrong, and the browser needs nothing.
	mistaken bool
}

func (s *skip) paths() (paths []string) {
	for name := range strings.FieldsSeq(s.names) {
		paths = append(paths, s.in+"."+name)
	}
	return paths
}

func skipFor(skips []skip, path, alias string) *skip {
	for i := range skips {
		if s := &skips[i]; slices.Contains(strings.Fields(s.aliases), alias) && slices.Contains(s.paths(), path) {
			return s
		}
	}
	return nil
}

const (
	anchorKeywords = "self-x-start self-x-end self-y-start self-y-end " +
		"span-self-x-start span-self-x-end span-self-y-start span-self-y-end"
	formerAnchorKeywords = "x-self-start x-self-end y-self-start y-self-end " +
		"span-x-self-start span-x-self-end span-y-self-start span-y-self-end"

	notStandard  = "no standard has it, so authors write the vendor's name"
	lowersSyntax = "this is older syntax, not a prefix; a tool that lowers syntax serves it"
)

var skips = []skip{
	// Features with no standard name to write a copy for
	{in: "at-rules", names: "document", aliases: "-moz-", reason: notStandard},
	{
		in: "properties", names: "alt user-modify mask-origin.border mask-origin.content mask-origin.padding",
		aliases: "-webkit- -moz-", reason: notStandard,
	},
	{
		in: "properties", names: "font-smooth", aliases: "-webkit-font-smoothing -moz-osx-font-smoothing",
		reason: "no standard has it, and each vendor has its own values",
	},
	{
		in:      "properties",
		names:   "box-align box-direction box-flex box-flex-group box-lines box-ordinal-group box-orient box-pack",
		aliases: "-webkit- -moz-", reason: "this is the 2009 draft of flexbox, which is written from the standard properties",
	},

	// Copies that would do something else
	{
		in:      "properties",
		names:   "inline-size.fit-content min-inline-size.fit-content max-inline-size.fit-content min-block-size.fit-content max-block-size.fit-content",
		aliases: "-webkit-fill-available", mistaken: true,
		reason: `that keyword means "stretch", and the Chromium inside Samsung Internet reads "fit-content"`,
	},
	{
		in: "properties",
		names: "width.fit-content width.max-content width.min-content min-width.max-content min-width.min-content " +
			"max-width.fit-content max-width.max-content max-width.min-content min-height.fit-content max-height.fit-content",
		aliases: "intrinsic min-intrinsic", reason: "the data gives one old keyword for sizes that differ",
	},
	{
		in: "properties", names: "grid-auto-columns grid-auto-rows", aliases: "-ms-grid-columns -ms-grid-rows",
		reason: "these set the explicit tracks, and would replace the template",
	},
	{
		in: "properties", names: "text-align.left text-align.center text-align.right", aliases: "-webkit-",
		reason: "the prefixed keywords align blocks as well as text",
	},
	{
		in: "properties", names: "background-clip background-origin", aliases: "-webkit- -moz-",
		reason: `the first engines had other keywords for the boxes; "text" is covered`,
	},
	{
		in: "properties", names: "border-image-slice", aliases: "-webkit-",
		reason: "only the shorthand is known to have had a prefix",
	},
	{
		in: "properties", names: "display.flex display.inline-flex", aliases: "-ms-flexbox -ms-inline-flexbox",
		reason: "by caniuse.com, Internet Explorer 8 and 9 have no flexbox",
	},
	{in: "selectors", names: "is", aliases: ":-webkit-any() :-moz-any()", reason: "these have another specificity, and take no combinators"},
	{in: "types", names: "gradient", aliases: "-ms-", reason: "Internet Explorer 10 and 11 read each standard gradient"},

	// Copies that would never count
	{
		in: "properties.list-style-type",
		names: "arabic-indic bengali cjk-earthly-branch cjk-heavenly-stem devanagari ethiopic-numeric gujarati gurmukhi " +
			"japanese-formal japanese-informal kannada khmer lao malayalam myanmar oriya persian simp-chinese-formal " +
			"simp-chinese-informal tamil telugu thai trad-chinese-formal trad-chinese-informal " +
			"ethiopic-halehame ethiopic-halehame-am ethiopic-halehame-ti-er ethiopic-halehame-ti-et hangul hangul-consonant urdu",
		aliases: "-moz-", reason: "the name may be the author's own @counter-style, and since Firefox 33 any name overrides a copy",
	},
	{
		in: "properties", names: "font-family.system-ui", aliases: "-apple-system",
		reason: "any family name overrides a copy, so the author's own list would have to change",
	},

	// Earlier names in a standard
	{
		in: "properties", names: "gap.grid_context row-gap.grid_context column-gap.grid_context",
		aliases: "grid-gap grid-row-gap grid-column-gap",
		reason:  `a "grid-" name in a flex container would change which other prefixes its block gets`,
	},
	{
		in: "properties", names: "offset offset-distance offset-path offset-rotate position-area position-try-fallbacks",
		aliases: "motion motion-distance motion-path motion-rotation offset-rotation inset-area position-try-options",
		reason:  "this is the name in an earlier draft, whose values differ too",
	},
	{in: "properties.position-area", names: anchorKeywords, aliases: formerAnchorKeywords, reason: lowersSyntax},
	{in: "properties.position-try", names: anchorKeywords, aliases: formerAnchorKeywords, reason: lowersSyntax},
	{in: "properties.position-try-fallbacks", names: anchorKeywords, aliases: formerAnchorKeywords, reason: lowersSyntax},
	{
		in: "selectors", names: "after before first-letter first-line", aliases: ":after :before :first-letter :first-line",
		reason: lowersSyntax,
	},
	{in: "types", names: "env length.vmin", aliases: "constant vm", reason: lowersSyntax},

	// Copies that cost more than they bring
	{
		in: "types", names: "global_keywords.initial", aliases: "-moz-",
		reason: "it would double a declaration of any property, for Firefox 18 and older",
	},
	{in: "properties", names: "white-space.pre-wrap", aliases: "-moz-", reason: "only Firefox 2 needs it"},
	{
		in: "types", names: "gradient.repeating-radial-gradient.at", aliases: "-o-",
		reason: "caniuse.com and the entry for the function itself have Opera 12.1 read it with no prefix",
	},
}

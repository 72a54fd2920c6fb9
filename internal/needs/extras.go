package needs

import "github.com/goprefix/goprefix/browserdata"

// Extras lists what only the extra option prefixes. Only that option removes
// them, too. A need for [prefix.Bare] is one for a former name with no prefix.
var Extras = []Feature{
	// Text
	{Names: []string{"hyphenate-character"}, from: []source{{mdn: "properties.hyphenate-character"}}},
	{Names: []string{"line-break"}, from: []source{{mdn: "properties.line-break"}}},
	{Names: []string{"line-clamp"}, from: []source{{mdn: "properties.line-clamp"}}},
	{Names: []string{"overflow-wrap"}, from: []source{{mdn: "properties.overflow-wrap"}}},
	{Names: []string{"ruby-position"}, from: []source{{mdn: "properties.ruby-position"}}},
	{Names: []string{"text-combine-upright"}, from: []source{{mdn: "properties.text-combine-upright"}}},
	{Names: []string{"text-underline-position"}, from: []source{{mdn: "properties.text-underline-position"}}},

	// Boxes. MDN tells of "text" in the background shorthand only in a note.
	{Names: []string{"background"}, from: []source{{table: "background-clip-text"}}},
	{Names: []string{"block-size", "min-block-size", "max-block-size"}, from: []source{{mdn: "properties.block-size"}}},
	{Names: []string{"inline-size", "min-inline-size", "max-inline-size"}, from: []source{{mdn: "properties.inline-size"}}},
	{
		Names: []string{
			"border-inline-start-color", "border-inline-start-style", "border-inline-start-width",
			"border-inline-end-color", "border-inline-end-style", "border-inline-end-width",
		},
		from: []source{{mdn: "properties.border-inline-end-color"}},
	},
	{Names: []string{"forced-color-adjust"}, from: []source{{mdn: "properties.forced-color-adjust"}}},

	// Layout
	{Names: []string{"fit-tolerance"}, from: []source{{mdn: "properties.fit-tolerance"}}},
	{
		Names: []string{
			"inset-block", "inset-block-start", "inset-block-end", "inset-inline", "inset-inline-start", "inset-inline-end",
		},
		from: []source{{mdn: "properties.inset-block"}},
	},
	{
		Names: []string{"scroll-margin", "scroll-margin-top", "scroll-margin-right", "scroll-margin-bottom", "scroll-margin-left"},
		from:  []source{{mdn: "properties.scroll-margin"}},
	},

	// Values
	{
		Kind: Value, Names: []string{"match-parent"}, In: []string{"text-align"},
		from: []source{{mdn: "properties.text-align.match-parent"}},
	},
	{
		Kind: Value, Names: []string{"crisp-edges"}, In: []string{"image-rendering"},
		from: []source{{mdn: "properties.image-rendering.crisp-edges"}},
	},
	{
		Kind: Value, Names: []string{"clip"}, In: []string{"overflow", "overflow-x", "overflow-y"},
		from: []source{{mdn: "properties.overflow.clip"}},
	},
	{
		Kind: Value, Names: []string{"max-content", "min-content"}, In: []string{"flex-basis"},
		from: []source{{mdn: "properties.flex-basis.max-content"}},
	},
	{
		Kind: Value, Names: []string{"fit-content"}, In: []string{"flex-basis"},
		from: []source{{mdn: "properties.flex-basis.fit-content"}},
	},

	// Selectors
	{Kind: Selector, Names: []string{":dir"}, from: []source{{mdn: "selectors.dir"}}},
	{Kind: Selector, Names: []string{":focus-visible"}, from: []source{{mdn: "selectors.focus-visible"}}},
	{Kind: Selector, Names: []string{":user-invalid"}, from: []source{{mdn: "selectors.user-invalid"}}},
	{Kind: Selector, Names: []string{":user-valid"}, from: []source{{mdn: "selectors.user-valid"}}},
	{
		Kind: Selector, Names: []string{"::file-selector-button"},
		from: []source{{mdn: "selectors.file-selector-button", only: isMicrosofts}},
	},
}

// Gaps lists the browsers that need a prefix for one of [Features] and do not get
// it from Autoprefixer. With the extra option they count as if that row named them.
var Gaps = []Feature{
	// Boxes and backgrounds
	{
		Names: []string{
			"border-radius", "border-top-left-radius", "border-top-right-radius",
			"border-bottom-right-radius", "border-bottom-left-radius",
		},
		from: []source{{mdn: "properties.border-radius"}},
	},
	{Names: []string{"box-sizing"}, from: []source{{mdn: "properties.box-sizing"}}},
	{Names: []string{"background-size"}, from: []source{{mdn: "properties.background-size"}}},
	{Names: []string{"border-image"}, from: []source{{mdn: "properties.border-image"}}},

	// Motion and effects
	{
		Names: []string{
			"animation", "animation-name", "animation-duration", "animation-delay",
			"animation-direction", "animation-fill-mode", "animation-iteration-count",
			"animation-play-state", "animation-timing-function",
		},
		from: []source{{mdn: "properties.animation"}},
	},
	{
		Names: []string{
			"transition", "transition-property", "transition-duration", "transition-delay",
			"transition-timing-function",
		},
		from: []source{{mdn: "properties.transition"}},
	},
	{Names: []string{"transform", "transform-origin"}, from: []source{{mdn: "properties.transform"}}},
	{Names: []string{"clip-path"}, from: []source{{mdn: "properties.clip-path"}, {mdn: "properties.clip-path.path"}}},
	{Names: []string{"mask-image"}, from: []source{{mdn: "properties.mask-image"}}},
	{Names: []string{"mask-position", "mask-repeat"}, from: []source{{mdn: "properties.mask-position"}}},
	{
		Names: []string{
			"mask-border", "mask-border-outset", "mask-border-repeat", "mask-border-slice", "mask-border-source",
			"mask-border-width",
		},
		from: []source{{mdn: "properties.mask-border"}},
	},

	// Text
	{Names: []string{"column-gap"}, from: []source{{mdn: "properties.column-gap.multicol_context"}}},
	{Names: []string{"font-kerning"}, from: []source{{mdn: "properties.font-kerning"}}},
	{Names: []string{"font-variant-ligatures"}, from: []source{{mdn: "properties.font-variant-ligatures"}}},
	{Names: []string{"hyphens"}, from: []source{{mdn: "properties.hyphens"}}},
	{Names: []string{"initial-letter"}, from: []source{{mdn: "properties.initial-letter"}}},
	{Names: []string{"tab-size"}, from: []source{{mdn: "properties.tab-size"}}},
	{Names: []string{"text-decoration-skip"}, from: []source{{mdn: "properties.text-decoration-skip"}}},
	{Names: []string{"text-orientation"}, from: []source{{mdn: "properties.text-orientation"}}},
	{Names: []string{"text-size-adjust"}, from: []source{{mdn: "properties.text-size-adjust"}}},

	// Values
	{Kind: Value, Names: []string{"calc"}, from: []source{{mdn: "types.calc"}}},
	{
		Kind:  Value,
		Names: []string{"linear-gradient", "repeating-linear-gradient", "radial-gradient", "repeating-radial-gradient"},
		from:  []source{{mdn: "types.gradient.linear-gradient"}},
	},
	{Kind: Value, Names: []string{"image-set"}, from: []source{{mdn: "types.image.image-set"}}},
	// Safari reads cross-fade() with no prefix, but only with the arguments of the prefixed one.
	{Kind: Value, Names: []string{"cross-fade"}, from: []source{{table: "css-cross-fade", when: isSupported, only: isWebkits}}},
	{Kind: Value, Names: []string{"stretch"}, from: []source{{mdn: "properties.width.stretch"}}},
	{Kind: Value, Names: []string{"zoom-in", "zoom-out"}, from: []source{{mdn: "properties.cursor.zoom-in"}}},
	{Kind: Value, Names: []string{"grab", "grabbing"}, from: []source{{mdn: "properties.cursor.grab"}}},

	// Selectors and at-rules
	{Kind: Selector, Names: []string{":any-link"}, from: []source{{mdn: "selectors.any-link"}}},
	{Kind: Selector, Names: []string{":fullscreen"}, from: []source{{mdn: "selectors.fullscreen"}}},
	{Kind: Selector, Names: []string{":read-only", ":read-write"}, from: []source{{mdn: "selectors.read-only"}}},
	{Kind: AtRule, Names: []string{"@keyframes"}, from: []source{{mdn: "at-rules.keyframes"}}},
}

func isSupported(s browserdata.Support) bool  { return s&(y|a) != 0 }
func isWebkits(v browserdata.Version) bool    { return v.Prefix() == "-webkit-" }
func isMicrosofts(v browserdata.Version) bool { return v.Prefix() == "-ms-" }

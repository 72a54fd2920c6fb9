package needs

import "github.com/goprefix/goprefix/internal/prefix"

// Features lists all that Autoprefixer prefixes. Where a declaration has two of
// these values, or a rule two of these selectors, their copies follow this order.
var Features = []Feature{
	// Boxes and backgrounds
	{
		Names: []string{
			"border-radius", "border-top-left-radius", "border-top-right-radius",
			"border-bottom-right-radius", "border-bottom-left-radius",
		},
		Mistakes: prefix.KHTML | prefix.MS | prefix.O,
		from:     []source{{table: "border-radius"}},
	},
	{Names: []string{"box-shadow"}, Mistakes: prefix.KHTML, from: []source{{table: "css-boxshadow"}}},
	{Names: []string{"box-sizing"}, from: []source{{table: "css3-boxsizing"}}},
	{Names: []string{"box-decoration-break"}, from: []source{{table: "css-boxdecorationbreak"}}},
	{Names: []string{"background-origin", "background-size"}, from: []source{{table: "background-img-opts"}}},
	{Names: []string{"background-clip"}, from: []source{{table: "background-clip-text"}}},
	{Names: []string{"border-image"}, from: []source{{table: "border-image"}}},
	{
		Names: []string{
			"border-inline-start", "border-inline-end", "margin-inline-start", "margin-inline-end",
			"padding-inline-start", "padding-inline-end",
		},
		from: []source{{table: "css-logical-props"}},
	},
	{
		Names: []string{
			"border-block-start", "border-block-end", "margin-block-start", "margin-block-end",
			"padding-block-start", "padding-block-end",
		},
		from: []source{{table: "css-logical-props", when: prefixedWithNote2}},
	},
	{Names: []string{"object-fit", "object-position"}, from: []source{{table: "object-fit"}}},
	{Names: []string{"image-rendering"}, from: []source{{table: "css-crisp-edges", when: hasInterpolationMode}}},
	{Names: []string{"print-color-adjust", "color-adjust"}, from: []source{{table: "css-print-color-adjust"}}},

	// Motion and effects
	{
		Names: []string{
			"animation", "animation-name", "animation-duration", "animation-delay",
			"animation-direction", "animation-fill-mode", "animation-iteration-count",
			"animation-play-state", "animation-timing-function",
		},
		Mistakes: prefix.KHTML | prefix.MS,
		from:     []source{{table: "css-animation"}},
	},
	{
		Names: []string{
			"transition", "transition-property", "transition-duration", "transition-delay",
			"transition-timing-function",
		},
		Mistakes: prefix.KHTML | prefix.MS,
		from:     []source{{table: "css-transitions"}},
	},
	{Names: []string{"transform", "transform-origin"}, from: []source{{table: "transforms2d"}}},
	{Names: []string{"perspective", "perspective-origin"}, from: []source{{table: "transforms3d"}}},
	{Names: []string{"transform-style"}, Mistakes: prefix.MS | prefix.O, from: []source{{table: "transforms3d"}}},
	{
		Names:    []string{"backface-visibility"},
		Mistakes: prefix.MS | prefix.O,
		from:     []source{{table: "transforms3d", when: fullyPrefixedOrNote2}},
	},
	{Names: []string{"filter"}, from: []source{{table: "css-filters"}}},
	{Names: []string{"backdrop-filter"}, from: []source{{table: "css-backdrop-filter", when: fullyPrefixedOrNote2}}},
	{
		Names: []string{
			"mask", "mask-clip", "mask-composite", "mask-image", "mask-origin", "mask-position",
			"mask-position-x", "mask-position-y", "mask-repeat", "mask-size", "mask-border",
			"mask-border-outset", "mask-border-repeat", "mask-border-slice", "mask-border-source",
			"mask-border-width",
		},
		from: []source{{table: "css-masks"}},
	},
	{Names: []string{"clip-path"}, from: []source{{table: "css-clip-path"}}},

	// Layout
	{
		Names: []string{
			"flex", "flex-grow", "flex-shrink", "flex-basis", "flex-direction", "flex-wrap",
			"flex-flow", "justify-content", "order", "align-items", "align-self", "align-content",
		},
		from: flexbox,
	},
	{
		Names: []string{
			"grid-template", "grid-template-areas", "grid-template-columns", "grid-template-rows",
			"grid-area", "grid-row", "grid-row-start", "grid-row-end", "grid-column",
			"grid-column-start", "grid-column-end", "place-self",
		},
		from: []source{{table: "css-grid"}},
	},
	{Names: []string{"grid-column-align", "grid-row-align"}, from: []source{{table: "css-grid", when: partlyPrefixed}}},
	{
		Names: []string{
			"columns", "column-width", "column-gap", "column-rule", "column-rule-color",
			"column-rule-width", "column-count", "column-rule-style", "column-span", "column-fill",
		},
		from: []source{{table: "multicolumn"}},
	},
	{
		Names: []string{"break-before", "break-after", "break-inside"},
		from:  []source{{table: "multicolumn", only: notFirefox}},
	},
	{Names: []string{"shape-margin", "shape-outside", "shape-image-threshold"}, from: []source{{table: "css-shapes"}}},
	{Names: []string{"flow-into", "flow-from", "region-fragment"}, from: []source{{table: "css-regions"}}},

	// Text
	{
		Names: []string{"font-feature-settings", "font-variant-ligatures", "font-language-override"},
		from:  []source{{table: "font-feature"}},
	},
	{Names: []string{"font-kerning"}, from: []source{{table: "font-kerning"}}},
	{Names: []string{"hyphens"}, from: []source{{table: "css-hyphens"}}},
	{Names: []string{"initial-letter"}, from: []source{{table: "css-initial-letter"}}},
	{Names: []string{"tab-size"}, from: []source{{table: "css3-tabsize"}}},
	{Names: []string{"text-align-last"}, from: []source{{table: "css-text-align-last"}}},
	{Names: []string{"text-decoration"}, from: []source{{table: "mdn-text-decoration-shorthand"}}},
	{Names: []string{"text-decoration-color"}, from: []source{{table: "mdn-text-decoration-color"}}},
	{Names: []string{"text-decoration-line"}, from: []source{{table: "mdn-text-decoration-line"}}},
	{Names: []string{"text-decoration-style"}, from: []source{{table: "mdn-text-decoration-style"}}},
	{
		Names: []string{"text-decoration-skip", "text-decoration-skip-ink"},
		from:  []source{{table: "text-decoration", when: skipsDecoration}},
	},
	{
		Names: []string{"text-emphasis", "text-emphasis-position", "text-emphasis-style", "text-emphasis-color"},
		from:  []source{{table: "text-emphasis"}},
	},
	{Names: []string{"text-orientation"}, from: []source{{table: "css-text-orientation"}}},
	{Names: []string{"text-overflow"}, from: []source{{table: "text-overflow"}}},
	{Names: []string{"text-size-adjust"}, from: []source{{table: "text-size-adjust"}}},
	{Names: []string{"text-spacing"}, from: []source{{table: "css-text-spacing"}}},
	{Names: []string{"writing-mode"}, from: []source{{table: "css-writing-mode", when: prefixedOrPartial}}},

	// Interaction
	{Names: []string{"appearance"}, from: []source{{table: "css-appearance", when: prefixedOrNote2}}},
	{Names: []string{"user-select"}, Mistakes: prefix.KHTML, from: []source{{table: "user-select-none"}}},
	{Names: []string{"touch-action"}, from: []source{{table: "pointer"}}},
	{Names: []string{"overscroll-behavior"}, from: []source{{table: "css-overscroll-behavior", when: chainsScrolling}}},
	{
		Names: []string{
			"scroll-snap-type", "scroll-snap-coordinate", "scroll-snap-destination",
			"scroll-snap-points-x", "scroll-snap-points-y",
		},
		from: []source{{table: "css-snappoints"}},
	},

	// Values
	{Kind: Value, Names: []string{"calc"}, In: []string{AnyProperty}, from: []source{{table: "calc"}}},
	{
		Kind:     Value,
		Names:    []string{"linear-gradient", "repeating-linear-gradient", "radial-gradient", "repeating-radial-gradient"},
		In:       imageProperties,
		Mistakes: prefix.MS,
		from: []source{
			{table: "css-gradients", when: fullyPrefixed},
			{table: "css-gradients", when: partlyPrefixed, dialect: prefix.WebkitOld},
		},
	},
	{Kind: Value, Names: []string{"filter"}, In: imageProperties, from: []source{{table: "css-filter-function"}}},
	{Kind: Value, Names: []string{"element"}, In: imageProperties, from: []source{{table: "css-element-function"}}},
	{Kind: Value, Names: []string{"flex", "inline-flex"}, In: []string{"display"}, from: flexbox},
	{Kind: Value, Names: []string{"grid", "inline-grid"}, In: []string{"display"}, from: []source{{table: "css-grid"}}},
	{
		Kind:  Value,
		Names: []string{"max-content", "min-content"},
		In:    sizeProperties,
		from:  []source{{table: "intrinsic-width"}},
	},
	{
		Kind:  Value,
		Names: []string{"fill", "fill-available"},
		In:    sizeProperties,
		from:  []source{{table: "intrinsic-width", when: prefixedOrNote4}},
	},
	{
		Kind:  Value,
		Names: []string{"fit-content"},
		In:    sizeProperties,
		from:  []source{{table: "intrinsic-width", when: prefixedOrNote5, only: needsFitContent, split: true}},
	},
	{
		Kind:  Value,
		Names: []string{"stretch"},
		In:    sizeProperties,
		from:  []source{{table: "css-width-stretch"}, {table: "intrinsic-width", when: prefixedOrNote2}},
	},
	{
		Kind:  Value,
		Names: []string{"zoom-in", "zoom-out"},
		In:    []string{"cursor"},
		from:  []source{{table: "css3-cursors-newer"}},
	},
	{
		Kind:  Value,
		Names: []string{"grab", "grabbing"},
		In:    []string{"cursor"},
		from:  []source{{table: "css3-cursors-grab"}},
	},
	{Kind: Value, Names: []string{"image-set"}, In: imageSetProperties, from: []source{{table: "css-image-set"}}},
	{Kind: Value, Names: []string{"cross-fade"}, In: imageProperties, from: []source{{table: "css-cross-fade"}}},
	{Kind: Value, Names: []string{"sticky"}, In: []string{"position"}, from: []source{{table: "css-sticky"}}},
	{
		Kind:  Value,
		Names: []string{"pixelated"},
		In:    []string{"image-rendering"},
		from:  []source{{table: "css-crisp-edges", when: hasCrispKeyword}},
	},
	{
		Kind:  Value,
		Names: []string{"isolate"},
		In:    []string{"unicode-bidi"},
		from:  []source{{table: "mdn-css-unicode-bidi-isolate"}},
	},
	{
		Kind:  Value,
		Names: []string{"plaintext"},
		In:    []string{"unicode-bidi"},
		from:  []source{{table: "mdn-css-unicode-bidi-plaintext"}},
	},
	{
		Kind:  Value,
		Names: []string{"isolate-override"},
		In:    []string{"unicode-bidi"},
		from:  []source{{table: "mdn-css-unicode-bidi-isolate-override", when: fullyPrefixed}},
	},

	// Selectors
	{Kind: Selector, Names: []string{"::selection"}, from: []source{{table: "css-selection"}}},
	{
		Kind:  Selector,
		Names: []string{"::placeholder"},
		from: []source{
			{table: "css-placeholder"},
			{table: "css-placeholder", when: always, only: hasPlaceholderClass, split: true, dialect: prefix.MozOld | prefix.MSOld},
		},
	},
	{Kind: Selector, Names: []string{":placeholder-shown"}, from: []source{{table: "css-placeholder-shown"}}},
	{Kind: Selector, Names: []string{":fullscreen"}, from: []source{{table: "fullscreen"}}},
	{Kind: Selector, Names: []string{"::backdrop"}, from: []source{{table: "mdn-css-backdrop-pseudo-element"}}},
	{Kind: Selector, Names: []string{"::file-selector-button"}, from: []source{{table: "css-file-selector-button"}}},
	{Kind: Selector, Names: []string{":autofill"}, from: []source{{table: "css-autofill"}}},
	{Kind: Selector, Names: []string{":read-only", ":read-write"}, from: []source{{table: "css-read-only-write"}}},
	{Kind: Selector, Names: []string{":any-link"}, from: []source{{table: "css-any-link"}}},

	// At-rules. "@resolution" stands for the resolution features of @media.
	{
		Kind:     AtRule,
		Names:    []string{"@keyframes"},
		Mistakes: prefix.KHTML | prefix.MS,
		from:     []source{{table: "css-animation"}},
	},
	{Kind: AtRule, Names: []string{"@viewport"}, from: []source{{table: "css-deviceadaptation"}}},
	{
		Kind:  AtRule,
		Names: []string{"@resolution"},
		from:  []source{{table: "css-media-resolution", when: readsPixelRatio}},
	},
}

var flexbox = []source{
	{table: "flexbox", when: partlyPrefixed, dialect: prefix.Webkit2009},
	{table: "flexbox", when: fullyPrefixed},
}

var imageProperties = []string{
	"background", "background-image", "border-image", "content", "list-style", "list-style-image", "mask", "mask-image",
}

var imageSetProperties = []string{
	"background", "background-image", "border-image", "content", "list-style", "list-style-image", "mask", "mask-image",
	"cursor",
}

var sizeProperties = []string{
	"width", "min-width", "max-width", "height", "min-height", "max-height",
	"inline-size", "min-inline-size", "max-inline-size", "block-size", "min-block-size", "max-block-size",
	"grid", "grid-template", "grid-template-rows", "grid-template-columns", "grid-auto-columns", "grid-auto-rows",
}

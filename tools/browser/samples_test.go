//go:build browser && unix

package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/needs"
)

// sample is a property with values that get copies.
type sample struct {
	property string
	values   []string
	// invalid are values that no engine reads under the standard name.
	invalid []string
	// shorthand is a declaration that resets the property.
	shorthand string
	// setup holds the declarations without which the property does nothing.
	setup string
	// image means that only pixels tell whether two values are the same.
	image bool
	// inexact means that the old syntax cannot say all of the values.
	inexact bool
}

func list(values string) []string { return strings.Split(values, " | ") }

const (
	flexbox  = "display: flex; height: 90px;"
	canvas   = "width: 200px; height: 100px; background-color: red;"
	solid    = "linear-gradient(#000, #000)"
	fade     = "linear-gradient(#000, #0000)"
	redImage = "linear-gradient(red, red)"
	blueFade = "linear-gradient(blue, lime)"
	left     = solid + " 0 0 / 120px 100px no-repeat"
	middle   = solid + " 40px 20px / 120px 60px no-repeat"
	right    = solid + " 80px 0 / 120px 100px no-repeat"
)

var samples = []sample{
	{property: "display", values: list("flex | inline-flex | grid | inline-grid")},
	{property: "flex", values: list("1 | none | auto | 2 1 0 | 50px | 30% 2")},
	{property: "flex-grow", values: list("2"), shorthand: "flex: none"},
	{property: "flex-shrink", values: list("0"), shorthand: "flex: auto"},
	{property: "flex-basis", values: list("50px | max-content"), shorthand: "flex: none"},
	{property: "flex-direction", values: list("row | column-reverse | revert"), shorthand: "flex-flow: wrap", setup: flexbox},
	{property: "flex-flow", values: list("wrap column | row-reverse | inherit"), setup: flexbox},
	{property: "flex-wrap", values: list("wrap"), shorthand: "flex-flow: row", setup: flexbox},
	{property: "order", values: list("2 | -1")},
	{property: "justify-content", values: list("center | space-between | space-evenly"), shorthand: "place-content: end", setup: flexbox},
	{property: "align-items", values: list("center | flex-end"), shorthand: "place-items: start", setup: flexbox},
	{property: "align-self", values: list("flex-end"), shorthand: "place-self: start"},
	{property: "align-content", values: list("space-around"), shorthand: "place-content: end", setup: flexbox},

	{property: "mask", image: true, setup: canvas, values: []string{
		fade, fade + " alpha", fade + " fill-box", left + " exclude, " + right, left + " intersect, " + right,
		left + ", " + right + " subtract", left + ", " + middle + " subtract, " + right,
		"intersect " + left + ", " + middle + ", " + right, "linear-gradient(to top right, #000, #0000)",
	}},
	{
		property: "mask-composite", values: list("add | subtract | intersect | exclude | intersect, add"), invalid: list("xor | source-in"),
		image: true, setup: canvas + "mask: " + left + ", " + middle + ", " + right + ";",
	},
	{
		property: "mask-clip", values: list("content-box | fill-box"),
		shorthand: "mask: none", image: true, setup: canvas + "padding: 9px; mask-image: " + fade + ";",
	},
	{property: "mask-origin", values: list("content-box | fill-box"), image: true, setup: canvas + "padding: 9px; mask-image: " + fade + ";"},
	{property: "mask-image", image: true, setup: canvas, shorthand: "mask: none", values: []string{
		fade, "radial-gradient(at 20% 30%, #000, #0000)", "linear-gradient(#000, 20%, #0000)", "linear-gradient(to top left, #000, #0000)",
	}},
	{property: "mask-border", values: list(fade + " 30 fill / 20px round"), shorthand: "mask: none", image: true, setup: canvas},
	{property: "mask-border-source", values: list(fade), shorthand: "mask: none", image: true, setup: canvas + "mask-border-slice: 9 fill;"},

	{property: "background-image", image: true, setup: canvas, shorthand: "background: green", invalid: []string{
		"linear-gradient(top, red, blue)", "radial-gradient(20px 30px, circle, red, blue)", "radial-gradient(circle cover, red, blue)",
	}, values: []string{
		"linear-gradient(red, white, blue)", "linear-gradient(30deg, red, blue)", "linear-gradient(-0.2turn, red, blue)",
		"linear-gradient(1.4turn, red, blue)", "linear-gradient(30DEG, red, blue)", "linear-gradient(to left, red 20%, white, lime, blue 80%)",
		"linear-gradient(red 10% 40%, blue 0)", "repeating-linear-gradient(to right, red, blue 20px)",
		"radial-gradient(red, blue)", "radial-gradient(at 20% 30%, red, blue)", "radial-gradient(40px, red, blue)",
		"radial-gradient(circle 40px at left top, red, blue)", "radial-gradient(ellipse 40px 20%, red, blue)",
		"radial-gradient(closest-side circle at 30px 40px, red, blue)", "repeating-radial-gradient(30px 20px, red, blue)",
		"cross-fade(" + redImage + ", " + blueFade + ", 25%)",
	}},
	{property: "background", image: true, inexact: true, setup: canvas, values: []string{
		"linear-gradient(to top right, red, blue)", "linear-gradient(red, 20%, blue)", "linear-gradient(calc(10deg * 3), red, blue)",
		"radial-gradient(at right 9px top 5px, red, blue)", "linear-gradient(in oklch, red, blue)", blueFade + " text",
		`image-set("data:," 2dppx)`, "element(#a)", "filter(" + blueFade + ", blur(2px))", "cross-fade(25% " + redImage + ", " + blueFade + ")",
	}},
	{property: "background-clip", values: list("text"), shorthand: "background: red"},
	{property: "background-origin", values: list("content-box"), invalid: list("content")},
	{property: "background-size", values: list("50% | 10px 20px | cover | 10px,20px"), shorthand: "background: red", setup: "background-image: none, none;"},
	{property: "border-image", values: list(blueFade + " 30 fill / 9px | " + blueFade + " 30 fill"), shorthand: "border: 0", inexact: true},
	{property: "border-radius", values: list("3px | 3px 9px | 3px / 9px")},
	{property: "border-top-left-radius", values: list("3px 9px"), shorthand: "border-radius: 1px"},
	{property: "border-top-right-radius", values: list("3px")},
	{property: "border-bottom-left-radius", values: list("3px")},
	{property: "border-bottom-right-radius", values: list("3px")},
	{property: "margin-block-start", values: list("9px"), shorthand: "margin: 1px"},
	{property: "padding-block-end", values: list("9px"), shorthand: "padding-block: 1px"},
	{property: "border-inline-start", values: list("9px solid"), shorthand: "border: 0"},
	{property: "appearance", values: list("none | auto")},
	{property: "break-before", values: list("column")},
	{property: "break-after", values: list("page | avoid-page | avoid-column"), shorthand: "page-break-after: auto", inexact: true},
	{property: "break-inside", values: list("avoid")},
	{property: "overscroll-behavior", values: list("contain")},
	{property: "print-color-adjust", values: list("exact")},

	{property: "width", values: list("calc(50% + 9px) | min-content | max-content | fit-content"), inexact: true},
	{property: "min-width", values: list("stretch | fill | fill-available"), setup: "float: left;", inexact: true},
	{property: "max-height", values: list("stretch | fit-content"), setup: "height: 300px;", inexact: true},
	{property: "position", values: list("sticky"), inexact: true},
	{property: "cursor", values: list("grab | grabbing | zoom-in | zoom-out"), inexact: true},
	{property: "unicode-bidi", values: list("isolate | plaintext | isolate-override"), inexact: true},
	{property: "image-rendering", values: list("pixelated | crisp-edges"), inexact: true},

	{property: "animation", values: list("none 1s 2 alternate")},
	{property: "animation-direction", values: list("alternate"), shorthand: "animation: none"},
	{property: "transform", values: list("rotateZ(9deg) | translate(calc(9px + 9%))")},
	{property: "perspective", values: list("100px | 0"), invalid: list("100")},
	{property: "filter", values: list("blur(2px)")},
	{property: "backdrop-filter", values: list("blur(calc(1px * 2))")},

	{property: "text-decoration", values: list("underline dotted red")},
	{property: "text-decoration-skip-ink", values: list("auto | none")},
	{property: "text-emphasis-position", values: list("under left"), inexact: true},
	{property: "writing-mode", values: list("vertical-rl | tb-rl")},
	{property: "user-select", values: list("none | all")},

	// These get their copies from the extra option.
	{property: "line-clamp", values: list("none")},
	{property: "ruby-position", values: list("under")},
	{property: "text-combine-upright", values: list("all")},
	{property: "text-align", values: list("match-parent"), inexact: true},
	{property: "inline-size", values: list("50px"), shorthand: "width: auto"},
	{property: "border-inline-end-width", values: list("9px"), shorthand: "border: solid"},
	{property: "overflow", values: list("clip"), inexact: true},
	{property: "overflow-wrap", values: list("break-word")},
	{property: "inset-inline", values: list("9px"), shorthand: "inset: 0", inexact: true},
	{property: "scroll-margin", values: list("9px"), inexact: true},
}

func TestEachHackHasASample(t *testing.T) {
	for hack := range hacks.Properties() {
		isGrid := hack.Grid || strings.HasPrefix(hack.Names[0], "grid-")
		assert.True(t, isGrid || slices.ContainsFunc(samples, func(s sample) bool { return slices.Contains(hack.Names, s.property) }), hack.Names)
	}
	for _, feature := range slices.Concat(needs.Features, needs.Extras) {
		for _, name := range feature.Names {
			hasName := func(s sample) bool { return strings.Contains(strings.Join(s.values, " "), name) }
			assert.True(t, feature.Kind != needs.Value || slices.ContainsFunc(samples, hasName), name)
		}
	}
}

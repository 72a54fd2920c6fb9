//go:build browser && unix

package browser

import (
	"cmp"
	"slices"
	"testing"
)

// written is a sheet that must look the same after prefixing.
type written struct {
	css string
	// by is byStyles, and body is boxes, unless they are set.
	by, body string
	// like is what the output must look like, where a prefix supplies a feature.
	like  string
	extra bool
	// only lists the engines in which the case holds, if it is not all.
	only []*engine
}

const (
	clamp   = "display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2; overflow: hidden"
	changes = " .on { transform: scale(2); opacity: 0; filter: blur(1px) }"
)

var cases = []written{
	// Today's engines read the 2009 draft of flexbox in a "display: -webkit-box".
	{css: ".a { " + clamp + "; flex-direction: row }", body: lines},
	{css: ".a { " + clamp + " } .b { flex-flow: row wrap }", body: lines},
	{css: ".a { " + clamp + "; height: 90px; justify-content: center; align-items: center }", body: lines},
	{css: ".a { " + clamp + " } @media screen { p { align-items: flex-end } }", body: lines},
	{css: ".a { display: -webkit-box } .b { flex-direction: column-reverse }"},
	{css: ".a { display: -webkit-box } .b { justify-content: flex-end }"},
	{css: ".a { display: -webkit-inline-box; width: 200px } .c { flex: 1; order: 2 }"},
	{css: ".a { display: -webkit-box } .c { -webkit-box-flex: 1; flex: 1 }"},
	{css: ".b { display: flex; justify-content: center } .a { display: -webkit-box }"},
	{css: ".a { " + clamp + " } .b { -webkit-box-align: center; align-items: center }", body: lines},

	// Values
	{css: ".a { height: 300px; max-height: 50%; max-height: stretch }", only: []*engine{firefox}},
	{css: ".a { min-height: 80px } .b { min-block-size: stretch }", only: []*engine{firefox}},
	{css: "@supports not (max-height: stretch) { .a { color: red } }", only: []*engine{firefox}},
	{css: ".a { float: left; width: stretch }", like: ".a { float: left; width: 200px }"},
	{css: ".a { break-before: page; break-before: always }"},
	{css: ".a { -webkit-text-stroke: calc(1px * 4) red; font-size: 40px }", by: byPixels},
	{css: ".a { " + canvas + " --to: to right; -webkit-mask-image: linear-gradient(var(--to), #000, #0000) }", by: byPixels},
	{css: ".a { " + canvas + " -webkit-mask: linear-gradient(to top right, #000, #0000) }", by: byPixels},
	{css: ".a { " + canvas + " mask-border: " + fade + " 9 fill / 30px; mask: none }", by: byPixels, extra: true},
	{
		css:  ".a { " + canvas + " background: cross-fade(" + redImage + ", linear-gradient(blue, blue) 25%) }",
		like: ".a { " + canvas + " background: rgb(191 0 64) }", by: byPixels, only: []*engine{chromium},
	},
	{css: ".a { text-decoration: underline wavy 1px; font-size: 40px }", like: ".a { text-decoration-line: underline; " +
		"text-decoration-style: wavy; font-size: 40px }", only: []*engine{webkit}},
	{css: "@supports (text-decoration: underline 1px) { .a { color: red } }"},

	// Hand-written prefixes
	{css: ".a { -webkit-transform: scale(2) !important; transform: none }"},
	{css: ".a { -webkit-filter: blur(1px); filter: none\\9 }"},
	{css: "@-webkit-keyframes k { to { opacity: 0 } } @media print { @keyframes k {} } .a { animation: k 1s }"},
	{css: "@media (-webkit-min-device-pixel-ratio: 1), (min-resolution: 3dppx) { .a { color: red } }"},
	{css: "@supports (-webkit-user-select: none) and (not (user-select: none)) { .a { color: red } }"},
	{css: "@supports not (user-select: none) { @supports (-webkit-user-select: none) { .a { color: red } } }"},
	{css: "@supports (-webkit-mask-box-image: none) or (mask-border: none) { .a { color: red } }"},
	{css: ".a { width: -webkit-calc(50% - 9px); width: calc(50%-9px) }"},
	{css: "@keyframes k { 0% { top: 0 } to { top: 9px } } @-webkit-keyframes k { 0% { top: 9px } to { top: 0 } } .a { animation: k 4s }"},
	{css: ".a::-webkit-input-placeholder { color: red } .a::placeholder, .a:unheard-of { color: red }", body: `<input class="a" placeholder="hint"/>`},

	// Transitions
	{css: ".a { transition: opacity 1s, transform 1s } .b { transition-delay: 0s, 1s }" + changes, by: byTransitions},
	{css: ".a { transition: top 1s, left 2s } .b { transition-property: opacity, transform }" + changes, by: byTransitions},
	{css: ".a { transition: transform 1s, opacity 2s; transition-property: opacity, transform }" + changes, by: byTransitions},
	{css: ".a { transition: opacity 1s, -webkit-filter 2s, -moz-filter 2s }" + changes, by: byTransitions},
	{css: ".a { transition: -webkit-transform 2s }" + changes, by: byTransitions},
	{css: ".a { transition: filter 2s, all 1s }" + changes, by: byTransitions},
	{css: ".a { transition-property: opacity, filter, transform; transition-duration: 1s, 2s, 3s }" + changes, by: byTransitions},
	{css: ".a { transition-property: -webkit-filter, filter, opacity; transition-duration: 1s, 1s, 2s }" + changes, by: byTransitions},

	// The box that the extra option gives to a line clamp
	{css: ".a { line-clamp: 2 }", like: ".a { " + clamp + " }", body: lines, extra: true},
	{css: ".c { display: flex } .a { line-clamp: 2 }", like: ".a { " + clamp + " }", body: lines, extra: true},
	{css: ".a { line-clamp: 2 } .b { flex-direction: row }", like: ".a { " + clamp + " }", body: lines, by: byPixels, extra: true},
	{css: "p { display: none } .a.b { line-clamp: 2 }", body: lines, by: byPixels, extra: true},
	{css: "* { display: none } html, body, section { display: block } .a { line-clamp: 2 }", body: lines, by: byPixels, extra: true},
	{css: "@layer base { .b { display: none } } .a { line-clamp: 2 }", body: lines, by: byPixels, extra: true},
	{css: ".b { display: none } section { .a { line-clamp: 2 } }", body: lines, by: byPixels, extra: true},
	{css: ".a { line-clamp: 2; font-size: 50px }", body: `<p class="a" hidden="">hidden</p>`, by: byPixels, extra: true},
}

func TestWrittenCasesKeepTheirLook(t *testing.T) {
	eachEngine(t, func(t *testing.T, e *engine) {
		var views []view
		for _, c := range cases {
			if c.only != nil && !slices.Contains(c.only, e) {
				continue
			}
			targets := usualTargets
			if c.like != "" {
				targets = []string{"defaults", everyBrowser}
			}
			sheets := outputs(t, c.css, targets, c.extra)
			if len(sheets) == 0 {
				sheets = []string{c.css}
			}
			views = append(views, newView(c.by, c.body, cmp.Or(c.like, c.css), sheets))
		}
		assertSame(t, e, views)
	})
}

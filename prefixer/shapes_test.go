package prefixer_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/goprefix/goprefix/internal/testkit/growth"
	"github.com/goprefix/goprefix/prefixer"
)

// numbered repeats a pattern, with its "#" standing for 0, 1, 2 and so on.
func numbered(count int, pattern string) string {
	var b strings.Builder
	for i := range count {
		b.WriteString(strings.ReplaceAll(pattern, "#", strconv.Itoa(i)))
	}
	return b.String()
}

// shapes are inputs on which a simple prefixer takes quadratic time or worse.
// In a pattern, what stands between "<" and ">" is repeated by [numbered].
var shapes = []struct {
	name, browsers string
	count          int
	pattern        string
}{
	{"declarations", ">= 0%", 100_000, "a {<\n  user-select: v#;\n  top: 0;>\n}"},
	{"equal-declarations", ">= 0%", 100_000, "a {<\n  transform: none;>\n}"},
	{"flexbox-declarations", ">= 0%", 50_000, "a {<\n  display: flex;\n  flex: #;\n  align-self: center;\n  flex-direction: row;>\n}"},
	{"values", ">= 0%", 100_000, "a {<\n  width: calc(#px + 1%);>\n}"},
	{"old-declarations", "chrome 130", 100_000, "a {<\n  -moz-user-select: v#;>\n       user-select: none;\n}"},
	{"old-declarations-alone", "chrome 130", 100_000, "a {<\n  -moz-user-select: v#;>\n}"},
	{"old-values", "chrome 130", 100_000, "a {<\n  width: -moz-calc(#px);>\n  width: calc(1px);\n}"},
	{"keyframes", ">= 0%", 50_000, "<@keyframes k# { to { top: 0 } }\n>"},
	{"old-keyframes", "chrome 130", 50_000, "<@-moz-keyframes k# { to { top: 0 } }\n@keyframes k# { to { top: 0 } }\n>"},
	{"rules", ">= 0%", 50_000, "<.a#::placeholder { top: 0 }\n>"},
	{"old-rules", "chrome 130", 50_000, "<.a#::-moz-selection { top: 0 }\n><.a#::selection { top: 0 }\n>"},
	{"needed-old-rules", ">= 0%", 50_000, "<.a#::-moz-placeholder { top: 0 }\n>.a::placeholder { top: 0 }"},
	{"selector-list", ">= 0%", 50_000, "<.a#::placeholder, >b { top: 0 }"},
	{"transition-items", ">= 0%", 50_000, "a { transition: <transform #s, >top 1s }"},
	{"old-transition-items", "chrome 130", 50_000, "a { transition: <-webkit-transform #s, >top 1s }"},
	{"transitions", ">= 0%", 50_000, "a {<\n  transition: transform #s;>\n}"},
	{"old-transitions", "chrome 130", 50_000, "a {<\n  transition: top #s, -moz-transform 1s;>\n}"},
	{"gradient-stops", ">= 0%", 50_000, "a { background: linear-gradient(to left, <red #%, >blue) }"},
	{"gradients", ">= 0%", 50_000, "a { background: <linear-gradient(#deg, red, blue), >none }"},
	{"images", ">= 0%", 50_000, `a { background: image-set(<"#.png" #x, >"a.png" 1x) }`},
	{"supports", ">= 0%", 50_000, "@supports <(user-select: v#) or >(top: 0) { a { top: 0 } }"},
	{"resolutions", ">= 0%", 50_000, "@media <(min-resolution: #dppx), >print { a { top: 0 } }"},
	{"control-comments", ">= 0%", 50_000, "a {<\n  /* autoprefixer: on */\n  user-select: v#;>\n}"},
	{"selectors-and-transitions", ">= 0%", 50_000, "<.a#:hover, >b {<\n  transition: transform #s;>\n}"},
	{"selectors-and-old-transitions", "chrome 130", 50_000, "<.a#:hover, >b {<\n  transition: top #s; transition: top #s, -moz-transform 1s;>\n}"},
	{"selectors-and-declarations", ">= 0%", 20_000, "<.a#:hover, >b {<\n  text-decoration: none; width: calc(#px); flex-direction: row;>\n  text-decoration: red\n}"},
	{"selectors-and-tracks", "ie 11", 10_000, "<.a#:hover, >b {<\n  grid-template-rows: #px; grid-area: a#;>\n}"},
	{"selectors-and-templates", "ie 11", 10_000, "<.a#:hover, >b {<\n  grid-template-areas: 'a#';>\n} .c { grid-area: a1 }"},
	{"selectors-and-clamps", ">= 0%", 20_000, "a { <&.a#:hover, >b {<\n  line-clamp: #;>\n} }"},
	{"old-rule-declarations", "chrome 130", 50_000, "::-moz-selection {<\n  --a#: 1;>\n} ::selection {<\n  --a#: 2;>\n}"},
	{"old-selector-list", "chrome 130", 50_000, "<.a#::-moz-selection, >b { top: 0 } <.a#::selection, >b { top: 0 }"},
	{"two-pseudos", ">= 0%", 10_000, "<.a#:fullscreen::backdrop, >b { top: 0 }"},
	{"transition-timings", ">= 0%", 20_000, "a { transition-property: <transform, a#, >top; transition-duration: <#s, >1s }"},
	{"old-resolutions", "chrome 130", 50_000, "@media <(-webkit-min-device-pixel-ratio: #), (min-resolution: #dppx), >print { a { top: 0 } }"},
	{"old-supports", "safari 16", 50_000, "@supports <(-webkit-user-select: v#) or (user-select: v#) or >(top: 0) { a { top: 0 } }"},
	{"warnings", ">= 0%", 50_000, "<a{display:box}>"},
	{"grid-areas", "ie 11", 10_000, `.g { display: grid; grid-template-areas: "<a# >" }<.a# { grid-area: a# }>`},
}

func expand(pattern string, count int) []byte {
	var b []byte
	for rest := pattern; rest != ""; {
		var plain, repeated string
		plain, rest, _ = strings.Cut(rest, "<")
		repeated, rest, _ = strings.Cut(rest, ">")
		b = append(append(b, plain...), numbered(count, repeated)...)
	}
	return b
}

// BenchmarkShapes fails for a shape whose time is not linear. "make shapes" runs it.
func BenchmarkShapes(b *testing.B) {
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) {
			p := newPrefixer(b, prefixer.Options{Browsers: []string{shape.browsers}, Grid: prefixer.GridAutoplace})
			growth.Check(b, p, expand(shape.pattern, shape.count/10), expand(shape.pattern, shape.count))
		})
	}
}

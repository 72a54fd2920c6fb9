package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/prefixer"
)

func lint(t testing.TB, opts prefixer.Options, path, src string) prefixer.Report {
	t.Helper()
	p, err := prefixer.New(opts)
	require.NoError(t, err)
	report, err := p.Lint([]byte(src), prefixer.File{Path: path})
	require.NoError(t, err)
	return report
}

func browsers(query string) prefixer.Options { return prefixer.Options{Browsers: []string{query}} }

// row is a sheet, and the last parts of the keys that it gives, with spaces between.
type row struct{ browsers, src, want string }

func check(t *testing.T, path string, rows []row) {
	t.Helper()
	for _, r := range rows {
		var got []string
		for _, f := range lint(t, browsers(r.browsers), path, r.src).Findings {
			got = append(got, f.Feature[strings.LastIndexByte(f.Feature, '.')+1:])
		}
		assert.Equal(t, r.want, strings.Join(got, " "), "%s in %s", r.src, r.browsers)
	}
}

const old = "firefox 91"

func TestFallbacks(t *testing.T) {
	check(t, "", []row{
		{old, "a{color:oklch(0 0 0)}", "oklch"},
		{old, "a{color:red;top:0;COLOR:oklch(0 0 0)}", ""},
		{old, "a{color:oklch(0 0 0);color:red}", "oklch"},
		{old, "a{color:lab(0 0 0);color:oklch(0 0 0)}", "lab oklch"},
		{old, "a{color:red}a{color:oklch(0 0 0)}", "oklch"},
		{old, "a{*color:red;color:oklch(0 0 0)}", "oklch"},
		{old, "a{color:red;color:oklch(var(--a))}", "oklch"},
		{old, "a{--a:red;--a:oklch(0 0 0);--b:revert-layer mark}", "oklch"},
		{"ie 8", "a{--a-color:fade(transparent)}b{--a:fade(transparent)}", ""},
		{"ie 11", "a{--a:0;color:red;color:var(--a);top:var(--a)}", "var"},
		{old, "a{border:1px solid;border-top-color:oklch(0 0 0)}", ""},
		{old, "a{border:1px solid;border-radius:1cqi}", "container_query_length_units"},
		{old, "a{background-color:red;background:linear-gradient(in lab,red,tan)}", ""},
		{old, "a{color:red;color-scheme:dark}", "color-scheme"},
		{old, "a{animation:b 1s;animation-timeline:--c}", "animation-timeline"},
		{"safari 12", "a{margin-left:0;margin-inline-start:0;inset-block-end:0}", "inset-block-end"},
		{"ie 11", "a{word-wrap:break-word;overflow-wrap:break-word}b{overflow-wrap:break-word}", "overflow-wrap"},
		{"safari 14", "a{display:flex;gap:0;column-gap:1px}", "flex_context flex_context"},
		{"safari 14", "a{display:grid;gap:0}b{gap:0;display:inline-flex}", "flex_context"},
		{"ie 11, edge 18, chrome 49", "a{border:1px solid transparent;text-align:left;justify-content:space-between}", ""},
		{"ie 11", "a{position:sticky;justify-content:space-evenly}", "sticky space-evenly"},
		{"safari 17.0", "a, b{scrollbar-width:none}a::-webkit-scrollbar,b::-webkit-scrollbar{top:0}c{scrollbar-color:auto}", "scrollbar-color"},
		{old, "a{break-after:avoid;break-before:avoid-column}", "avoid-column"},
		{old, "a{font-family:ui-serif,serif}", ""},
	})
}

func TestPrefixes(t *testing.T) {
	check(t, "", []row{
		{"safari 16.0", "a{user-select:none;backdrop-filter:none;text-decoration:underline dotted}", ""},
		{"safari 16.0", "/* autoprefixer: off */a{user-select:none}", "user-select"},
		{"safari 16.0", "/* autoprefixer: off */a{user-select:none;-webkit-user-select:none}", ""},
		{"safari 8, safari 16.0", "a{backdrop-filter:none}", "backdrop-filter"},
		{"chrome 80", "a{appearance:base-select;mask:url(a) round}", "base-select"},
		{"ie 10, safari 6", "a{display:flex;align-items:center;order:1}a::placeholder{top:0}@keyframes a{to{transform:none}}", ""},
		{"safari 12", "a:has(b)::placeholder,a:fullscreen{top:0}", "has"},
		{"safari 15.1", "@media (min-resolution:2dppx){a{top:0}}", ""},
		{"firefox 60, chrome 80", "a{width:fit-content;tab-size:2}a::selection{top:0}", ""},
		{old, "a{-webkit-box-reflect:left 1dvh;width:-webkit-calc(1dvh);*zoom:1;filter:alpha(opacity=0)}", ""},
		{old, "a::-webkit-slider-thumb{accent-color:red}a::-moz-range-thumb{accent-color:red}", "accent-color"},
		{"firefox 128", "a{text-size-adjust:none}", "text-size-adjust"},
		{"firefox 128, last 1 and_ff version, ios_saf 18.0", "a{text-size-adjust:none;cursor:pointer;resize:both}", ""},
	})
}

func TestConditions(t *testing.T) {
	const mixed = "firefox 91, firefox 115"
	check(t, "", []row{
		{mixed, "@supports (color:lab(0 0 0)){a{color:oklch(0 0 0);height:1lh}}", "lh"},
		{mixed, "@supports selector(:has(a)){a:has(b){top:0}}", ""},
		{mixed, "@supports (display:grid){a{top:1cqi}}", "container_query_length_units"},
		{mixed, "@supports not (height:1lh){a{height:1lh}}", "lh"},
		{mixed, "a{height:1lh}@supports not (height:1lh){a{height:1em}}", ""},
		{mixed, "b{height:1lh}@supports not (height:1lh){a{height:1em}}", "lh"},
		{mixed, "a:has(b){top:0}@supports not selector(:has(a)){.c{top:0}}", ""},
		{"ie 11", "@supports (display:grid){a{display:grid}}", ""},
		{old, "@container (width>0){a{top:1cqi}}", "container"},
		{old, "@layer a{a{color:lab(0 0 0)}}", "layer lab"},
		{"firefox 115", "@property --a{syntax:'*';inherits:false}", "property"},
		{"safari 17.0", "@media (forced-colors: active){a{forced-color-adjust:none}}", ""},
		{old, "a:is(:has(b)),a:where(:modal){top:0}", ""},
		{old, "@media (width>0){a{top:0}}@media (0<width){a{top:0}}", "range_syntax"},
		{"chrome 115", "a{& b{top:0}.c{top:0}@media print{top:0}d{top:0}}", "nesting"},
		{"firefox 115", "@media print{a{top:0}}@keyframes a{to{top:0}}a{@supports (top:0){top:0}}", "nesting"},
	})
}

func TestOneFindingForOneFault(t *testing.T) {
	check(t, "", []row{
		{"chrome 109, chrome 115", "a{text-wrap:pretty}", "pretty"},
		{"chrome 109", "a{text-wrap:pretty}", "text-wrap"},
		{old, "a{width:anchor-size(width)}", "anchor-size"},
		{old, "a{box-shadow:0 0 lab(0 0 0),0 0 lab(1 0 0)}", "lab"},
		{"safari 8, firefox 91", "@keyframes a{to{color:lab(0 0 0)}}", "lab"},
	})
}

func TestIgnoring(t *testing.T) {
	check(t, "", []row{
		{old, "a{/* goprefix: ignore next */zoom:1;accent-color:red}", "accent-color"},
		{"safari 8, firefox 91", "/* goprefix: ignore next */ /* why */@keyframes a{to{zoom:1}}a:has(b){top:0}", "has"},
		{old, "a{zoom:1}b{top:1dvh}c:has(d){top:0}/*! goprefix: ignore zoom, dvh (not critical) */", "has"},
		{old, "a{/* goprefix: ignore properties.zoom */zoom:1}b{zoom:1}", "zoom"},
		{old, "/* goprefix: ignore @container */@container (width>0){a{zoom:1}}", "zoom"},
	})
	opts := browsers(old)
	opts.Ignore = []string{":has()", "OKLCH()", "text-wrap"}
	assert.Empty(t, lint(t, opts, "", "a:has(b){color:oklch(from red l c h);text-wrap:pretty}").Findings)

	_, err := prefixer.New(prefixer.Options{Ignore: []string{"text-warp"}})
	require.ErrorContains(t, err, `did you mean "text-wrap"`)
	warnings := lint(t, browsers(old), "", "\n/* goprefix: ignore text-warp */").Warnings
	require.Len(t, warnings, 1)
	assert.Equal(t, 2, warnings[0].Line)
}

func TestPreprocessorsCompileSomeFeaturesAway(t *testing.T) {
	check(t, "a.scss", []row{
		{old, "a{b{&:hover{top:round($a) math.abs(1) if($a,1,2) rem(1)}}@media print{top:0}}@function f(){@return 1}", ""},
		{old, "@mixin a{color:oklch(0 0 $h)}a{@include b{zoom:1}&:has(b){color:hwb(0 0% 0%)}}", "oklch zoom has"},
	})
	check(t, "a.less", []row{{old, ".a(){color:color(@a)}a{.b;b{top:abs(-1dvh)}}", "viewport_percentage_units_dynamic"}})
}

func TestTemplateActionsAreNotJudged(t *testing.T) {
	check(t, "a.html", []row{{"safari 14", `<b style="display: {{.A}} {{.B}}; text-decoration: {{.C}}; inset: {{.D}}">`, "inset"}})
}

func TestPlaces(t *testing.T) {
	for path, src := range map[string]string{
		"a.css":    "\uFEFFa {\r\n  color: /* é */ OKLCH(0 0 0) }",
		"a.scss":   "a { // b\n  color: #{$a}   oklch(0 0 0) }",
		"a.less":   "a { .b;\n  color: @{abc}  oklch(0 0 0) }",
		"a.svg":    "<svg>\n<g style='color: oklch(0 0 0)'/></svg>",
		"a.vue":    "<style lang=scss>\na { b { color:   oklch(0 0 0) } }</style>",
		"a.svelte": "<style>\n:global(a){color:oklch(0 0 0) }</style>",
		"a.astro":  "<style>\na { color:       oklch(0 0 0) }</style>",
		"a.templ":  "templ a() {\n<b style=\"color: oklch(0 0 0)\"></b>\n}",
		"a.html":   "<p>é\n<b style='color: oklch(0 0 0)'>",
	} {
		findings := lint(t, browsers(old), path, src).Findings
		require.Len(t, findings, 1, path)
		assert.Equal(t, path+":2:18: oklch() does not work in firefox < 113 [types.color.oklch]", findings[0].String())
	}
}

func TestVersionsAndShares(t *testing.T) {
	for _, r := range []row{
		{"safari 15.1, safari 14, safari 17.0", "a:has(b){}", "safari < 15.4"},
		{"chrome 115", "a{b{}}", "chrome < 120"},
		{"chrome 100", "a{zoom:reset}", "chrome >= 59"},
		{"safari 8", "a{backdrop-filter:none}", "safari < 9"},
		{"chrome 109", "a{position-area:top}", "chrome < 129"},
		{"ie 10", "a:has(b){}", "ie <= 11"},
	} {
		f := lint(t, browsers(r.browsers), "", r.src).Findings[0]
		assert.Equal(t, r.want, f.Lacks[0].Versions)
	}
	report := lint(t, browsers("chrome 109, last 1 chrome version, kaios 2.5"), "", "a{color:lab(0 0 0)}")
	assert.Equal(t, []string{"chrome 109"}, report.Findings[0].Browsers)
	assert.Equal(t, []string{"kaios"}, report.Unchecked)
	assert.InDelta(t, 50, report.Findings[0].Share(), 49.99)
	assert.InDelta(t, 100, lint(t, browsers("ie 5.5"), "", "a:has(b){}").Findings[0].Share(), 0.01)
}

// The time for each use must be the same at both sizes.
func BenchmarkShapes(b *testing.B) {
	for name, shape := range map[string][3]string{
		"rules":        {"", "a:has(b)::placeholder{color:lab(0 0 0)}", ""},
		"declarations": {"a{", "color:lab(0 0 0);overflow-wrap:normal;", "}"},
		"arguments":    {"a{background:linear-gradient(", "lab(0 0 0) 1dvh 2dvh,", "red)}"},
		"brackets":     {"a{top:", "calc(1dvh*calc(", "1}"},
		"selectors":    {"", "a:not(b c):has(d)::placeholder,", "a{top:0}"},
		"queries":      {"@media ", "(0<width),", "print{}"},
		"comments":     {"", "/* goprefix: ignore has */a:has(b){}", ""},
	} {
		for _, n := range []int{2000, 16000} {
			src := shape[0] + strings.Repeat(shape[1], n) + shape[2]
			if name == "brackets" {
				src = strings.TrimSuffix(src, "}") + strings.Repeat("))", n) + "}"
			}
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					lint(b, browsers("ie 11, firefox 91"), "", src)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*n), "ns/use")
			})
		}
	}
}

// A stray semicolon keeps its rule from being folded, so every declaration gets a node.
func TestFoldedRulesHideNoFinding(t *testing.T) {
	found := 0
	for _, query := range []string{"defaults", old, "ie 11, safari 12"} {
		p, err := prefixer.New(browsers(query))
		require.NoError(t, err)
		for i := range 300 {
			src := cssgen.Generate(cssgen.Mixed, 1, i).CSS
			var features [2][]string
			for j, text := range []string{src, strings.ReplaceAll(src, "{", "{;")} {
				report, err := p.Lint([]byte(text), prefixer.File{})
				require.NoError(t, err, text)
				for _, f := range report.Findings {
					features[j] = append(features[j], fmt.Sprint(f.Line, f.Feature, f.Browsers))
				}
			}
			require.Equal(t, features[1], features[0], "%s in %s", src, query)
			found += len(features[0])
		}
	}
	assert.Greater(t, found, 100)
}

package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func newPrefixer(t testing.TB, query string) *prefixer.Prefixer {
	return prefixerFor(t, query, prefixer.SyntaxHTML)
}

func prefixerFor(t testing.TB, query string, syntax prefixer.Syntax) *prefixer.Prefixer {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{query}, Syntax: syntax})
	require.NoError(t, err)
	return p
}

// pageCase marks in one text what is added, «so», and what is removed, ‹so›.
type pageCase struct{ marked, warnings string }

func (c pageCase) input() string  { return unmark(c.marked, "«", "»") }
func (c pageCase) output() string { return unmark(c.marked, "‹", "›") }

func unmark(text, open, closer string) string {
	for {
		before, rest, found := strings.Cut(text, open)
		if !found {
			return strings.NewReplacer("«", "", "»", "", "‹", "", "›", "").Replace(text)
		}
		_, after, _ := strings.Cut(rest, closer)
		text = before + after
	}
}

const (
	prefixed = "«-webkit-user-select:none;»user-select:none"
	bare     = "user-select:none"
)

var attributeCases = []pageCase{
	{marked: `<p style="` + prefixed + `">` + bare},
	{marked: `<p style="«-webkit-user-select: none; »user-select: none; top: 0;">`},
	{marked: `<p style="top: 0; «-webkit-user-select: none; »user-select: none">`},
	{marked: "\uFEFF<P\r\nSTYLE = '\r\n  «-webkit-user-select: none;\r\n          »user-select: none\r\n'>\xE9"},
	{marked: `<br style=` + prefixed + `><br style=` + prefixed + ` />`},
	{marked: `<p style="‹-webkit-border-radius: 1px; ›border-radius: 1px">`},
	{marked: `<p style="/* autoprefixer: off */` + bare + `">`},
	{marked: `<p style style="" style=" " data-style="` + bare + `" :style="` + bare + `" title="style='` + bare + `'">`},
	{marked: `<p style="` + bare},

	{marked: `<p style="font:&quot;a;b&#34;;` + prefixed + `">`},
	{marked: `<p style="«-webkit-mask:url(&#x27;a);'), url(b?c&amp;d);»mask:url(&#x27;a);'), url(b?c&amp;d)">`},
	{marked: `<p style="top:0&semi;«-webkit-user-select&#58;none;»user-select&#58;none&#x3B;">`},
	{marked: `<p style="top:0;&#10;` + prefixed + `">`},
	{marked: "<p style=\"content:'\uFDD00\uFDD0';" + prefixed + `">`},

	{"<p>\n<p style=\"font:&quot;é&quot;; color; " + bare + `">`, "2:31 unparsed-style"},
	{`<p style="a:b} c{` + bare + `">`, "1:16 unparsed-style"},
	{`<p style="a{` + bare + `}">`, "1:11 unparsed-style"},
	{`<p style="font:'a">`, "1:16 unparsed-style"},
}

var elementCases = []pageCase{
	{marked: `<style>a{` + prefixed + `}</style><STYLE TYPE="Text/CSS" media=print>a{` + prefixed + `}</STYLE >`},
	{marked: "<style>\r\n  «::-webkit-input-placeholder {}\r\n  »::placeholder {}\r\n</style>"},
	{marked: `<style><!-- a{` + prefixed + `} --></style>`},
	{marked: `<style>a{&b;c:d}</style>`, warnings: "1:10 unparsed-style"},
	{marked: "<style></style><style>a{}\n/*# sourceMappingURL=a.map */</style>"},
	{marked: `<noscript><style>a{` + prefixed + `}`},
	{marked: `<style type="text/less">a{` + bare + `}</style><style lang=scss>// a</style><style type="{{.T}}">b</style>`},
	{marked: `<script>"<style>a{` + bare + `}</style>"</script><textarea><p style="` + bare + `"></textarea>`},
	{marked: `<!-- <p style="` + bare + `"> --><title><p style="` + bare + `"></title>`},
	{marked: `<script>if(a){{b("}</script><p style="` + prefixed + `">`},
	{marked: `<p>{{ it's</p><style>@media a{b{` + prefixed + `}}</style>`},

	{marked: `<svg style="` + prefixed + `"><title/><style/><g style='` + prefixed + `'/></svg><p style="` + prefixed + `">`},
	{marked: "<SVG><text>5\"</text><svg/><style>\n<![CDATA[a>b{" + prefixed + "}]]>\n</style></SVG>"},
	{marked: `<svg><style>a&gt;b{` + prefixed + `}</style></svg><math style="` + prefixed + `"></math>`},
	{marked: `<style><![CDATA[a>b{` + prefixed + `}]]></style>`},
	{marked: `<svg><style>/*<![CDATA[*/a{` + prefixed + `}/*]]>*/</style></svg>`},

	{"<style>\na {\n</style><style>a{" + prefixed + "}</style>", "2:1 unparsed-style"},
	{"<p>\n <style>a{\n  display: box }</style>", "3:3 outdated-syntax"},
}

var templateCases = []pageCase{
	{marked: `<p style="color:{{.Color}};` + prefixed + `">`},
	{marked: `<p style="«-webkit-mask:url({{ .Icon }});»mask:url({{ .Icon }})">`},
	{marked: `<p style="color:{{printf "%s" "red"}};{{.Rules}};` + prefixed + `">`},
	{marked: `<p style="{{.Rules}}"><p style={{.Rules}}><p style="{{.Rules}}; {{.Property}}: 0">`},
	{marked: `<p style="{{if .On}}` + prefixed + `{{end}}">`},
	{marked: `<p style="{{if .On -}} top:0;{{- else}}` + prefixed + `;{{end}}">`},
	{marked: `<p {{if .On}}style="` + prefixed + `"{{else}}style='` + prefixed + `'{{end}} id={{.Color}} style="` + prefixed + `">`},
	{marked: "{{/* it's <style> */}}{{`<style>}}\"`}}<p title=\"{{`\"`}}\" style=\"" + prefixed + `">`},
	{marked: `<style{{if .On}} media="all"{{end}}>{{range .List}}.a{{.}}{` + prefixed + `}{{end}}</style>`},
	{marked: `<style>{{$c := .Color}}a{/* {{"*"}} */content:"{{if .On}};{{end}}";` + prefixed + `;color:{{$c}} }</style>`},
	{marked: "<style>{{.Sheet}}\n«::-webkit-input-placeholder{color:{{.Color}} }\n»::placeholder{color:{{.Color}} }</style>"},
	{marked: `<style>a{ {{.Rules}} «-webkit-user-select:none; »user-select:none}</style>`},

	{`<p style="mask:url({{next}});` + prefixed + `">`, "1:11 template-action"},
	{`<p style="user-select:{{if .On}}none{{else}}text{{end}}">`, "1:11 template-action"},
	{`<style>::placeholder{ {{if .On}}top:0{{end}} } a{` + prefixed + `}</style>`, "1:8 template-action"},
	{`<style>{{if .On}}a{{else}}b{{end}}::placeholder{}</style>`, "1:18 template-action"},
	{`<style>{{.Property}} a::placeholder{}</style>`, "1:8 template-action"},
	{marked: `<style>a{-webkit-border-radius:{{next}};border-radius:0}</style>`},
	{marked: `<style>a{-webkit-border-radius:0;border-radius:{{.Color}} }</style>`},
	{`<p style="{{if .On}}top:0{{else}}left:0{{end}}px">`, "1:26 unparsed-style"},
}

var branchCases = []pageCase{
	{marked: `<p style="{{if .On}}` + prefixed + `{{else if .Color}}` + prefixed + `{{else}}` + prefixed + `{{end}};` + prefixed + `">`},
	{marked: `<p style="{{if .On}}-webkit-user-select:none;{{end}}` + prefixed + `">`},
	{marked: `<p style="{{if .On}}top:0{{else}}{{.Rules}}{{end}};` + prefixed + `">`},
	{marked: `<style>a{-webkit-border-radius:0;{{if .On}}border-radius:0{{end}} }</style>`},
	{marked: `<style>{{if .On}}«::-webkit-input-placeholder{}»::placeholder{}{{else}}«::-webkit-input-placeholder{}»::placeholder{}{{end}}</style>`},
	{marked: `<style>{{if .On}}@media print{ {{end}}a{` + prefixed + `}{{if .On}} }{{end}}</style>`},
	{marked: `<style>a{ {{block "b" .}}` + prefixed + `;{{end}} }</style>`},
}

func checkPages(t *testing.T, query string, cases []pageCase) {
	check(t, newPrefixer(t, query), cases)
}

func check(t *testing.T, p *prefixer.Prefixer, cases []pageCase) {
	for _, c := range cases {
		result, err := p.Process([]byte(c.input()), prefixer.File{})
		require.NoError(t, err)
		assert.Equal(t, c.output(), string(result.CSS))
		var warnings []string
		for _, w := range result.Warnings {
			warnings = append(warnings, fmt.Sprintf("%d:%d %s", w.Line, w.Column, w.Code))
		}
		assert.Equal(t, c.warnings, strings.Join(warnings, ", "), c.marked)

		again, err := p.Process(result.CSS, prefixer.File{})
		require.NoError(t, err)
		assert.Equal(t, string(result.CSS), string(again.CSS), "second run")
	}
}

// targets need user-select, mask and ::placeholder prefixed, for one vendor.
const targets = "safari 9"

func TestAttributes(t *testing.T) { checkPages(t, targets, attributeCases) }
func TestElements(t *testing.T)   { checkPages(t, targets, elementCases) }
func TestTemplates(t *testing.T)  { checkPages(t, targets, templateCases) }
func TestBranches(t *testing.T)   { checkPages(t, targets, branchCases) }

func TestUnquotedAttributeGainsQuotesWithItsFirstSpace(t *testing.T) {
	checkPages(t, "safari 5", []pageCase{{
		marked: `<p style=«"background:-webkit-gradient(linear,left top, left bottom,from(red),to(blue));»background:linear-gradient(red,blue)«"» id=a>`,
	}})
}

func TestWarningShowsNoPlaceholder(t *testing.T) {
	result, err := newPrefixer(t, targets).Process([]byte(`<p style="a{{.B}}c">`), prefixer.File{})
	require.NoError(t, err)
	require.Len(t, result.Warnings, 1)
	assert.Contains(t, result.Warnings[0].Message, `unexpected "a…c"`)
}

func BenchmarkPage(b *testing.B) {
	p := newPrefixer(b, "defaults")
	for _, shape := range []struct{ name, head, unit string }{
		{"attributes", "", `<p class="a" style="color: {{.C}}; user-select: none">text</p>`},
		{"warnings", "", `<p style="a">`},
		{"actions", "<style>", `a{ {{if .A}}user-select:{{f}};{{end}} }`},
		{"leading-actions", "<style>", `{{.A}} `},
		{"unclosed-actions", "", `{{"`},
		{"branches", "<style>", `{{if .A}}a{user-select:none}{{else}}::placeholder{}{{end}}`},
		{"open-branches", "<style>", `{{if .A}}a{}`},
		{"nested-svg", "", `<svg><g/>`},
		{"unclosed-marks", "<style>", `<% {% ${ <#a [[ `},
		{"stray-text", "<style>", `#if($a) ::placeholder{} `},
	} {
		for _, count := range []int{10_000, 100_000} {
			src := []byte(shape.head + strings.Repeat(shape.unit, count))
			b.Run(fmt.Sprintf("%s/%d", shape.name, count), func(b *testing.B) {
				b.SetBytes(int64(len(src)))
				for b.Loop() {
					if _, err := p.Process(src, prefixer.File{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}

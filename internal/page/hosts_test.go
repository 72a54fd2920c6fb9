package page_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

const (
	// live is an element that gets its prefix, and dead is text that only looks like one.
	live = `<p style="` + prefixed + `">`
	dead = `<p style='` + bare + `'>`
	rule = `a{` + prefixed + `}`
)

var standardCases = []pageCase{
	{marked: `<script>"</script-x>` + dead + `</scriptx>` + dead + `"</SCRIPT/>` + live},
	{marked: `<script><!-- <script></script>` + dead + `--></script>` + live},
	{marked: `<script><!--</script>` + live + `<script><!--><script></script>` + live},
	{marked: `<script/>` + dead + `</script>` + live},
	{marked: `<xmp>` + dead + `</xmp><iframe>` + dead + `</iframe><noembed>` + dead + `</noembed><noframes>` + dead + `</noframes>` + live},
	{marked: live + `<plaintext></plaintext>` + dead},
	{marked: `<!-->` + live + `<!--->` + live + `<!-- --!>` + live + `<!--!>` + dead + `-- >` + dead + `-->` + live},
	{marked: `<![CDATA[ > ` + live + `]]><svg><![CDATA[ > ` + dead + `]]></svg>`},
	{marked: `<?x ` + dead + `</ ` + dead + `</p style="` + bare + `">< p style="` + bare + `">` + live},
	{marked: `<p/style="` + prefixed + `"/><p id="a"style='` + prefixed + `'><p =style="` + bare + `">`},
	{marked: `<p title=a"b style="` + prefixed + `"><p title="a>` + dead + `">`},
	{marked: `<style lang="en">` + rule + `</style><style lang=de-CH>a{content:"</style-x>"}` + rule + "</style\n>"},
	{marked: `<style/>` + rule + `</style>`},
	{marked: `<svg><foreignObject><textarea>` + dead + `</textarea><style>a{content:"&gt"}` + rule + `</style></foreignObject><title/></svg>` + live},
	{marked: `<svg><title><b style="` + prefixed + `"></b></title><g><div><title>` + dead + `</title>`},
	{marked: "<style>«::-webkit-input-placeholder{}\r\n»::placeholder{}</style>\r\n"},
}

var xmlCases = []pageCase{
	{marked: `<?xml version="1.0"?><script src="a.js"/><title/><style/>` + live},
	{marked: `<svg:svg><svg:style type="text/css" xml:lang="en">` + rule + `</svg:style></svg:svg>`},
	{marked: `<textarea>` + live + `</textarea><p STYLE="` + bare + `"/><STYLE>a{` + bare + `}</STYLE>`},
	{marked: `<script><![CDATA["</script>` + dead + `"]]></script><![CDATA[>` + dead + `]]><?pi > ` + dead + `?><!-->` + dead + `-->` + live},
	{marked: `<!DOCTYPE svg [<!ENTITY a "> ` + dead + `"><!-- it's -->]><g style="&a;"/><g style="&a;;` + prefixed + `"/>`},
	{marked: `<style>a &gt; b{` + prefixed + `}«:-webkit-full-screen&gt;a{}»:fullscreen&gt;a{}</style>`},
	{marked: `<style>a{&amp;&#62;b{` + prefixed + `}}</style>`},
	{marked: `<style><!-- a{` + bare + `} -->` + rule + `<![CDATA[a>b{` + prefixed + `}]]> <![CDATA[` + rule + `]]></style>`},
	{marked: "<style><![CDATA[\n«::-webkit-input-placeholder{}\n»::placeholder{}\n]]></style>"},
}

var templCases = []pageCase{
	{marked: "package a\n\nconst b = `" + dead + "`\n\n// " + dead + "\nfunc c() string { return \"" + dead + "\" }\n\ntempl d() {\n\t" + live + "</p>\n}\n\nvar e = `" + dead + "`\n"},
	{marked: "css a(b string) {\n\t«-webkit-user-select: none;\n\t        »user-select: none;\n\tcolor: { f(\"}\") };\n\tcontent: \"}\";\n}\n"},
	{marked: "css a(b string) {\n\t«-webkit-mask-image: { b };\n\t        »mask-image: { b };\n}\n"},
	{"css a() {\n\tmask: { next() };\n}\n", "2:2 template-action"},
	{marked: "templ a(b struct{ c int }) {\n\t<style>" + rule + "</style>\n\t<script>\"" + dead + "\"</script>\n}\n"},
	{marked: "templ a() {\n\t<b>for you " + live + "</p></b>\n}\n"},
	{marked: "script a() {\n\tb(\"" + dead + "\")\n}\n"},
	{marked: "templ a() {\n\t{ \"" + dead + "\" }\n\t{{ b := `" + dead + "` }}\n\t@c(\"" + dead + "\")\n\t// " + dead + "\n\t/* " + dead + " */\n\tIt's at http://a " + live + "</p>\n}\n"},
	{marked: "templ a() {\n\tif b <c && d == \"" + dead + "\" {\n\t\t" + live + "</p>\n\t} else {\n\t\t@e() {\n\t\t\t" + live + "</p>\n\t\t}\n\t}\n" +
		"\tfor _, f := range []string{\"" + dead + "\"} {\n\t}\n\tswitch g {\n\t\tcase \"" + dead + "\":\n\t\t\t" + live + "</p>\n\t}\n}\n\nvar h = \"" + dead + "\"\n"},
	{marked: "templ a() {\n\t<p style={ \"" + bare + "\" } { b... }\n\t\tif c > 1 {\n\t\t\tstyle=\"" + prefixed + "\"\n\t\t} else {\n\t\t\tstyle=\"" + prefixed + "\"\n\t\t}\n\t></p>\n}\n"},
}

var vueCases = []pageCase{
	{marked: `<template><p :style="{a: '` + bare + `'}" v-bind:style="b" v-if="c > 1" style="` + prefixed + `"/></template>`},
	{marked: `<template><template #a>{{ "` + dead + `" }}</template><textarea/><Title>` + live + `</Title><B style="primary"/></template>`},
	{marked: `<script setup lang="ts">"` + dead + `"</script><docs>` + dead + `<style>a{` + bare + `}</style></docs><style src="a.css"/><style scoped>` + rule + `</style>`},
	{marked: `<template lang="pug">` + dead + `</template><style lang="postcss">` + rule + `</style>`},
	{marked: "<style lang=\"scss\">// it's\n#{$a}{" + prefixed + "}</style><style lang='less'>a{.b();" + prefixed + "}</style>"},
	{marked: `<style>a{«-webkit-mask-image:v-bind('b.c');»mask-image:v-bind('b.c')}</style>`},
	{"<style lang=\"sass\">\na\n  user-select: none\n</style><style lang=stylus>a{" + bare + "}</style>", "1:20 unparsed-style, 4:28 unparsed-style"},
}

var svelteCases = []pageCase{
	{marked: `<script>"` + dead + `"</script>{#if a <b}` + live + `</p>{:else}{@html "` + dead + `"}{/if}` + live + `</p><style>` + rule + `</style>`},
	{marked: "{`${`}`}" + dead + "`}{/\"}/.test(a) /* } */}" + live},
	{marked: `<p style={"` + bare + `"} style:user-select="none" on:click={() => a > "` + dead + `"} {...b}/>` + live},
	{marked: `<p style="color:{a ? "red" : "blue"};{b};` + prefixed + `">`},
	{marked: `<p style="«-webkit-mask:url({a.b});»mask:url({a.b})">`},
	{`<p style="mask:{next()}">`, "1:11 template-action"},
	{marked: `<style lang="scss">$a:1;` + rule + `</style>`},
}

var astroCases = []pageCase{
	{marked: "---\nconst a = `\n---\n" + dead + "`; // it's\nconst b = c <d\n---\n" + live + `</p><style is:global lang="less">@a:1;` + rule + `</style>`},
	{marked: `{a.map(b => <li style="` + prefixed + `">it's <br> {c && <>` + live + `</p></>}</li> + "` + dead + `")}` + live},
	{marked: `{a <b ? "` + dead + `" : <img style="` + prefixed + `">}` + live},
	{marked: "<p style={{a: '" + bare + "'}} /><p style=`top: 0; " + bare + "` /><script src=a />" + live},
}

var hostCases = map[prefixer.Syntax][]pageCase{
	prefixer.SyntaxHTML: standardCases, prefixer.SyntaxXML: xmlCases, prefixer.SyntaxTempl: templCases,
	prefixer.SyntaxVue: vueCases, prefixer.SyntaxSvelte: svelteCases, prefixer.SyntaxAstro: astroCases,
}

func TestHosts(t *testing.T) {
	for syntax, cases := range hostCases {
		check(t, prefixerFor(t, targets, syntax), cases)
	}
}

func TestCRLFGivesTheSameResult(t *testing.T) {
	toCRLF := strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace
	for syntax, cases := range hostCases {
		p := prefixerFor(t, targets, syntax)
		for _, c := range cases {
			result, err := p.Process([]byte(toCRLF(c.input()+"\n")), prefixer.File{})
			require.NoError(t, err)
			assert.Equal(t, toCRLF(c.output()+"\n"), string(result.CSS))
		}
	}
}

// Any start of a file is read without a panic, and loses no byte.
func TestCutFiles(t *testing.T) {
	for syntax, cases := range hostCases {
		p := prefixerFor(t, "chrome 120", syntax)
		for _, c := range slices.Concat(cases, markCases[:8]) {
			for src := c.input(); src != ""; src = src[:len(src)-1] {
				result, err := p.Process([]byte(src), prefixer.File{})
				require.NoError(t, err, src)
				require.GreaterOrEqual(t, len(result.CSS), len(src), src)
			}
		}
	}
}

func TestDeepCodeIsNotFollowed(t *testing.T) {
	src := strings.Repeat("{<a>", 100_000)
	result, err := prefixerFor(t, targets, prefixer.SyntaxAstro).Process([]byte(src), prefixer.File{})
	require.NoError(t, err)
	assert.Equal(t, src, string(result.CSS))
}

func FuzzHosts(f *testing.F) {
	prefixers := map[prefixer.Syntax]*prefixer.Prefixer{}
	for syntax, cases := range hostCases {
		prefixers[syntax] = prefixerFor(f, ">= 0%", syntax)
		for _, c := range cases {
			f.Add(c.input(), uint8(syntax))
		}
	}
	f.Fuzz(func(t *testing.T, src string, syntax uint8) {
		p := prefixers[prefixer.Syntax(syntax)]
		if p == nil {
			return
		}
		first, err := p.Process([]byte(src), prefixer.File{})
		if err != nil {
			require.Regexp(t, "UTF-|binary|limit", err.Error())
			return
		}
		second, err := p.Process(first.CSS, prefixer.File{})
		require.NoError(t, err)
		require.Equal(t, string(first.CSS), string(second.CSS), "second run")
	})
}

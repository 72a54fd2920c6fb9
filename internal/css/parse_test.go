package css_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

func parse(t testing.TB, src string, dialect css.Dialect) *css.Sheet {
	t.Helper()
	sheet, err := css.ParseDialect([]byte(src), dialect)
	require.Nil(t, err, "%q", src)
	t.Cleanup(sheet.Release)
	return sheet
}

// outline writes the children of a block as kind(name|value){children}.
func outline(block css.Node) string {
	kinds := map[css.Kind]string{css.Rule: "rule", css.AtRule: "at", css.Decl: "decl", css.Comment: "comment", css.Verbatim: "verbatim"}
	var nodes []string
	for n := range block.Children() {
		text := fmt.Sprintf("%s(%s)", kinds[n.Kind()], strings.TrimPrefix(n.Name()+"|"+n.Value(), "|"))
		if n.HasBlock() {
			text += "{" + outline(n) + "}"
		}
		nodes = append(nodes, text)
	}
	return strings.Join(nodes, " ")
}

// reprint prints piece by piece, where Print would copy the source.
func reprint(sheet *css.Sheet) string { return string(sheet.PrintMapped(func(int, int) {})) }

type treeCase struct{ src, tree string }

func checkTrees(t *testing.T, dialect css.Dialect, cases []treeCase) {
	for _, c := range cases {
		sheet := parse(t, c.src, dialect)
		assert.Equal(t, c.tree, outline(sheet.Root()), "%q", c.src)
		assert.Equal(t, c.src, reprint(sheet))
	}
}

type errorCase struct{ src, place, cause string }

func checkErrors(t *testing.T, dialect css.Dialect, cases []errorCase) {
	for _, c := range cases {
		_, err := css.ParseDialect([]byte(c.src), dialect)
		if assert.NotNil(t, err, "%q", c.src) {
			line, column := diag.NewLocator(c.src).Locate(err.Offset)
			assert.Equal(t, c.place, fmt.Sprintf("%d:%d", line, column), "%q", c.src)
			assert.ErrorContains(t, err, c.cause, "%q", c.src)
		}
	}
}

var cssTrees = []treeCase{
	{"", ""},
	{" \r\n\t\f", ""},
	{"\uFEFFa{b:c}", "rule(a){decl(b|c)}"},
	{"a , b:hover {\r\n  c : d ;\r\n}\r\n", "rule(a , b:hover){decl(c|d)}"},
	{"{}", "rule(){}"},
	{"b: c", "decl(b|c)"},
	{"a{b:c;;d:e};;f{}", "rule(a){decl(b|c) decl(d|e)} rule(f){}"},
	{"a{b:c;&:hover{d:e}f:g}", "rule(a){decl(b|c) rule(&:hover){decl(d|e)} decl(f|g)}"},
	{"a{b:;c: ;d:}", "rule(a){decl(b|) decl(c|) decl(d|)}"},
	{"a{b:\xE9\xFF}", "rule(a){decl(b|\xE9\xFF)}"},

	{"@import 'a;b';@layer a , b;", "at(@import|'a;b') at(@layer|a , b)"},
	{"@media(min-width:1px){a{}}", "at(@media|(min-width:1px)){rule(a){}}"},
	{"@font-face{a:b}", "at(@font-face|){decl(a|b)}"},
	{"@supports (--a:{b;c}) {}", "at(@supports|(--a:{b;c})){}"},
	{"a{@apply b }", "rule(a){at(@apply|b)}"},
	{"@a /* b */ c /* d */;", "at(@a|c)"},
	{"@a b /* c */ ", "at(@a|b)"},
	{"@a (b", "at(@a|(b)"},

	{"a{b:c!important;d:e ! /**/ IMPORTANT ;f:g !ie}", "rule(a){decl(b|c) decl(d|e) decl(f|g !ie)}"},
	{"a{*zoom:1;_b:c;$d:e}", "rule(a){decl(zoom|1) decl(b|c) decl($d|e)}"},
	{"a{filter:progid:DX.Alpha(b=1)}", "rule(a){decl(filter|progid:DX.Alpha(b=1))}"},
	{"a{--b:{c:d;e:[f}]};--g: h:i }", "rule(a){decl(--b|{c:d;e:[f}]}) decl(--g|h:i )}"},
	{"--a{b:c}", "rule(--a){decl(b|c)}"},

	{`a{b:"};\"" '\\';c:d}`, `rule(a){decl(b|"};\"" '\\') decl(c|d)}`},
	{`a{b:URL( /*;'\) );c:url( ")" )}`, `rule(a){decl(b|URL( /*;'\) )) decl(c|url( ")" ))}`},
	{"a{b:f(c;d:e) [g;h]}", "rule(a){decl(b|f(c;d:e) [g;h])}"},
	{`.a\{\:b\31 {c:d\;e}`, `rule(.a\{\:b\31 ){decl(c|d\;e)}`},
	{"a:b\\", "decl(a|b\\)"},

	{"/* a */b/* c */ d/* e */{/**/}", "comment(/* a */) rule(b d){comment(/**/)}"},
	{"a{b/* c */:/* d */e/* f */g,/* h */i /* j */}", "rule(a){decl(b|e/* f */g,i) comment(/* j */)}"},
	{"a{--b:c /* d */}", "rule(a){decl(--b|c )}"},
}

var cssErrors = []errorCase{
	{"a {\n  b {\n", "2:3", "unclosed block"},
	{"a{}\n}", "2:1", `unexpected "}"`},
	{"a{b:'c}", "1:5", "unclosed string"},
	{`a{b:"c\"}`, "1:5", "unclosed string"},
	{"a{} /*/", "1:5", "unclosed comment"},
	{"a{b:url(c}", "1:8", "unclosed url("},
	{"a{b:f(g(c)}", "1:6", `unclosed bracket: add the ")"`},
	{"a[b{}", "1:2", `unclosed bracket: add the "]"`},
	{"a{--b:{c", "1:7", `unclosed bracket: add the "}"`},
	{"@ a{}", "1:1", "at-rule without a name"},
	{"a{b}", "1:3", `unexpected "b"`},
	{"a{b c:d}", "1:5", `unexpected "c"`},
	{"a{: ;}", "1:3", `unexpected ":"`},
	{"a{// b:c\n}", "1:6", `unexpected "b"`},
	{"a{b::c}", "1:5", "double colon"},
	{"a{\r\n b: c\r\n d: e}", "2:6", "missing semicolon"},
	{"\uFEFFé{é}", "1:3", `unexpected "é"`},

	{"\xFF\xFEa\x00{\x00}\x00", "1:1", "UTF-16"},
	{"\xFE\xFF\x00a\x00{\x00}", "1:1", "UTF-16"},
	{"a\x00{\x00}\x00\n\x00", "1:1", "UTF-16"},
	{"\x00a\x00{\x00}", "1:1", "UTF-16"},
	{"\xFF\xFE\x00\x00a\x00\x00\x00", "1:1", "UTF-32"},
	{"\x00\x00\xFE\xFF\x00\x00\x00a", "1:1", "UTF-32"},
	{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "1:1", "binary"},
}

func TestParse(t *testing.T) { checkTrees(t, css.CSS, cssTrees) }

func TestParseErrors(t *testing.T) { checkErrors(t, css.CSS, cssErrors) }

func TestTextAroundValue(t *testing.T) {
	n := parse(t, "a{;\n *B : c /* d */ e  !important;}", css.CSS).At(1)
	assert.Equal(t, ";\n *", n.Before())
	assert.Equal(t, "b", n.Key())
	assert.Equal(t, "c  e", n.Value())
	assert.Equal(t, "c /* d */ e", n.RawValue())
	assert.Equal(t, "B : c /* d */ e  !important", n.String())
	assert.Equal(t, 6, n.Offset())
}

func TestCallsAndColonsAreNoted(t *testing.T) {
	for _, dialect := range dialects {
		sheet := parse(t, "a:b{c:d;e:url(f);g:h(/**/)}i(j:k){}", dialect)
		assert.True(t, sheet.At(0).HasColon())
		assert.False(t, sheet.At(1).HasCall())
		assert.True(t, sheet.At(2).HasCall())
		assert.True(t, sheet.At(3).HasCall())
		assert.True(t, sheet.At(4).HasColon())
	}
}

func TestDepthLimit(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("a{", depth) + strings.Repeat("}", depth) }
	for _, dialect := range dialects {
		assert.Equal(t, nested(css.MaxDepth), reprint(parse(t, nested(css.MaxDepth), dialect)))
		checkErrors(t, dialect, []errorCase{{nested(css.MaxDepth + 1), "1:2001", "limit on nesting depth"}})
	}
}

func TestBracketsNestWithoutLimit(t *testing.T) {
	value := strings.Repeat("(", 100_000) + strings.Repeat(")", 100_000)
	for _, dialect := range dialects {
		assert.Len(t, parse(t, "a:"+value, dialect).At(0).Value(), len(value))
	}
}

func TestSizeLimit(t *testing.T) {
	_, err := css.Parse(make([]byte, css.MaxSize+1))
	require.NotNil(t, err)
	assert.Contains(t, err.Text, "limit on input size")
}

func TestQuote(t *testing.T) {
	assert.Equal(t, `"a\x1b[2J\n"`, css.Quote("a\x1b[2J\n"))
	assert.Equal(t, `"a`+strings.Repeat("é", 29)+`…"`, css.Quote("a"+strings.Repeat("é", 40)))
}

func BenchmarkParse(b *testing.B) {
	const rules = `/* Buttons */
.button:hover > .icon, a[href$=".pdf"] {
  --gap: 0.5rem;
  color: rgba(0, 0, 0, 0.5) !important;
  background: url(img/arrow.svg) no-repeat;
  margin: 0 calc(var(--gap) * 2);
  display: inline-block;
}
@media (min-width: 576px) {
  .column { flex: 0 0 auto; width: 50% }
}
`
	src := []byte(strings.Repeat(rules, 1000))
	for dialect, name := range []string{css.CSS: "css", css.SCSS: "scss", css.Less: "less"} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(src)))
			b.ReportAllocs()
			for b.Loop() {
				sheet, err := css.ParseDialect(src, css.Dialect(dialect))
				if err != nil {
					b.Fatal(err)
				}
				sheet.Release()
			}
		})
	}
}

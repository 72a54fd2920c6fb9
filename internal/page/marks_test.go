package page_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

var markCases = []pageCase{
	{`<p style="mask:<?php echo "a" ?>">`, "1:11 template-action"},
	{`<style>a{mask:<%= next %>}</style>`, "1:10 template-action"},
	{marked: `<p style="top:<%= a %>;` + prefixed + `">`},
	{marked: `<p style="«-webkit-mask:url('data:,<?xml?><svg>');»mask:url('data:,<?xml?><svg>')">`},
	{marked: `<?php echo "a>` + dead + `" ?><%-- > ` + dead + ` --%>{% set a = "` + dead + `" %}{{!-- it's }} ` + dead + ` --}}` + live},
	{marked: `<p <#if a gt 1>id="b"</#if> class="<c:out value="${c}"/>" {% if d > 1 %}style="` + prefixed + `"{% endif %}>`},
	{marked: `<style>@media a{#b{` + prefixed + `}}{# it's #}` + rule + `</style>`},
	{marked: `<style>a{width:100%%;` + prefixed + `;height:100%%}</style>`},
	{marked: `<style>a{top:{$b};` + prefixed + `}</style>`},
	{`<style>a{user-select:{$b}}</style>`, "1:10 template-action"},
	{marked: "<style>#foreach($a in $b.c(')'))\na{" + prefixed + "}\n#end\n</style>"},
	{marked: "<style>#if($a)a{" + prefixed + "}#else a{" + prefixed + "}#end</style>"},
	{marked: `<p style="@if ($a)` + prefixed + `@elseif($b)` + prefixed + `;@endif">`},
	{marked: "<style>#if(a)b{-webkit-border-radius:0;#{else}\nborder-radius:0}#end</style>"},
	{marked: "<style>«#end ::-webkit-input-placeholder{}\n»#end ::placeholder{}</style>"},

	// A removal must not make "{{{" of a brace and a mark.
	{marked: `<style>a{‹-webkit-border-radius:0;›« »{{if .A}}top:0;{{end}}border-radius:0}</style>`},
	{marked: `<style>a{‹-webkit-border-radius:0;›« »{% if a %}top:0;{% endif %}border-radius:0}</style>`},

	// None of this is stray text.
	{marked: `<style>@media (1px<width){*|a[b$="c" i],#d:not(.e)>f{color:#FFF;grid-template:[a] "b" 50%/1fr;*zoom:1;filter:alpha(opacity=1)}}` +
		`@page{@top-left{}}«::-webkit-input-placeholder{}»::placeholder{}a{‹-webkit-border-radius:0;›border-radius:0}</style>`},
}

func TestMarks(t *testing.T) {
	checkPages(t, targets, markCases)
	checkPages(t, "firefox 15", []pageCase{
		{`<p style="flex-direction:{{.Way}}">`, "1:11 unknown-value"},
		{`<p style="order:{{.N}}">`, "1:11 unknown-value"},
		{`<p style="background:linear-gradient({{.Angle}},red,blue)">`, "1:11 unknown-value"},
		{marked: `<p style="«width:-moz-calc(1px + {{.A}});»width:calc(1px + {{.A}})">`},
	})
}

// language holds the marks of one template language. Some are in no table of the package.
type language struct{ opens, divides, closes, prints string }

var languages = []language{
	{"{{#if a}}", "{{else}}", "{{/if}}", "{{{a}}}"},
	{"{{#a}}", "{{^}}", "{{/a}}", "{{a}}"},
	{"{% if a %}", "{% else %}", "{% endif %}", "{{ a|b }}"},
	{"{%- case a -%}", "{% when 1 %}", "{% endcase %}", "{% cycle 1, 2 %}"},
	{"<#if a>", "<#else>", "</#if>", "${a!1}"},
	{"[#if a]", "[#else]", "[/#if]", "[=a]"},
	{`<c:if test="${a}">`, `</c:if><c:if test="${!a}">`, "</c:if>", "<c:out value='a'/>"},
	{"<% if (a) { %>", "<% } else { %>", "<% } %>", "<%= a %>"},
	{"<?php if ($a): ?>", "<?php else: ?>", "<?php endif ?>", "<?= $a ?>"},
	{"#if($a)", "#else", "#end", "$!a"},
	{"#{if}(true)", "#{else}", "#{end}", "$a.b()"},
	{"*|IF:A|*", "*|ELSE:|*", "*|END:IF|*", "*|A|*"},
	{"%%[ if a then ]%%", "%%[ else ]%%", "%%[ endif ]%%", "%%a%%"},
	{"[if a]", "[else]", "[endif]", "[A b]"},
	{"[[if .A]]", "[[else]]", "[[end]]", "[[.A]]"},
	{"@if(a)", "@else", "@endif", "@Model.A"},
	{"{if $a}", "{else}", "{/if}", "{$a}"},
	{"% if a:", "% else:", "% endif", "%A%"},
	{`<!--#if expr="a" -->`, "<!--#else -->", "<!--#endif -->", `<!--#echo var="a" -->`},
	{"<TMPL_IF a>", "<TMPL_ELSE>", "</TMPL_IF>", "<TMPL_VAR a>"},
	{"/* #if($a) */", "/* #else */", "/* #end */", "url($a)"},
}

// In each shape, 1 to 3 stand for the marks of a condition, and 4 for one that prints.
var shapes = []string{
	"a{\n1\n-webkit-border-radius:0;\n2\nborder-radius:1px;\n3\n}",
	"a{\n1\ntop:0;-webkit-border-radius:0;\n2\nleft:0;border-radius:1px;\n3\n}",
	"a{top:0 1;-webkit-border-radius:0;--a:0 2;border-radius:1px;--b:0 3}",
	"1\n@-moz-keyframes a{}\n2\n@keyframes a{}\n3\nb{}",
	"1\nb{}::-moz-placeholder{}\n2\n::placeholder{}\n3\nb{}",
	"::placeholder{\n1\ntop:0;\n3\n}",
	"a{mask:4;user-select:none}::placeholder{top:4}",
	"a{-webkit-border-radius:4;border-radius:0}",
	"4 ::placeholder{}",
	"1\n::placeholder{}\n2\n::placeholder{}\n3\n::placeholder{}",
}

func (l language) page(shape string) string {
	return "<style>\n" + strings.NewReplacer("1px", "1px", "1", l.opens, "2", l.divides, "3", l.closes, "4", l.prints).Replace(shape) + "\n</style>"
}

func TestMarksAreNeverRepeatedDroppedOrMoved(t *testing.T) {
	p := newPrefixer(t, targets)
	for _, l := range languages {
		for _, shape := range shapes {
			src := l.page(shape)
			result, err := p.Process([]byte(src), prefixer.File{})
			require.NoError(t, err)
			got := string(result.CSS)
			for _, mark := range []string{l.opens, l.divides, l.closes, l.prints} {
				assert.Equal(t, strings.Count(src, mark), strings.Count(got, mark), got)
			}
			assert.Equal(t, strings.Join(strings.Fields(src), ""), copies.ReplaceAllString(got, ""), got)
		}
	}
}

func TestEachBranchIsPrefixedByItself(t *testing.T) {
	for _, i := range []int{0, 1, 2, 4, 6, 7, 8, 11, 14} {
		l := languages[i]
		checkPages(t, targets, []pageCase{
			{marked: fmt.Sprintf("<style>a{top:%s;%s%s;%s%[3]s;%[5]s }</style>", l.prints, l.opens, prefixed, l.divides, l.closes)},
			{marked: "<style>" + l.opens + "«::-webkit-input-placeholder{}»::placeholder{}" + l.closes + "</style>"},
		})
	}
}

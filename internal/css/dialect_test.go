package css_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/internal/css"
)

var dialects = []css.Dialect{css.CSS, css.SCSS, css.Less}

// sharedTrees read the same in SCSS and Less.
var sharedTrees = []treeCase{
	{"// it's {\r\na{b:c}//", "comment(// it's {) rule(a){decl(b|c)} comment(//)"},
	{"//* a\nb{}", "comment(//* a) rule(b){}"},
	{"a, // b's\nc // d {\n{}", "rule(a, \nc){}"},
	{"a{b:c,// d;\ne//f\n}", "rule(a){decl(b|c,\ne) comment(//f)}"},
	{"a{b:f(c, // d)\ne)}", "rule(a){decl(b|f(c, \ne))}"},
	{`a{b:url(//c/d(1).png) "//" url("//e")}`, `rule(a){decl(b|url(//c/d(1).png) "//" url("//e"))}`},
	{"@document url-prefix(http://a){}", "at(@document|url-prefix(http://a)){}"},
	{"@a b // c", "at(@a|b)"},
	{"a{--b:{c:d}}", "rule(a){decl(--b|{c:d})}"},
}

var scssTrees = []treeCase{
	{"$a: b !default;c.$d:e", "verbatim($a|b !default) verbatim(c.$d|e)"},
	{"$a: (b: (c: d), // e\n);", "verbatim($a|(b: (c: d), \n))"},
	{".a-#{$b}:#{$c} {#{$d}-e: #{f(#{$g}, '}')}}", "rule(.a-#{$b}:#{$c}){decl(#{$d}-e|#{f(#{$g}, '}')})}"},
	{`a:"b#{c("d;")}" url(#{e(")")})`, `decl(a|"b#{c("d;")}" url(#{e(")")}))`},
	{"a:#{b /* it's */}", "decl(a|#{b /* it's */})"},
	{"@mixin a($b: 1){c:d}@include a{e:f}", "at(@mixin|a($b: 1)){decl(c|d)} at(@include|a){decl(e|f)}"},
	{"@if $a=={}@else{}", "at(@if|$a==){} at(@else|){}"},
	{"@-#{$a}-keyframes #{$b}{}", "at(@-#{$a}-keyframes|#{$b}){}"},
	{"%a{@extend %b}", "rule(%a){at(@extend|%b)}"},
	{"a{--b: http://c;d:e}", "rule(a){decl(--b|http://c) decl(d|e)}"},
	{"a{text: {transform: b}}", "rule(a){verbatim(text|){verbatim(transform|b)}}"},
	{"a{b:0{@if c{d:e}}f:g}", "rule(a){decl(b|0){verbatim(@if|c){verbatim(d|e)}} decl(f|g)}"},
	{"a:hover{b::c{}d :e{}:f{}}", "rule(a:hover){rule(b::c){} rule(d :e){} rule(:f){}}"},
}

var lessTrees = []treeCase{
	{"@a: b;@c:d;@e : f;@g:~`h;`", "verbatim(@a:|b) verbatim(@c:d|) verbatim(@e|: f) verbatim(@g:~|`h;`)"},
	{"@a: {b:c};@a();", "at(@a:|){decl(b|c)} at(@a|())"},
	{"a{.b;#c > .d(@e: 1; {f:g}) !important;.h() // i\n}", "rule(a){verbatim(.b) verbatim(#c > .d(@e: 1; ){decl(f|g)} verbatim(.h()) comment(// i)}"},
	{"a{&:extend(.b all);}", "rule(a){verbatim(&:extend(.b all))}"},
	{"each(@a, {b:c});", "verbatim(each(@a, ){decl(b|c)}"},
	{".a({b:c}; /* d */ {e{}}, f({g}))\n", "verbatim(.a(){decl(b|c)} verbatim(/* d */ ){rule(e){}}"},
	{".a(@b: {c:d}) when (e){f:g}@h: .a({});", "verbatim(.a(@b: ){decl(c|d)} rule(when (e)){decl(f|g)} verbatim(@h: .a(){}"},
	{"a{.b({c:d})}e{}", "rule(a){verbatim(.b(){decl(c|d)}} rule(e){}"},
	{".a(@b; @c: 2) when (@b > 0){d+_:@@e}", "rule(.a(@b; @c: 2) when (@b > 0)){decl(d+_|@@e)}"},
	{"@{a} .b-@{c@{d}}{@{e}:f;g-${h}:url(@{i}//j)}", "rule(@{a} .b-@{c@{d}}){decl(@{e}|f) decl(g-${h}|url(@{i}//j))}"},
	{"@media @a and @{b}{}@page :first{}", "at(@media|@a and @{b}){} at(@page|:first){}"},
	{"a:`b;'`", "decl(a|`b;'`)"},
}

var scssErrors = []errorCase{
	{"a{b:#{c", "1:5", "unclosed interpolation"},
	{`a{b:"#{c"}`, "1:5", "unclosed string"},
	{"a{b:url(c(d)}", "1:8", "unclosed url("},
	{"@include a(b;\nc{}", "1:11", "unclosed bracket"},
	{"$a: 1\n$b: 2;", "1:6", "missing semicolon"},
	{"a{b}", "1:3", `unexpected "b"`},
	{"a{ // }", "1:1", "unclosed block"},
}

var lessErrors = []errorCase{
	{"a{b:@{c;}", "1:5", "unclosed interpolation"},
	{".a-@{b", "1:4", "unclosed interpolation"},
	{"a:`b", "1:3", "unclosed string"},
	{"a{b}", "1:3", `unexpected "b"`},
	{"@ a;", "1:1", "at-rule without a name"},
}

func TestSCSS(t *testing.T) {
	checkTrees(t, css.SCSS, sharedTrees)
	checkTrees(t, css.SCSS, scssTrees)
	checkErrors(t, css.SCSS, scssErrors)
}

func TestLess(t *testing.T) {
	checkTrees(t, css.Less, sharedTrees)
	checkTrees(t, css.Less, lessTrees)
	checkErrors(t, css.Less, lessErrors)
}

func TestLineCommentText(t *testing.T) {
	assert.Equal(t, "a */", parse(t, "// a */ ", css.SCSS).At(0).CommentText())
}

func TestEditsStayOutOfLineComments(t *testing.T) {
	removeFirstDecl := func(s *css.Sheet) { s.At(2).Remove() }
	checkEdits(t, css.SCSS, []editCase{
		{"a{// b\nc:d;e:f}", removeFirstDecl, "a{// b\ne:f}"},
		{"a{// b\r\nc:d; e:f}", removeFirstDecl, "a{// b\r\n e:f}"},
		{"a{// b\nc:d; // e\n}", removeFirstDecl, "a{// b // e\n}"},
		{"a{// b\nc:d}", removeFirstDecl, "a{// b\n}"},
		{"a{b:c // d\n}", func(s *css.Sheet) { s.At(0).Append(s.At(1).Clone()) }, "a{b:c; // d\nb:c\n}"},
		{"a{}// b", func(s *css.Sheet) { s.Root().Append(s.At(0).Clone()) }, "a{}// b\na{}"},
	})
}

package walker_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/prefixer"
)

// sourceCase marks in one text what is added, «so», and what is removed, ‹so›.
// missing is what its warnings say that it goes without.
type sourceCase struct{ marked, missing string }

var (
	added   = regexp.MustCompile(`«[^»]*»|[‹›]`)
	removed = regexp.MustCompile(`‹[^›]*›|[«»]`)
)

func checkSources(t *testing.T, path string, opts prefixer.Options, cases []sourceCase) {
	t.Helper()
	for _, c := range cases {
		res := process(t, opts, path, added.ReplaceAllString(c.marked, ""))
		assert.Equal(t, removed.ReplaceAllString(c.marked, ""), string(res.CSS))
		assert.Equal(t, string(res.CSS), string(process(t, opts, path, string(res.CSS)).CSS), "a second run")
		var missing []string
		for _, w := range res.Warnings {
			if names, ok := strings.CutPrefix(w.Message, "this goes without "); ok {
				names, _, _ = strings.Cut(names, ", since")
				missing = append(missing, names)
			}
		}
		assert.Equal(t, c.missing, strings.Join(missing, "; "), c.marked)
	}
}

func forBrowsers(query string) prefixer.Options {
	return prefixer.Options{Browsers: []string{query}, Grid: prefixer.GridOff}
}

func TestUnknownValuesInSCSS(t *testing.T) {
	checkSources(t, "a.scss", forBrowsers("firefox 15"), []sourceCase{
		{marked: "a{«-moz-user-select:$b;»user-select:$b}"},
		{marked: "a{«-moz-box-flex:1;»flex:1 $b}"},
		{marked: "a{«-moz-box-flex:$b;»flex:$b 1 auto}"},
		{"a{flex:$b}", "-moz-box-flex"},
		{"a{flex:1{basis:0}}", "-moz-box-flex"},
		{"a{flex-direction:map.get($b,c)}", "-moz-box-orient, -moz-box-direction"},
		{"a{justify-content:#{$b}}", "-moz-box-pack"},
		{"a{order:$n;order:$n1;order:1 + 1}", "-moz-box-ordinal-group; -moz-box-ordinal-group; -moz-box-ordinal-group"},

		{marked: "a{«top:-moz-calc(#{$b} * 2);»top:calc(#{$b} * 2)}"},
		{marked: "a{«top:$b -moz-calc(1px + (2% * 3));»top:$b calc(1px + (2% * 3))}"},
		{"a{top:calc($b * 2)}", "-moz-calc"},
		{"a{top:calc(1px + b(2))}", "-moz-calc"},
		{"a{top:calc(1px) * 2}", "-moz-calc"},
		{"a{top:rem(calc(1px))}", "-moz-calc"},
		{"@function blur($a){} a{top:blur(calc(1px))}", "-moz-calc"},
		{marked: "a{top:-moz-calc(#{$b});top:calc($b)}"},
		{"a{width:size(fit-content)}", "-moz-fit-content"},

		{marked: "a{«background:-moz-linear-gradient(left,$b,$c);»background:linear-gradient(to right,$b,$c)}"},
		{marked: "a{«background:-moz-linear-gradient(rgba($b,0),$c);»background:linear-gradient(rgba($b,0),$c)}"},
		{marked: "a{«background:-moz-linear-gradient(red $b,$c);»background:linear-gradient(red $b,$c)}"},
		{"@function linear-gradient($a...){} a{background:linear-gradient(red,blue)}", "-moz-linear-gradient"},
		{"a{background:radial-gradient(circle $b,red,blue)}", "-moz-radial-gradient"},
		{"a{background:linear-gradient($b,red)}", "-moz-linear-gradient"},
		{"a{background:linear-gradient(to $b,red,blue)}", "-moz-linear-gradient"},
		{"a{background:linear-gradient(#{$b}deg,red,blue)}", "-moz-linear-gradient"},
	})
	checkSources(t, "a.scss", forBrowsers("safari 8"), []sourceCase{
		{marked: `a{«background:-webkit-image-set(url("#{$b}.png") 1x);»background:image-set("#{$b}.png" 1x)}`},
		{`a{background:image-set("#{b("c")}.png" 1x)}`, "-webkit-image-set"},
		{`a{background:image-set($b 1x)}`, "-webkit-image-set"},
		{marked: "a{«-webkit-text-decoration:underline rgba($b,0);»text-decoration:underline rgba($b,0)}"},
		{"a{text-decoration:underline $b}", "-webkit-text-decoration"},
		{marked: "a{«-webkit-mask:url($b) 0 0/#{$c}px;»mask:url($b) 0 0/#{$c}px}"},
		{marked: "a{«-webkit-mask-image:$b;»mask-image:$b}"},
		{"a{mask:$b}b{mask:url(a) #{$b}}c{mask-clip:b()}", "-webkit-mask; -webkit-mask; -webkit-mask-clip"},
		{"a{mask:{image:url(a)};font:{size:0};text:{decoration:none}}", "-webkit-mask-image"},
		{"a{text-decoration:underline $b * 2}", "-webkit-text-decoration"},
		{"@media (min-resolution:$b){}", "-webkit-min-device-pixel-ratio"},
		{"@media (min-resolution:2dppx * $b){}", "-webkit-min-device-pixel-ratio"},
		{"a{transition-property:top,transform;transition-duration:$b}", "-webkit-transform"},
	})
	checkSources(t, "a.scss", forBrowsers("safari 4"), []sourceCase{
		{marked: "a{«-webkit-border-radius:$b $b 0 0;»border-radius:$b $b 0 0}"},
		{marked: "a{«-webkit-border-radius:#{$b}px;»border-radius:#{$b}px}"},
		{"a{border-radius:$b}", "-webkit-border-radius"},
		{"a{border-radius:$b 1px}", "-webkit-border-radius"},
		{"a{border-radius:$b * 2 1px}", "-webkit-border-radius"},
		{marked: "a{«-webkit-transform:$b;»transform:$b}"},
	})
	checkSources(t, "a.scss", forBrowsers("ie 9, ie 10"), []sourceCase{
		{marked: "a{«-ms-transform:translate(-$b,$c * 2);»transform:translate(-$b,$c * 2)}"},
		{"a{transform:$b scale(2)}", "-ms-transform"},
		{marked: "a{«-ms-flex:$b 1 auto;»flex:$b 1 auto}"},
		{marked: "a{«-ms-flex:0 0 percentage($b);»flex:0 0 percentage($b)}"},
		{"a{flex:$b}b{flex:1 1 $b}", "-ms-flex; -ms-flex"},
	})
	checkSources(t, "a.scss", forBrowsers("chrome 40"), []sourceCase{
		{"@supports (width: size(fit-content)){}", "-webkit-fit-content"},
	})
}

func TestUnknownValuesInLess(t *testing.T) {
	checkSources(t, "a.less", forBrowsers("firefox 15"), []sourceCase{
		{marked: `a{«top:-moz-calc(~"100% - 1px");»top:calc(~"100% - 1px")}`},
		{"a{top:calc(100% - 1px)}", "-moz-calc"},
		{"a{top:calc(@b)}", "-moz-calc"},
		{"a{top+_:calc(1px)}", "-moz-calc"},
		{"a{transform+_:scale(2);background+:linear-gradient(red,blue);color+:red}", "-moz-transform; -moz-linear-gradient"},
		{marked: "a{-moz-transform+:scale(2);transform+:scale(2)}b{/* autoprefixer: off */transform+:scale(2)}"},
		{marked: ".a(@b:read-only){top:0}"},
		{`a{order:~"1";order:#b[c]}`, "-moz-box-ordinal-group; -moz-box-ordinal-group"},
		{marked: ".a(1;{«-moz-user-select:none;»user-select:none},{b{«-moz-tab-size:1;»tab-size:1}}) !important;"},
		{marked: "@a:.b({«-moz-tab-size:1;»tab-size:1});.c(@d:{«-moz-tab-size:1;»tab-size:1}){«-moz-tab-size:1;»tab-size:1}"},
		{"@a:{tab-size:1};each(@a,{«-moz-tab-size:@value;»tab-size:@value});each({tab-size:1},{});", "-moz-tab-size; -moz-tab-size"},
	})
}

func TestUnknownGrids(t *testing.T) {
	const form, lines = "its -ms-grid form", "-ms-grid-row, -ms-grid-column"
	opts := prefixer.Options{Browsers: []string{"ie 11"}, Grid: prefixer.GridNoAutoplace}
	checkSources(t, "a.scss", opts, []sourceCase{
		{marked: "a{«-ms-grid-columns:1fr 2fr;»grid-template-columns:1fr 2fr;gap:$b}"},
		{"a{grid-template-columns:repeat(3,1fr)}", form},
		{marked: `a{-ms-grid-columns:#{"(1fr)[3]"};grid-template-columns:repeat(3,1fr)}`},
		{"a{grid-column:1/span $n}", form},
		{marked: `a{grid-template-areas:"b";c{«-ms-grid-row:1;-ms-grid-column:1;»grid-area:b}}`},
		{`a{grid-template-areas:"b c";&-d{grid-template-areas:"c b"}}e{grid-area:b}`, form + "; " + form + "; " + lines},
		{`@mixin a{b{grid-template-areas:"c"}}d{grid-area:c}`, form + "; " + lines},
		{`a{grid-template-areas:"b";gap:$c}d{grid-area:b}`, form + "; " + lines},
	})
	opts.Grid = prefixer.GridAutoplace
	checkSources(t, "a.scss", opts, []sourceCase{
		{"@keyframes a{to{grid-template-columns:1fr;grid-template-rows:1fr}}", form + "; " + form},
		{"#{$a}{grid-template-columns:1fr;grid-template-rows:1fr}", form + "; " + form},
	})
}

func TestSideEffects(t *testing.T) {
	const placeholder = "-moz-placeholder"
	checkSources(t, "a.scss", forBrowsers("firefox 15, firefox 20"), []sourceCase{
		{"@mixin a{@extend %b}@mixin c{@include a}::placeholder{@include c}", placeholder},
		{"::placeholder{@include elsewhere}", placeholder},
		{"@mixin a{::placeholder{@content}}", placeholder},
		{marked: "@mixin a{@include a;$b:1;top:$b}«::-moz-placeholder{@include a}»::placeholder{@include a}"},
		{"a{$b:1;::placeholder{top:$b;$b:2}}", placeholder},
		{marked: "a{«@-moz-keyframes b{to{@include elsewhere}}»@keyframes b{to{@include elsewhere}}}"},
		{"@mixin a{$n:$n+1 !global}@keyframes b{to{@include a}}", "-moz-keyframes"},
		{"@function a(){@return random(9)}b{tab-size:a()}", "-moz-tab-size"},
	})
	checkSources(t, "a.less", forBrowsers("firefox 15, firefox 20"), []sourceCase{
		{".a(){&:extend(b);}::placeholder{.a;}", placeholder},
		{".a(@b){::placeholder{@b();}}", placeholder},
		{marked: ".a{top:0}«::-moz-placeholder{.a() !important;}»::placeholder{.a() !important;}"},
	})
}

func TestUnknownTwins(t *testing.T) {
	checkSources(t, "a.scss", forBrowsers("chrome 130"), []sourceCase{
		{marked: "a{‹-webkit-border-radius:$b;›border-radius:$b}"},
		{marked: "a{-webkit-border-radius:$bc;border-radius:$b}"},
		{marked: "a{-webkit-border-radius:$b;$b:null;border-radius:$b}"},
		{marked: "a{‹-webkit-border-radius:0;›$b:null;border-radius:0}"},
		{marked: "a{display:$b;-webkit-box-orient:vertical;flex-direction:column}"},
		{marked: "@-o-keyframes #{$a}{}$a:b;@keyframes #{$a}{}"},
		{marked: "@mixin a{$n:$n+1 !global}:-ms-input-placeholder{@include a}::placeholder{top:0}"},
		{marked: "a{-o-tab-size:1;tab-size:if($b,1,null)}"},
		{marked: "a{‹-o-tab-size:1;›tab-size:(1)}"},
		{marked: "a{-o-tab-size:1;@if $b{tab-size:1}}"},
		{marked: "a{-ms-flex-direction:row;@if $b{flex-direction:row}}"},
		{marked: "a{-webkit-box-orient:horizontal;flex-direction:$b}"},
		{marked: "@mixin a{‹@-o-keyframes b{}›@keyframes b{}}@mixin c{@-o-keyframes b{}}"},
		{marked: "@if $a{@-webkit-keyframes b{}}@else{@keyframes b{}}"},
	})
	checkSources(t, "a.less", forBrowsers("chrome 130"), []sourceCase{
		{marked: "a{top+:-o-calc(1px);top+:-moz-calc(1px);top+:calc(1px)}"},
	})
}

func TestNoGuardsGuessesAsAutoprefixerDoes(t *testing.T) {
	opts := forBrowsers("firefox 15")
	opts.NoGuards = true
	checkSources(t, "a.less", opts, []sourceCase{
		{marked: "a{«-moz-box-ordinal-group:@n;»order:@n;.b({c{tab-size:1}});}"},
	})
}

package compat

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserdata"
)

func versionsOf(t testing.TB, list string) (s browserdata.Versions) {
	t.Helper()
	for item := range strings.SplitSeq(list, ", ") {
		name, text, _ := strings.Cut(item, " ")
		v, ok := browserdata.LookupVersion(name, text)
		require.True(t, ok, item)
		s.Add(v)
	}
	return s
}

func allVersions() (s browserdata.Versions) {
	s.AddRun(0, browserdata.NumVersions)
	return s
}

// gapKeys returns the keys of the gaps in a declaration, in a selector that ends
// in "{", in an at-rule, or in a descriptor that follows its at-rule and a "{".
func gapKeys(c *Checker, text string) (keys []string) {
	var v *Verdict
	head, rest, isBlock := strings.Cut(text, " {")
	name, prelude, _ := strings.Cut(head, " ")
	property, value, _ := strings.Cut(strings.TrimSpace(rest), ":")
	switch {
	case text[0] == '@' && rest != "":
		if v = c.Descriptor(name, property, value); !HasDescriptors(name) || property[0] == '@' {
			v = c.AtRule(property, "", name, false)
		}
	case text[0] == '@':
		v = c.AtRule(name, prelude, "", false)
	case isBlock:
		v = c.Selector(head, false)
	default:
		property, value, _ = strings.Cut(text, ":")
		v = c.Declaration(property, value, "")
	}
	for _, gap := range v.Gaps {
		keys = append(keys, gap.Feature.Key)
	}
	return keys
}

// spelling returns CSS that uses a feature, if its key follows one of the rules.
func spelling(f browserdata.Compat) string {
	parts := strings.Split(f.Key, ".")
	name, title := parts[len(parts)-1], f.Title()
	_, own, _ := strings.Cut(title, ": ")
	isKeyword := strings.EqualFold(strings.TrimSuffix(own, " value"), name) && name != "gradients" && name != "percentages"
	switch depth := len(parts); {
	case strings.Contains(f.Key, ".-"), f.Key == "properties.custom-property":
	case parts[0] == "properties" && depth == 2:
		return name + ": inherit"
	case parts[0] == "properties" && depth == 3 && isKeyword && !strings.Contains(name, "_") && name != "transition-behavior":
		return parts[1] + ": " + name
	case parts[0] == "properties" && depth == 3 && own == name+"()":
		return parts[1] + ": " + name + "(a)"
	case parts[0] == "selectors" && depth == 2 && title[0] == ':':
		return strings.Replace(title, "()", "(a)", 1) + " {"
	case parts[0] == "at-rules" && depth == 2 && name != "supports":
		return "@" + name
	case parts[0] == "at-rules" && strings.HasPrefix(own, "@"):
		return "@" + parts[1] + " { " + strings.Fields(own)[0]
	case strings.HasSuffix(own, " media feature"):
		return "@media (" + name + ")"
	case parts[0] == "at-rules" && depth == 3 && parts[1] != "media" && strings.TrimSuffix(own, " descriptor") == name:
		return "@" + parts[1] + " { " + name + ": a"
	case parts[0] != "types":
	case parts[1] == "global_keywords" && depth == 3:
		return "top: " + name
	case strings.HasSuffix(title, " unit") && parts[1] != "resolution":
		return "top: 1" + name
	case strings.HasSuffix(title, "()") && own == "" && name != "hsla" && parts[1] != "shape" && parts[1] != "superellipse":
		return "top: " + title
	}
	return ""
}

func TestEveryRegularKeyIsReached(t *testing.T) {
	c, reached := NewChecker(allVersions()), 0
	for f := range browserdata.Compats("") {
		if text := spelling(f); text != "" && !c.lacking(f).IsEmpty() {
			assert.Contains(t, gapKeys(c, text), f.Key, text)
			reached++
		}
	}
	assert.Greater(t, reached, 2000)
}

// Each row has CSS with the form, and CSS near to it without.
func TestFormsNamedInProse(t *testing.T) {
	c := NewChecker(allVersions())
	for key, test := range map[string][2]string{
		"properties.align-items.last_baseline":                            {"align-items: last baseline", "align-items: baseline"},
		"properties.animation-duration.auto":                              {"animation: a auto linear", "animation: a 1s scroll(auto)"},
		"properties.font-synthesis-style.oblique-only":                    {"font-synthesis: oblique-only", "font-synthesis: style"},
		"types.overflow.overlay":                                          {"overflow-y: overlay", "mix-blend-mode: overlay"},
		"properties.background-position.side-relative_values":             {"background-position: right 1px top", "background-position: right 1px"},
		"properties.background-position-x.side-relative_values":           {"background-position-x: right 1px", "background-position-x: left, 1px"},
		"properties.content.alt_text":                                     {`content: "a" / "b"`, `content: "a / b"`},
		"properties.display.multi-keyword_values":                         {"display: inline flex", "display: inline-flex"},
		"properties.font-weight.number":                                   {"font-weight: 450", "font-weight: 400"},
		"properties.list-style-type.string":                               {`list-style-type: "-"`, "list-style-type: string"},
		"properties.offset-path.basic_shape":                              {"offset-path: circle(1px)", "offset-path: ray(1deg)"},
		"properties.opacity.percentages":                                  {"opacity: 50%", "opacity: .5"},
		"properties.tab-size.length":                                      {"tab-size: 2em", "tab-size: 2"},
		"properties.text-decoration.includes_color-and-style":             {"text-decoration: underline #000", "text-decoration: underline overline"},
		"properties.text-decoration.includes_thickness":                   {"text-decoration: underline 2px", "text-decoration: inherit"},
		"properties.transition.transition-behavior":                       {"transition: top 1s allow-discrete", "transition: top 1s"},
		"properties.width.fit-content_function":                           {"width: fit-content(1px)", "width: fit-content"},
		"properties.font-family.system-ui":                                {"font-family: system-ui", "font-family: system-ui, serif"},
		"types.attr.type_function":                                        {"width: attr(a px)", "content: attr(a)"},
		"types.basic-shape.rect":                                          {"clip-path: rect(0 0 0 0)", "clip: rect(0 0 0 0)"},
		"types.calc-keyword.infinity":                                     {"width: calc((-infinity) * 1px)", "animation-name: infinity"},
		"types.calc.typed_division_produces_unitless_number":              {"top: calc(1vw / 1px)", "top: calc(1vw / 2)"},
		"types.color.alpha":                                               {"color: alpha(from red / 0)", "color: red"},
		"types.color.color-mix.variadic_color_arguments":                  {"color: color-mix(in lab, red, tan, blue)", "color: color-mix(in lab, red, blue)"},
		"types.color.from_currentcolor":                                   {"color: hsl(from currentColor h s l)", "color: hsl(from red h s l)"},
		"types.color.hsl.mixed_type_parameters":                           {"color: hsl(0 50 50)", "color: hsl(0 50% 50% / 0)"},
		"types.color.rgb.alpha_parameter":                                 {"color: rgb(0, 0, 0, .5)", "color: rgba(0, 0, 0, .5)"},
		"types.color.rgb.float_values":                                    {"color: rgb(0, 0, .5)", "color: rgba(0, 0, 0, .5)"},
		"types.color.rgb.relative_syntax":                                 {"color: rgba(from red r g b)", "color: rgb(0 0 0)"},
		"types.color.rgb.space_separated_parameters":                      {"color: rgb(0 0 0)", "color: rgb(var(--a))"},
		"types.color.rgb_hexadecimal_notation.alpha_hexadecimal_notation": {"color: #0008", "background: url(#abcd) #000"},
		"types.color.system-color.mark":                                   {"border: 1px solid Mark", "animation-name: mark"},
		"types.dashed-function":                                           {"top: --a(1)", "top: var(--a)"},
		"types.easing-function.steps.jump":                                {"animation: a steps(2, jump-end)", "animation: a steps(2, end)"},
		"types.env.titlebar-area-x":                                       {"top: env(titlebar-area-x)", "top: env(titlebar-area-x, 0)"},
		"types.gradient.linear-gradient.doubleposition":                   {"background: linear-gradient(red 0 1px, tan)", "background: linear-gradient(red 0, tan)"},
		"types.gradient.linear-gradient.interpolation_hints":              {"background: linear-gradient(red, 1%, tan)", "background: linear-gradient(1deg, red, tan)"},
		"types.gradient.radial-gradient.single_color_stop":                {"background: radial-gradient(circle, red)", "background: radial-gradient(circle, var(--a))"},
		"types.length.viewport_percentage_units_small":                    {"top: -.5SVH", `content: "1svh"`},
		"types.number.scientific_notation":                                {"top: 1e-3px", "top: 1em"},
		"types.type":                                                      {"top: type(a)", `background: image-set("a" type("b"))`},
		"selectors.attribute.case_insensitive_modifier":                   {`[a="b" i] {`, "[a=i] {"},
		"selectors.before":                                                {"a::before {", "a:before {"},
		"selectors.before.nested_marker":                                  {"a::before::marker {", "a::before ::marker, :is(::before)::marker {"},
		"selectors.has":                                                   {"a:not(:HAS(b)) {", `a:is(:has(b)), [a=":has()"], .a\:has {`},
		"selectors.not.selector_list":                                     {"a:not(b.c) {", "a:not(:nth-child(2n + 1)) {"},
		"selectors.nth-child.of_syntax":                                   {"a:nth-child(2 of b) {", "a:nth-child(odd) {"},
		"at-rules.container.style_queries_for_custom_properties":          {"@container style(--a: 1)", "@container style (width > 0)"},
		"at-rules.font-face.woff_2":                                       {`@font-face { src: url(a) format("woff2")`, `@font-face { src: url(a) format("woff2"), url(b)`},
		"at-rules.import.layer":                                           {`@import "a" layer(b)`, `@import "layer"`},
		"at-rules.media.or_syntax":                                        {"@media (color) or (hover)", "@media not all and (hover)"},
		"at-rules.media.range_syntax":                                     {"@media (width >= 1px)", "@media (min-width: 1px)"},
		"at-rules.media.display-mode.minimal-ui":                          {"@media (display-mode: minimal-ui)", "@media (display-mode: browser)"},
	} {
		assert.Contains(t, gapKeys(c, test[0]), key, test[0])
		assert.NotContains(t, gapKeys(c, test[1]), key, test[1])
	}
}

// A stylesheet's text is its caller's buffer, which may hold another by the next call.
func TestCheckerKeepsNoText(t *testing.T) {
	c, buffer := NewChecker(allVersions()), []byte("inset")
	c.Declaration(unsafe.String(&buffer[0], len(buffer)), "0", "")
	copy(buffer, "color")
	assert.Equal(t, []string{"inset"}, slices.Collect(maps.Keys(c.properties)))
}

func TestSupports(t *testing.T) {
	c := NewChecker(versionsOf(t, "firefox 91, firefox 128, ie 11"))
	const old, recent, both = "firefox 91", "firefox 128", "firefox 91, firefox 128"
	for condition, want := range map[string][2]string{
		"(top: 1dvh)":                              {recent, old},
		"not (top: 1dvh)":                          {old, recent},
		"((top: 0) and (top: calc(1dvh)))":         {recent, old},
		"(top: 1dvh) or (not (selector(:has(a))))": {both, ""},
		"(color: oklch(var(--a)))":                 {both, ""},
		"(unknown: 0)":                             {both, both},
		"(-ms-ime-align: auto)":                    {"", both},
	} {
		outcome := c.Supports(condition)
		for i, got := range [...]browserdata.Versions{outcome.True, outcome.False} {
			var names []string
			for v := range got.All() {
				names = append(names, v.String())
			}
			assert.Equal(t, want[i], strings.Join(names, ", "), condition)
		}
	}
}

func TestBrokenTextIsJudgedWithoutPanic(t *testing.T) {
	pieces := strings.Fields(`( ) [ ] , / : :: " ' \ - + . 1 1e 1% # $ @ & = < /* */ -webkit- -- not and or in from of
		rgb( hsl( attr( env( calc( color-mix( linear-gradient( format( selector( style( url( var( :not( :is( width`)
	pieces = append(pieces, " ")
	c, random := NewChecker(allVersions()), rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		text := ""
		for range random.IntN(7) {
			text += pieces[random.IntN(len(pieces))]
		}
		require.NotPanics(t, func() {
			c.Declaration("background", text, "flex")
			c.Selector(text, true)
			c.KeyframeSelector(text)
			c.Supports(text)
			c.Descriptor("@font-face", "src", text)
			for _, name := range [...]string{"@media", "@container", "@import", "@scope"} {
				c.AtRule(name, text, "", false)
			}
		}, "%q", text)
	}
}

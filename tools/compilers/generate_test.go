//go:build compilers

package compilers

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
)

// generator writes SCSS or Less in which any part of a value may be unknown.
type generator struct {
	*rand.Rand
	isLess bool
	// definitions are the variables, functions and mixins that the source needs.
	definitions []string
}

func (g *generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

// either returns the form for the language in hand.
func (g *generator) either(scss, less string) string {
	if g.isLess {
		return less
	}
	return scss
}

func (g *generator) define(format string, args ...any) (name string) {
	name = fmt.Sprint("v", len(g.definitions))
	g.definitions = append(g.definitions, fmt.Sprintf(format, append([]any{name}, args...)...))
	return name
}

// hide returns text as it is, or something that compiles to it.
func (g *generator) hide(text string) string {
	variable := func() string { return g.define(g.either("$%s: %s;", "@%s: %s;"), text) }
	switch g.IntN(7) {
	case 0, 1:
		return g.either("$", "@") + variable()
	case 2:
		return fmt.Sprintf(g.either("#{$%s}", `~"@{%s}"`), variable())
	case 3:
		if g.isLess {
			return "if(true, @" + variable() + ", 0)"
		}
		return g.define("@function %s() { @return %s }", text) + "()"
	}
	return text
}

// Each pair of angle quotes in a declaration lists what may stand there.
var choices = regexp.MustCompile(`‹[^›]*›`)

var declarationForms = []string{
	"color: ‹red›", "top: ‹1px|0›", "user-select: ‹none|text|contain›", "appearance: ‹none›", "position: ‹sticky›",
	"display: ‹flex|inline-flex›", "flex: ‹auto|none|2|1 1 auto›", "flex: ‹1› ‹0› ‹10%|auto›", "flex-grow: ‹2›",
	"flex-direction: ‹row|column-reverse›", "flex-flow: ‹row|column› ‹wrap›", "order: ‹1|2›", "order: ‹1› + ‹2›",
	"justify-content: ‹flex-start|space-between|center›", "align-items: ‹flex-end|center›", "align-self: ‹flex-start›",
	"align-content: ‹space-around›", "writing-mode: ‹vertical-rl›", "overscroll-behavior: ‹contain›",
	"break-inside: ‹avoid-column›", "mask-composite: ‹add|exclude›", "mask-image: url(\"a.png\")",
	"background-size: ‹10px|cover›", "background-size: ‹10px› ‹20px›", "text-emphasis-position: ‹over› ‹right›",
	"text-decoration: underline ‹red›", "text-decoration: underline ‹1px› * 2", "border-radius: ‹1px› ‹2px›",
	"transform: rotate(‹45deg›)", "transform: ‹scale(2)›", "transform: translate(calc(100% - ‹10px›))",
	"transition: transform ‹1s›", "transition: opacity ‹1s›, transform ‹2s› ‹ease›",
	"width: calc(100% - ‹10px›)", "width: calc(‹100%› - ‹1em› - ‹2px›)", "margin: ‹0› calc(50% + ‹1em›)",
	"width: ‹fit-content|max-content|stretch›", "width: SIZE(fit-content)", "width: SIZE(calc(1px + 2px))",
	"background: linear-gradient(‹to right|45deg|red›, ‹blue›, ‹green›)",
	"background: linear-gradient(to ‹left|top›, ‹red› ‹10%›, rgba(0, 0, ‹0›, 0.5))",
	"background: linear-gradient(‹30deg› + 15deg, red, blue)",
	"background: radial-gradient(‹circle at top|circle›, ‹red›, blue)",
	`background: image-set(‹"a.png"|url("a.png")› ‹1x›)`,
	"grid-template-columns: ‹1fr|repeat(3, 1fr)› ‹20px›", "grid-column: ‹1|2› / span ‹2›",
	"grid-template-columns: 1fr 1fr; grid-template-rows: auto; gap: ‹1px|1px 2px›",
	`grid-template-areas: ‹"a b"|"b a"›`, "grid-area: ‹a|b›",
}

func (g *generator) declaration() string {
	form := declarationForms[g.IntN(len(declarationForms))]
	if strings.Contains(form, "SIZE") {
		// These take only what is written here.
		size := "if(true, "
		if !g.isLess {
			size = g.define("@function %s($a) { @if $a == fit-content { @return 1px } @return $a * 2 }") + "("
		}
		form = strings.Replace(form, "SIZE(", size, 1)
	}
	return choices.ReplaceAllStringFunc(form, func(list string) string {
		return g.hide(g.pick(strings.Split(strings.Trim(list, "‹›"), "|")...))
	}) + g.pick(";", ";", ";", " !important;", "; // it's so\n")
}

func (g *generator) block(depth int) string {
	var statements []string
	for range 1 + g.IntN(2) {
		statements = append(statements, g.statement(depth))
	}
	return "{\n" + strings.Join(statements, "\n") + "\n}"
}

func (g *generator) statement(depth int) string {
	if depth == 0 {
		return g.declaration()
	}
	switch g.IntN(14) {
	case 0:
		return g.pick("&::placeholder", "&:fullscreen", ".b", "&--c", "&::selection") + " " + g.block(depth-1)
	case 1:
		body := g.block(depth - 1)
		return fmt.Sprintf(g.either("@include %s;", ".%s();"), g.define(g.either("@mixin %s %s", ".%s() %s"), body))
	case 2:
		name := g.define(g.either("@mixin %s { @content }", ".%s(@rules) { @rules(); }"))
		return fmt.Sprintf(g.either("@include %s %s", ".%s(%s);"), name, g.block(depth-1))
	case 3:
		return g.either("@if ", "& when (") + g.pick("true", "false") + g.either(" ", ") ") + g.block(depth-1)
	case 4:
		return "@media (min-resolution: " + g.hide(g.pick("2dppx", "144dpi")) + ") " + g.block(depth-1)
	case 5:
		test := g.pick("user-select: "+g.hide("none"), "order: "+g.hide("1"), "width: calc(1% + 1px)")
		return "@supports (" + test + ") " + g.block(depth-1)
	case 6:
		extend := g.define(g.either("@mixin %s { @extend .faint }", ".%s() { &:extend(.faint); }"))
		return fmt.Sprintf(g.either("&::placeholder { @include %s }", "&::placeholder { .%s(); }"), extend)
	case 7:
		return g.either("flex: 1 { grow: 2 }", "box-shadow+: 0 0 calc(1px + 1px) red; box-shadow+: 0 0 blue;")
	}
	return g.declaration()
}

func (g *generator) source() string {
	g.definitions = []string{".faint { opacity: 0.5 }"}
	rules := ".a " + g.block(2)
	if g.IntN(3) == 0 {
		rules += "\n" + g.pick(".d "+g.block(1), "@keyframes k { to "+g.block(0)+" }")
	}
	return strings.Join(g.definitions, "\n") + "\n" + rules + "\n"
}

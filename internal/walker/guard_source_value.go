package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// valueCheck looks at each keyword and function that a copy writes with a prefix.
type valueCheck struct {
	*source
	names  []string
	prefix prefix.Prefix
}

func (w *walker) doubtValue(e *edit) string {
	c := valueCheck{source: w.source, prefix: e.prefix}
	for v := range w.plan.AddedValues(w.family(e.node)) {
		if slices.Contains(v.Add, e.prefix) {
			c.names = append(c.names, v.Name)
		}
	}
	return c.doubt(c.sheet.Terms(e.node.Value()), false)
}

// doubt is told whether the compiler computes with the terms. It would then get a
// string in place of a number or keyword, as in "rem(-webkit-calc(1px))".
func (c *valueCheck) doubt(terms []css.Term, computed bool) string {
	computed = computed || hasOperator(terms)
	for _, term := range terms {
		why := ""
		switch {
		case term.Kind == css.Text && hasNestedString(term.Text):
			return compiles
		case term.Kind > css.Function || !slices.Contains(c.names, css.Lower(term.Text)):
		case computed, term.Kind == css.Function && c.sideEffects().Defines(term.Text):
			return compiles
		case term.Text == "calc":
			if !c.passesThrough(term.Args) {
				return compiles
			}
			continue
		default:
			why = c.doubtArguments(term)
		}
		if why == "" {
			why = c.doubt(term.Args, computed || c.sheet.Dialect() != css.CSS && !c.keepsArguments(term.Text))
		}
		if why != "" {
			return why
		}
	}
	return ""
}

// hasNestedString picks "#{get("a")}.png", which the translations take for two strings.
func hasNestedString(text string) bool {
	_, interpolation, _ := strings.Cut(text, "#{")
	end := strings.LastIndexByte(interpolation, '}')
	return text[len(text)-1] != ')' && end >= 0 && strings.IndexByte(interpolation[:end], text[0]) >= 0
}

// passesThrough reports whether the compiler gives the same arguments to
// "-webkit-calc()" as to "calc()". Sass leaves "$gap" in it as it is, and Less makes
// "90%" of "100% - 10px".
func (c *valueCheck) passesThrough(args []css.Term) bool {
	dialect := c.sheet.Dialect()
	return !slices.ContainsFunc(args, func(t css.Term) bool {
		switch t.Kind {
		case css.Variable:
			return true
		case css.Function:
			return dialect != css.CSS && (dialect == css.Less || t.Text != "" && !c.isCSSFunction(t.Text) || !c.passesThrough(t.Args))
		case css.Splice:
			return dialect == css.SCSS && strings.Contains(css.Mask(t.Text), "$")
		}
		// Less also computes "10px-5px", and before version 4 "1px / 2".
		return dialect == css.Less && (t.Kind == css.Operator || strings.ContainsAny(t.Text[1:], "-") || t.Text == "/")
	})
}

// doubtArguments picks the functions whose arguments have to be rewritten.
func (c *valueCheck) doubtArguments(call css.Term) string {
	args := call.Args
	switch {
	case isGradient(call.Text) && c.prefix != prefix.WebkitOld:
		// Only the direction changes, but any first argument may be one.
		if comma := slices.IndexFunc(args, func(t css.Term) bool { return t.Kind == css.Comma }); comma >= 0 {
			args = args[:comma]
		}
		if len(args) > 0 && (c.isColor(args[0]) || isColorName(args[0])) {
			return ""
		}
	case isGradient(call.Text), call.Text == "image-set", call.Text == "cross-fade":
	default:
		return ""
	}
	if c.hasUnknown(args) {
		return needsValue
	}
	return ""
}

// isColorName picks a word at the start of a gradient that is no part of a direction
// or a shape.
func isColorName(t css.Term) bool {
	switch word := css.Lower(t.Text); word {
	case "to", "at", "in", "from", "top", "right", "bottom", "left", "center", "circle", "ellipse", "cover", "contain":
		return false
	default:
		return t.Kind == css.Literal && strings.Trim(word, letters) == ""
	}
}

const letters = "abcdefghijklmnopqrstuvwxyz"

// hidesWord reports whether a term may compile to any keyword, function or list.
// "rotate($a)" stays a rotation, and "#{$a}px" a length.
func (s *source) hidesWord(t css.Term) bool {
	switch t.Kind {
	case css.Function:
		if t.Text == "" {
			return slices.ContainsFunc(t.Args, s.hidesWord)
		}
		return t.Text != "percentage" && !s.isCSSFunction(t.Text) && !s.isColor(t)
	case css.Splice:
		return strings.TrimRight(t.Text, letters+"%") == t.Text
	}
	return t.Kind == css.Variable
}

func hasOperator(terms []css.Term) bool {
	return slices.ContainsFunc(terms, func(t css.Term) bool { return t.Kind == css.Operator })
}

// hasUnknown reports whether terms may compile to other words than they show. What
// is in a string, a URL, a colour or a gradient stays in there.
func (s *source) hasUnknown(terms []css.Term) bool {
	return slices.ContainsFunc(terms, func(t css.Term) bool {
		switch {
		case t.Kind != css.Function:
			return t.Kind > css.Function
		case s.isColor(t) || isGradient(t.Text):
			return false
		case t.Text == "calc" || strings.HasSuffix(t.Text, "-calc") && t.Text[0] == '-':
			return s.hasUnknown(slices.DeleteFunc(slices.Clone(t.Args), func(t css.Term) bool { return t.Kind == css.Operator }))
		}
		return !s.isCSSFunction(t.Text) || s.hasUnknown(t.Args)
	})
}

func isGradient(name string) bool { return strings.HasSuffix(name, "-gradient") }

// isColor picks a hexadecimal colour, and the calls of CSS, Sass and Less that give a colour.
func (s *source) isColor(t css.Term) bool {
	if t.Kind != css.Function {
		return t.Kind == css.Literal && t.Text[0] == '#'
	}
	switch t.Text {
	case "rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color-mix", "light-dark",
		"darken", "lighten", "desaturate", "mix", "transparentize", "opacify", "adjust-hue", "adjust-color", "scale-color",
		"color.adjust", "color.scale", "color.change", "color.mix", "fade", "fadein", "fadeout", "spin":
		return !s.sideEffects().Defines(t.Text)
	}
	return false
}

// isCSSFunction reports whether a call stays one in the compiled CSS.
func (s *source) isCSSFunction(name string) bool {
	switch name {
	case "min", "max", "clamp", "type":
		return true
	}
	return s.sheet.Dialect() == css.CSS && !strings.Contains(name, css.Placeholder) || s.keepsArguments(name)
}

// keepsArguments picks the functions of CSS whose arguments Sass and Less do not compute with.
func (s *source) keepsArguments(name string) bool {
	_, name = prefix.Cut(name)
	switch name {
	case "calc", "var", "env", "minmax", "repeat", "fit-content", "blur", "drop-shadow", "filter",
		"translate", "translatex", "translatey", "translatez", "translate3d", "scale", "scalex", "scaley", "scale3d",
		"rotate", "rotatex", "rotatey", "rotatez", "rotate3d", "skew", "skewx", "skewy", "matrix", "matrix3d", "perspective",
		"image-set", "cross-fade", "element", "rect", "inset", "circle", "ellipse", "polygon", "cubic-bezier", "steps":
		return !s.sideEffects().Defines(name)
	}
	return isGradient(name) && !s.sideEffects().Defines(name)
}

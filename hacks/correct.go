package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// The functions in this file mend copies that Autoprefixer gets wrong. The rows name
// them as Correct, and they run only under the guards.

// respelling returns a correction that translates words. One with no old form goes.
func respelling(keywords ...keyword) func(Decl, Copy) (Copy, bool) {
	return func(_ Decl, c Copy) (Copy, bool) {
		c.Value = respellTerms(c.Value, func(term css.Part) string {
			old, _ := translate(keywords, term.Text)
			return old
		})
		return c, true
	}
}

// respellTerms replaces each word and function at the top level of a value. A term
// that becomes "" takes a space with it, and leaves "none" if it stood alone.
func respellTerms(value string, old func(css.Part) string) string {
	parts := css.Split(value)
	isSpace := func(i int) bool { return i >= 0 && i < len(parts) && parts[i].Kind == css.Space && parts[i].Text != "" }
	empty := true
	for i, part := range parts {
		if part.Kind != css.Word && part.Kind != css.Call {
			empty = part.IsDivider(',') || empty && part.Kind == css.Space
			continue
		}
		switch parts[i].Text = old(part); {
		case parts[i].Text != "":
			empty = false
		case isSpace(i - 1):
			parts[i-1].Text = ""
		case isSpace(i + 1):
			parts[i+1].Text = ""
		case empty:
			parts[i].Text = "none"
		}
	}
	return css.Join(parts)
}

// autoHeight turns "20px" into "20px auto", where Autoprefixer makes a square.
func autoHeight(d Decl, c Copy) (Copy, bool) {
	if d.mayHoldAnything() || !strings.HasPrefix(c.Name, "-webkit-") {
		return c, true
	}
	layers, changed := css.Commas(d.Text), false
	for i, layer := range layers {
		if size := css.Split(layer); len(size) == 1 && (isAmount(size[0]) || size[0].IsWord("auto")) {
			layers[i], changed = layer+" auto", true
		}
	}
	if c.Value = d.Text; changed {
		c.Value = strings.Join(layers, ", ")
	}
	return c, true
}

// isAmount reports whether a term is a number, with or without a unit.
func isAmount(term css.Part) bool {
	_, _, isNumber := css.CutNumber(term.Text)
	return isNumber || slices.ContainsFunc([]string{"calc", "min", "max", "clamp"}, term.IsCall)
}

// fourCorners turns "1px 2px" into "1px 2px 1px 2px". WebKit reads two radii as
// "1px / 2px".
func fourCorners(d Decl, c Copy) (Copy, bool) {
	if radii := css.Split(c.Value); len(radii) == 3 && radii[1].Kind == css.Space && radii[0] != radii[2] &&
		strings.HasPrefix(c.Name, "-webkit-") && !d.mayHoldAnything() {
		c.Value += " " + c.Value
	}
	return c, true
}

// columnKeyword turns "column" into "always" and "avoid-column" into "avoid".
// "avoid-page" gets no copy, which would avoid the breaks of columns instead.
func columnKeyword(d Decl, c Copy) (Copy, bool) {
	value, ok := translate([]keyword{{"column", "always"}, {"avoid-column", "avoid"}, {"avoid-page", ""}}, d.Text)
	return Copy{c.Name, value}, ok
}

// withoutThickness turns "underline 2px" into "underline". Safari drops a shorthand
// with a thickness.
func withoutThickness(_ Decl, c Copy) (Copy, bool) {
	c.Value = respellTerms(c.Value, func(term css.Part) string {
		if isAmount(term) || term.IsWord("auto") || term.IsWord("from-font") {
			return ""
		}
		return term.Text
	})
	return c, true
}

// skipNothing turns "-webkit-text-decoration-skip-ink: none", which no browser had,
// into "-webkit-text-decoration-skip: none".
func skipNothing(d Decl, c Copy) (Copy, bool) {
	if d.is("none") {
		c.Name = strings.TrimSuffix(c.Name, "-ink")
	}
	return c, true
}

// modeOfSVG turns "-webkit-writing-mode: tb-rl" into "vertical-rl".
func modeOfSVG(d Decl, c Copy) (Copy, bool) {
	switch {
	case c.Name != "-webkit-writing-mode":
	case d.is("tb", "tb-rl"):
		c.Value = "vertical-rl"
	case d.is("lr", "lr-tb", "rl", "rl-tb"):
		c.Value = "horizontal-tb"
	}
	return c, true
}

// factorAfterBasis gives "flex: 50%" a "box-flex" of 1 and "flex: 50% 2" one of 2,
// where Autoprefixer takes the basis for the factor.
func factorAfterBasis(d Decl, c Copy) (Copy, bool) {
	terms := strings.Fields(d.Masked)
	if !strings.HasSuffix(c.Name, "box-flex") || len(terms) == 0 {
		return c, true
	}
	if _, unit, isNumber := css.CutNumber(terms[0]); isNumber && unit != "" || terms[0] == "auto" || strings.HasSuffix(terms[0], "content") {
		if c.Value = "1"; len(terms) > 1 {
			c.Value = css.Fields(d.Text)[1]
		}
	}
	return c, true
}

// knownDirection stops the copies of "flex-direction: var(--d)", for which
// Autoprefixer guesses a column.
func knownDirection(d Decl, c Copy) (Copy, bool) {
	switch {
	case !strings.Contains(c.Name, "-box-"):
	case d.is("inherit", "initial", "unset"):
		c.Value = d.Text
	default:
		return c, !d.mayHoldAnything() && d.hasWord("row", "row-reverse", "column", "column-reverse")
	}
	return c, true
}

// Package gradient translates gradients into the two syntaxes that came before
// the standard one.
package gradient

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

var (
	// ErrNoOldForm says that the old syntax cannot express a gradient.
	ErrNoOldForm = errors.New("the gradient has no form in the old syntax")
	// ErrHint says that this is because of a colour hint.
	ErrHint = errors.New("the gradient has a colour hint")
)

// ToPrefixed rewrites the top-level calls of name as calls of spelled, in the
// syntax of 2011: a direction names where the gradient starts, and an angle
// turns anticlockwise from the east.
func ToPrefixed(value, name, spelled string) (string, error) {
	return rewrite(value, name, spelled, func(args []css.Part) ([]css.Part, error) {
		first := args[:firstDivider(args)]
		switch {
		case len(args) == 0:
			return nil, nil
		case args[0].IsWord("to"):
			flipSides(first)
			return args[2:], nil
		case isAngle(args[0]):
			degrees, _, _ := css.CutNumber(args[0].Text)
			args[0].Text = css.FormatNumber(toThousandths(math.Mod(math.Abs(450-degrees), 360))) + "deg"
			return args, nil
		}
		return centreFirst(args, first)
	})
}

// rewrite hands translate the arguments of each call in their standard form.
func rewrite(value, name, spelled string, translate func([]css.Part) ([]css.Part, error)) (string, error) {
	parts := css.Split(value)
	for i, part := range parts {
		if !part.IsCall(name) {
			continue
		}
		open, text, end := part.Args()
		args, err := standardize(css.SplitList(text), strings.Contains(name, "linear"))
		if err == nil {
			args, err = translate(args)
		}
		if err != nil {
			return "", err
		}
		parts[i].Text = spelled + open + css.Join(args) + end
	}
	return css.Join(parts), nil
}

// standardize writes a direction in one way: with "to" where there is a side to
// name, and otherwise in degrees.
func standardize(args []css.Part, linear bool) ([]css.Part, error) {
	if len(args) == 0 {
		return nil, nil
	}
	first := args[:firstDivider(args)]
	if hasEmptyArgument(args) || slices.ContainsFunc(first, func(p css.Part) bool { return p.IsWord("in") }) {
		return nil, ErrNoOldForm
	}
	for i, part := range first {
		if part.IsWord("to") || part.IsWord("at") {
			first[i].Text = css.Lower(part.Text)
		}
	}
	switch {
	case args[0].IsWord("to"):
		if len(args) < 3 {
			return nil, ErrNoOldForm
		}
		return args, nil
	case args[0].Kind == css.Word && mentionsSide(args[0].Text):
		flipSides(first)
		return slices.Insert(args, 0, word("to"), space), nil
	case args[0].Kind == css.Word:
		return standardizeAngle(args, linear)
	}
	return args, nil
}

func standardizeAngle(args []css.Part, linear bool) ([]css.Part, error) {
	number, unit, ok := css.CutNumber(args[0].Text)
	if !ok && isAngle(args[0]) {
		return nil, ErrNoOldForm
	} else if !ok {
		return args, nil
	}
	if number, ok = toDegrees(number, css.Lower(unit)); !ok && (args[0].Text != "0" || !linear) {
		return args, nil
	}
	if math.IsInf(number, 0) {
		return nil, ErrNoOldForm
	}
	if quarter := number / 90; linear && quarter >= 0 && quarter < 4 && quarter == math.Trunc(quarter) {
		return slices.Replace(args, 0, 1, word("to"), space, word(sides[int(quarter)])), nil
	}
	args[0].Text = css.FormatNumber(number) + "deg"
	return args, nil
}

// toDegrees reports false if the unit is not that of an angle.
func toDegrees(number float64, unit string) (float64, bool) {
	switch unit {
	case "deg":
		return math.Mod(math.Mod(number, 360)+360, 360), true
	case "grad":
		return number / 400 * 360, true
	case "rad":
		return number / (2 * math.Pi) * 360, true
	case "turn":
		return number * 360, true
	}
	return number, false
}

// centreFirst turns "circle at top, …" into "top, circle, …".
func centreFirst(args, first []css.Part) ([]css.Part, error) {
	for i := 1; i+1 < len(first); i++ {
		if first[i-1].Kind != css.Space || !first[i].IsWord("at") || first[i+1].Kind != css.Space {
			continue
		}
		if len(first) == len(args) {
			return nil, ErrNoOldForm
		}
		rest := args[len(first):]
		return slices.Concat(first[i+2:], rest[:1], first[:i-1], rest), nil
	}
	return args, nil
}

// sides go clockwise from 0 degrees.
var sides = [4]string{"top", "right", "bottom", "left"}

var space = css.Part{Kind: css.Space, Text: " "}

func word(text string) css.Part { return css.Part{Kind: css.Word, Text: text} }

func mentionsSide(text string) bool {
	return slices.ContainsFunc(sides[:], func(side string) bool { return css.ContainsFold(text, side) })
}

func flipSides(parts []css.Part) {
	for i, part := range parts {
		if side := slices.IndexFunc(sides[:], part.IsWord); side >= 0 {
			parts[i].Text = sides[(side+2)%4]
		}
	}
}

func isAngle(p css.Part) bool { return p.Kind == css.Word && strings.HasSuffix(p.Text, "deg") }

func firstDivider(args []css.Part) int {
	if i := slices.IndexFunc(args, func(p css.Part) bool { return p.Kind == css.Divider }); i >= 0 {
		return i
	}
	return len(args)
}

func hasEmptyArgument(args []css.Part) bool {
	empty := true
	for _, part := range args {
		if empty && part.Kind == css.Divider {
			return true
		}
		empty = part.IsDivider(',')
	}
	return empty
}

// toThousandths rounds a positive number as JavaScript's toFixed does.
func toThousandths(x float64) float64 {
	// Only an odd number of sixteenths lies exactly halfway. It goes up, where
	// strconv would go to the even digit.
	if math.Mod(x*16, 2) == 1 {
		x += 0.0001
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', 3, 64), 64)
	return rounded
}

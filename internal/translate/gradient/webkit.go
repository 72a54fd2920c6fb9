package gradient

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// ToWebkitGradient rewrites the top-level calls of name in the syntax of 2008,
// which has only linear gradients between two points, with stops in per cent.
func ToWebkitGradient(value, name string) (string, error) {
	return rewrite(value, name, "-webkit-gradient", func(args []css.Part) ([]css.Part, error) {
		text := css.Mask(css.Join(args))
		if name != "linear-gradient" || len(args) == 0 || isAngle(args[0]) || slices.ContainsFunc(beyondWebkitGradient[:], func(s string) bool {
			return strings.Contains(text, s)
		}) {
			return nil, ErrNoOldForm
		}
		return webkitArguments(splitArguments(args))
	})
}

var beyondWebkitGradient = [...]string{"px", "-corner", "-side", "var("}

// argument is the parts between two commas, and the comma after them, if any.
type argument struct {
	parts []css.Part
	comma string
}

func splitArguments(parts []css.Part) []argument {
	var args []argument
	start := 0
	for i, part := range parts {
		if part.IsDivider(',') {
			args, start = append(args, argument{parts[start:i], part.Text}), i+1
		}
	}
	return append(args, argument{parts: parts[start:]})
}

func webkitArguments(stops []argument) ([]css.Part, error) {
	comma, line := stops[0].comma, endPoints("bottom")
	if comma == "" {
		comma = ", "
	}
	if first := stops[0].parts; first[0].IsWord("to") {
		line, stops = endPoints(words(first[1:])), stops[1:]
	}
	if slices.ContainsFunc(stops, argument.isHint) {
		return nil, ErrHint
	}
	if line == "" || len(stops) == 0 {
		return nil, ErrNoOldForm
	}
	args := append(make([]css.Part, 0, len(stops)+1), word("linear"+comma+line+comma))
	for i, stop := range stops {
		args = append(args, word(stop.asStop(i == 0, i == len(stops)-1)+stop.comma))
	}
	return args, nil
}

func words(parts []css.Part) string {
	var found []string
	for _, part := range parts {
		if part.Kind == css.Word {
			found = append(found, css.Lower(part.Text))
		}
	}
	return strings.Join(found, " ")
}

// endPoints returns the line that runs towards a side or corner.
func endPoints(towards string) string {
	switch towards {
	case "top":
		return "left bottom, left top"
	case "bottom":
		return "left top, left bottom"
	case "left":
		return "right top, left top"
	case "right":
		return "left top, right top"
	case "top left", "left top":
		return "right bottom, left top"
	case "top right", "right top":
		return "left bottom, right top"
	case "bottom left", "left bottom":
		return "right top, left bottom"
	case "bottom right", "right bottom":
		return "left top, right bottom"
	}
	return towards
}

// isHint reports whether the argument is a position with no colour.
func (a argument) isHint() bool {
	terms, isPosition := 0, false
	for _, part := range a.parts {
		switch part.Kind {
		case css.Word:
			_, _, isPosition = css.CutNumber(part.Text)
			terms++
		case css.Call:
			isPosition = part.IsCall("calc") || part.IsCall("min") || part.IsCall("max") || part.IsCall("clamp")
			terms++
		}
	}
	return terms == 1 && isPosition
}

func (a argument) asStop(first, last bool) string {
	colour, position := a.parts[0].Text, ""
	for _, part := range slices.Backward(a.parts[1:min(3, len(a.parts))]) {
		if part.Kind == css.Word {
			position = part.Text
		}
	}
	switch {
	case first && (position == "" || position == "0%"):
		return "from(" + colour + ")"
	case last && (position == "" || position == "100%"):
		return "to(" + colour + ")"
	case position == "":
		return "color-stop(" + colour + ")"
	}
	return "color-stop(" + position + ", " + colour + ")"
}

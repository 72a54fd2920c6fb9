package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// isMistyped picks the slips for which browsers most often drop a value: a missing
// unit, as in "rotate(45)", a missing space, as in "calc(100%-9px)", and
// "border-radius: none". The masked value is that of a property, or the
// arguments of a function.
func isMistyped(name, masked string) bool {
	return slices.ContainsFunc(css.Split(masked), func(part css.Part) bool {
		if part.Kind == css.Call {
			// The limit keeps the work linear.
			_, args, _ := part.Args()
			return strings.Count(args, "(") < 16 && isMistyped(part.Name(), args)
		}
		if part.IsWord("none") {
			return strings.HasSuffix(name, "-radius") || name == "backface-visibility"
		}
		number, unit, isNumber := css.CutNumber(part.Text)
		if strings.HasSuffix(name, "calc") {
			return isNumber && strings.ContainsAny(unit, "+-")
		}
		return isNumber && unit == "" && (needsTime(name) || number != 0 && needsUnit(name))
	})
}

// needsTime picks the properties in which even a zero has a unit.
func needsTime(name string) bool {
	return name == "transition" || strings.HasSuffix(name, "-duration") || strings.HasSuffix(name, "-delay")
}

// needsUnit picks the properties and functions that take no plain number.
func needsUnit(name string) bool {
	switch name[strings.LastIndexByte(name, '-')+1:] {
	case "radius", "shadow", "gap", "origin", "position", "start", "end", "gradient", "blur", "circle", "ellipse", "inset", "polygon",
		"rotate", "rotatex", "rotatey", "rotatez", "skew", "skewx", "skewy", "translate", "translatex", "translatey", "translatez", "translate3d":
		return name != "-webkit-gradient"
	}
	return isSize(name) || name == "background-size" || name == "mask-size" || name == "image-set"
}

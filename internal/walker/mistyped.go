package walker

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// isMistyped picks the slips for which browsers most often drop a value: a missing
// unit, as in "rotate(45)", a missing space, as in "calc(100%-9px)", and
// "border-radius: none".
func isMistyped(property, masked string) bool {
	// These are the property, and the functions that are open.
	around := append(make([]string, 0, 8), property)
	start := 0
	for i := 0; i <= len(masked); i++ {
		c := byte(' ')
		if i < len(masked) {
			c = masked[i]
		}
		switch {
		case c > '/' || c != '(' && c != ')' && c != ',' && c != '/' && !css.IsSpace(c):
			continue
		case c == '(':
			around = append(around, masked[start:i])
		case i > start && isMistypedWord(around[len(around)-1], masked[start:i]):
			return true
		case c == ')' && len(around) > 1:
			around = around[:len(around)-1]
		}
		start = i + 1
	}
	return false
}

func isMistypedWord(around, word string) bool {
	switch {
	case word == "none":
		return strings.HasSuffix(around, "-radius") || around == "backface-visibility"
	case strings.HasSuffix(around, "calc"):
		_, unit, isNumber := css.CutNumber(word)
		return isNumber && strings.ContainsAny(unit, "+-")
	case !css.IsDigit(word[len(word)-1]) || !needsTime(around) && !needsUnit(around):
		return false
	}
	number, unit, isNumber := css.CutNumber(word)
	return isNumber && unit == "" && (needsTime(around) || number != 0)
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

package css

import (
	"math"
	"strconv"
	"strings"
)

// CutNumber splits text into the number that it starts with and what follows.
func CutNumber(text string) (number float64, unit string, ok bool) {
	digits := func(i int) int {
		for i < len(text) && IsDigit(text[i]) {
			i++
		}
		return i
	}
	sign := func(i int) int {
		if i < len(text) && (text[i] == '+' || text[i] == '-') {
			i++
		}
		return i
	}
	end := digits(sign(0))
	if end < len(text) && text[end] == '.' && digits(end+1) > end+1 {
		end = digits(end + 1)
	}
	if end == 0 {
		return 0, text, false
	}
	if end < len(text) && text[end]|0x20 == 'e' && digits(sign(end+1)) > sign(end+1) {
		end = digits(sign(end + 1))
	}
	number, err := strconv.ParseFloat(text[:end], 64)
	return number, text[end:], err == nil
}

// FormatNumber writes a finite number as JavaScript does: in the fewest digits
// that read back the same, with an exponent only if it is very large or small.
func FormatNumber(x float64) string {
	if size := math.Abs(x); size == 0 {
		return "0"
	} else if size >= 1e-6 && size < 1e21 {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strings.Replace(strconv.FormatFloat(x, 'e', -1, 64), "e-0", "e-", 1)
}

package browserslist

import (
	"math"
	"strconv"
	"strings"
)

// parseCount reads digits. A number too large to matter is clamped.
func parseCount(digits string) int {
	const ceiling = 100_000_000
	n := 0
	for i := range len(digits) {
		n = min(n*10+int(digits[i]-'0'), ceiling)
	}
	return n
}

// parseDecimal reads the number that text starts with, so that "4.4.3-4.4.4"
// is 4.4. With no number it returns NaN, which fails every comparison.
func parseDecimal(text string) float64 {
	n := decimalLen(text)
	if n == 0 {
		return math.NaN()
	}
	f, _ := strconv.ParseFloat(text[:n], 64) // out of range is +Inf, as it should be
	return f
}

// rangeEnd is like parseDecimal for the end of a range such as "15.2-15.3".
func rangeEnd(version string) float64 {
	return parseDecimal(version[strings.IndexByte(version, '-')+1:])
}

// holds compares a with b by one of the signs <, <=, > and >=.
func holds(a float64, sign string, b float64) bool {
	switch sign {
	case "<":
		return a < b
	case "<=":
		return a <= b
	case ">":
		return a > b
	}
	return a >= b
}

// lastItems returns the last n items, or all if there are fewer.
func lastItems[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }

// lastMajors returns the items of the last n major versions. Those before
// version 1 are all of one major.
func lastMajors[T any](items []T, n int, version func(T) string) []T {
	major := func(i int) int {
		first, _ := cutVersionPart(version(items[i]))
		return first
	}
	start := len(items)
	for ; n > 0 && start > 0; n-- {
		for current := major(start - 1); start > 0 && major(start-1) == current; {
			start--
		}
	}
	return items[start:]
}

package compat

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// Whole values and selectors repeat far less than their forms do. The functions here
// give texts that are sound only if their source is, so one answer serves many.

// appendOutline appends a value with zeros for its numbers and colours, and without
// the names of its variables: "rgb(0 0 0 / var(--))" for "rgb(30 58 138 / var(--a))".
func appendOutline(outline []byte, value string) []byte {
	for i := 0; i < len(value); {
		start, c := i, value[i]
		switch i++; {
		case css.IsDigit(c):
			i, outline = digitsEnd(value, i), append(outline, '0')
		case c == '#':
			// The number of digits says whether the colour has an alpha.
			for outline = append(outline, c); i < len(value) && css.IsNameByte(value[i]); i++ {
				outline = append(outline, '0')
			}
		case c == '-' && i < len(value) && value[i] == '-':
			i, outline = css.NameEnd(value, i), append(outline, "--"...)
		case c == '\\':
			return append(outline, value[start:]...)
		case css.IsNameByte(c) && (c != '-' || digitsEnd(value, i) == i):
			i = css.NameEnd(value, i)
			outline = append(outline, value[start:i]...)
		default:
			outline = append(outline, c)
		}
	}
	return outline
}

// nextPiece cuts off the first pseudo or attribute selector, with the pseudos that
// are joined to its name. From ".a::before:hover" that is "::before:hover". Of an
// ":is(.b)" or a ":where(.b)" it is only the name, since a browser forgives the rest.
func nextPiece(selector string) (piece, rest string) {
	selector = selector[plainEnd(selector):]
	depth, quote := 0, byte(0)
	for i := 0; i < len(selector); i++ {
		switch c := selector[i]; {
		case c-'a' < 26:
		case c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '/' || c == '{':
			// A comment or an interpolation may hold any bracket.
			return selector, ""
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			if depth--; depth == 0 {
				return forgiving(selector[:i+1]), selector[i+1:]
			}
		case depth == 0 && (c == ',' || c == '.' || css.IsSpace(c)):
			return selector[:i], selector[i:]
		}
	}
	return selector, ""
}

func forgiving(piece string) string {
	for _, start := range [...]string{":is(", ":where("} {
		if strings.HasPrefix(piece, start) {
			return start
		}
	}
	return piece
}

// plainEnd skips the names and combinators that a selector starts with. Those are
// most of the bytes of a sheet of utility classes.
func plainEnd(selector string) int {
	for i := 0; ; i += len(`\:`) {
		for uint(i) < uint(len(selector)) && !endsPlain[selector[i]] {
			i++
		}
		if i >= len(selector) || selector[i] != '\\' {
			return min(i, len(selector))
		}
	}
}

var endsPlain = [256]bool{':': true, '[': true, '&': true, '(': true, '"': true, '\'': true, '/': true, '{': true, '\\': true}

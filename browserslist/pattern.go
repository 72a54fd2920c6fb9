package browserslist

import "strings"

// args holds the text of a pattern's placeholders, in order.
type args [4]string

// match matches the whole text against a pattern, in which
//
//	a space   is any white space, and ~ is any or none
//	<kind>    is a placeholder; see placeholderLen
//	[words]   is optional, and is an argument: "" if it is absent
//
// Letters match in either case. Nothing is tried twice, so time is linear.
func match(pattern, text string) (a args, ok bool) {
	n, ok := matchPrefix(pattern, text, &a)
	return a, ok && n == len(text)
}

func matchPrefix(pattern, text string, a *args) (length int, ok bool) {
	for count := 0; pattern != ""; {
		rest, token := text[length:], pattern[0]
		pattern = pattern[1:]
		var n int
		var inner string
		switch token {
		case ' ', '~':
			n = spaceLen(rest)
		case '<':
			inner, pattern, _ = strings.Cut(pattern, ">")
			n = placeholderLen(inner, rest)
		case '[':
			inner, pattern, _ = strings.Cut(pattern, "]")
			n, _ = matchPrefix(inner, rest, nil)
		default:
			if rest != "" && lower(rest[0]) == token {
				n = 1
			}
		}
		if n == 0 && token != '~' && token != '[' {
			return 0, false
		}
		if inner != "" {
			a[count] = rest[:n]
			count++
		}
		length += n
	}
	return length, true
}

// placeholderLen returns the length of the given kind of argument at the start
// of text, or 0.
func placeholderLen(kind, text string) int {
	switch kind {
	case "count":
		return span(text, isDigit)
	case "number":
		return decimalLen(text)
	case "version":
		return span(text, func(c byte) bool { return isDigit(c) || c == '.' })
	case "browser":
		return span(text, isWordByte)
	case "name":
		return span(text, func(c byte) bool { return isWordByte(c) || c == '-' })
	case "date":
		return span(text, func(c byte) bool { return isDigit(c) || c == '-' })
	case "label":
		return labelLen(text)
	case "package":
		if n := strings.IndexFunc(text, isSpace); n >= 0 {
			return n
		}
	case "sign":
		if strings.HasPrefix(text, ">=") || strings.HasPrefix(text, "<=") {
			return 2
		}
		return min(1, span(text, func(c byte) bool { return c == '<' || c == '>' }))
	}
	return len(text)
}

// labelLen matches the versions that are words.
func labelLen(text string) int {
	for _, label := range [...]string{"tp", "esr", "all"} {
		if hasPrefixFold(text, label) {
			return len(label)
		}
	}
	return 0
}

// decimalLen returns the length of the "1", "1.5" or ".5" that text starts with.
func decimalLen(text string) int {
	n := span(text, isDigit)
	if n < len(text) && text[n] == '.' {
		if fraction := span(text[n+1:], isDigit); fraction > 0 {
			return n + 1 + fraction
		}
	}
	return n
}

func span(text string, in func(byte) bool) int {
	n := 0
	for n < len(text) && in(text[n]) {
		n++
	}
	return n
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isLetter(c byte) bool { return 'a' <= lower(c) && lower(c) <= 'z' }

func isWordByte(c byte) bool { return isDigit(c) || isLetter(c) || c == '_' }

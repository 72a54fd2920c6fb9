package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// skipBrackets steps over the bracket at s.i and the JavaScript or Go in it. The
// styles of any markup in an expression of Astro are noted.
func (s *scanner) skipBrackets() {
	if s.host == Svelte && s.at("{/") && s.i+2 < len(s.src) && isLetter(s.src[s.i+2]) {
		s.skipPast("}") // "{/if}" starts no regular expression.
		return
	}
	if s.depth++; s.depth > css.MaxDepth {
		s.i = len(s.src)
	}
	for open, operand := 0, true; s.more(); {
		switch c := s.src[s.i]; {
		case c == '{' || c == '(' || c == '[':
			open++
		case c == '}' || c == ')' || c == ']':
			open--
		case s.host == Astro && operand && (s.at("<>") || startsTag(s.src[s.i:])):
			s.skipElement()
			continue
		}
		if operand = s.skipToken(operand); open == 0 {
			break
		}
	}
	s.depth--
}

// skipToken steps over a word, string, comment or regular expression, or else
// one byte. It is told whether an operand may start here, and reports whether
// one may start next: only there does "/" open a regular expression.
func (s *scanner) skipToken(operand bool) bool {
	switch start, c := s.i, s.src[s.i]; {
	case css.IsSpace(c):
		s.i++
		return operand
	case s.at("//"):
		s.skipPast("\n")
		return operand
	case s.at("/*"):
		s.i, _ = past(s.src, s.i+2, "*/")
		return operand
	case c == '"' || c == '\'':
		s.i, _ = quoteEnd(s.src, s.i)
	case c == '`':
		s.skipBackticks()
	case c == '/' && operand && s.host != Templ:
		s.skipRegexp()
	case css.IsWordByte(c):
		for s.more() && css.IsWordByte(s.src[s.i]) {
			s.i++
		}
		return s.src[start:s.i] == "return"
	default:
		s.i++
		return strings.IndexByte("({[,;:?=>&|!", c) >= 0
	}
	return false
}

// skipBackticks steps over a raw string of Go or a template literal of JavaScript.
func (s *scanner) skipBackticks() {
	for s.i++; s.more() && !s.at("`"); {
		switch {
		case s.host != Templ && s.at("${"):
			s.i++
			s.skipBrackets()
		case s.host != Templ && s.at(`\`):
			s.i += 2
		default:
			s.i++
		}
	}
	s.i = min(s.i+1, len(s.src))
}

func (s *scanner) skipRegexp() {
	inClass := false
	for s.i++; s.more() && !s.at("\n") && (inClass || !s.at("/")); s.i++ {
		switch s.src[s.i] {
		case '\\':
			s.i++
		case '[', ']':
			inClass = s.at("[")
		}
	}
	s.i = min(s.i+1, len(s.src))
}

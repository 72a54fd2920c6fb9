package page

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// templFile reads a file of templ. It is Go, but for the blocks that start a line
// with "templ", "css" or "script".
func (s *scanner) templFile() {
	for s.more() {
		startsLine := s.i == 0 || s.src[s.i-1] == '\n'
		switch {
		case startsLine && s.at("templ ") && s.skipHeader():
			s.templBody()
		case startsLine && s.at("css ") && s.skipHeader():
			s.cssBlock()
		case startsLine && s.at("script "):
			s.skipPast("\n}")
		case s.more():
			s.skipToken(false)
		}
	}
}

// skipHeader steps over the Go before a block, and reports whether the block opens
// on this line. A brace that touches a type, as in "[]int{1}", opens no block.
func (s *scanner) skipHeader() bool {
	for s.more() && !s.at("\n") && !s.at("}") && !s.at("</") {
		switch {
		case s.at("{") && (css.IsSpace(s.src[s.i-1]) || s.src[s.i-1] == ')'):
			s.i++
			return true
		case s.at("(") || s.at("[") || s.at("{"):
			s.skipBrackets()
		case s.at("//"):
			return false
		case s.at("&&") || s.at("||"):
			s.i += 2
			s.skipSpace() // The condition may go on in the next line.
		default:
			s.skipToken(false)
		}
	}
	return false
}

func (s *scanner) cssBlock() {
	start := s.i
	for s.more() && !s.at("}") {
		switch c := s.src[s.i]; c {
		case '{':
			s.skipBrackets()
		case '"', '\'':
			s.i, _ = quoteEnd(s.src, s.i)
		default:
			s.i++
		}
	}
	s.add(style{span: span{start, s.i}, marks: templMarks, declarations: true})
}

// templBody reads markup up to the brace that closes its template.
func (s *scanner) templBody() {
	// Up to textEnd, a keyword has proved to be text, as in "for you".
	for open, textEnd := 1, 0; open > 0; {
		if s.skipSpace(); !s.more() {
			return
		}
		switch {
		case s.at("}"):
			s.i++
			open--
		case s.at("//") || s.at("/*"):
			s.skipToken(false)
		case s.at("@"):
			if s.skipCall() {
				open++
			}
		case s.i >= textEnd && s.atKeyword("if", "else", "for", "switch", "case"):
			if start := s.i; s.skipHeader() {
				open++
			} else if !strings.HasSuffix(css.TrimSpace(s.src[start:s.i]), ":") {
				s.i, textEnd = start, s.i
			}
		case s.at("<") || s.at("{"):
			s.node()
		default:
			// Text runs up to markup, code or a call, or else to the end of its line.
			for s.i++; s.more() && strings.IndexByte("<{}\n", s.src[s.i]) < 0 && !s.at(" @") && !s.at("\t@"); {
				s.i++
			}
		}
	}
}

func (s *scanner) atKeyword(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		return s.at(word) && strings.HasPrefix(s.src[s.i+len(word):], " ")
	})
}

// skipCall steps over "@name(…)", and reports whether a block of children opens.
func (s *scanner) skipCall() bool {
	for s.i++; s.more(); {
		switch c := s.src[s.i]; {
		case c == '(' || c == '[' || c == '{':
			s.skipBrackets()
		case css.IsNameByte(c) || c == '.':
			s.i++
		case s.at(" {\n") || s.at(" {\r\n"):
			s.i += len(" {")
			return true
		default:
			return false
		}
	}
	return false
}

// skipTemplCondition steps over the "if a > b {", "else {" or "}" that stands
// around the attributes of a tag, and reports whether there was one.
func (s *scanner) skipTemplCondition() bool {
	switch {
	case s.at("}"):
		s.i++
	case s.atKeyword("if", "else"):
		s.skipHeader()
	default:
		return false
	}
	return true
}

package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// span is a range of offsets.
type span struct{ start, end int }

func (s span) in(text string) string { return text[s.start:s.end] }

// style is the CSS of one element, attribute or block.
type style struct {
	span
	dialect css.Dialect
	// unread names the language of a style that is in none of the dialects.
	unread string
	// marks is the kind of code that may stand in the CSS.
	marks markSyntax
	// declarations is set if the CSS is the body of one rule.
	declarations bool
	// unquoted is set on an attribute with no quotes around it.
	unquoted bool
	// entities is whether "&gt;" means ">" here, as it does outside raw text.
	entities bool
}

// scanner finds the styles of a page. An HTML tokenizer would not do: it knows
// no template code, in which "<", ">" and quotes are not markup.
type scanner struct {
	src  string
	host Host

	i      int
	styles []style
	marks  markFinder
	// foreign holds the open elements of HTML that switch to or from SVG and MathML.
	foreign []string
	// depth counts the expressions that are open, each inside the other.
	depth int
}

// maxStyles bounds the memory for a page. The search ends one style past it.
const maxStyles = 1_000_000

// findStyles returns the CSS of a page, in order.
func findStyles(src string, host Host) []style {
	s := scanner{src: src, host: host, marks: markFinder{text: src, syntax: templateMarks}}
	switch host {
	case Templ:
		s.templFile()
	case Vue:
		s.vueFile()
	case Astro:
		s.skipFrontMatter()
	}
	for s.more() && len(s.styles) <= maxStyles {
		s.node()
	}
	return s.styles
}

func (s *scanner) more() bool           { return s.i < len(s.src) }
func (s *scanner) at(text string) bool  { return strings.HasPrefix(s.src[s.i:], text) }
func (s *scanner) skipPast(text string) { s.i, _ = past(s.src, s.i, text) }

func (s *scanner) skipSpace() {
	for s.more() && css.IsSpace(s.src[s.i]) {
		s.i++
	}
}

func (s *scanner) add(found style) {
	if found.end > found.start {
		s.styles = append(s.styles, found)
	}
}

// node reads a tag with any raw text after it, a comment, a piece of code or one
// byte of text. It returns the tag, or else a tag with no name.
func (s *scanner) node() (t tag) {
	switch {
	case startsTag(s.src[s.i:]):
		t = s.tag()
		s.content(t)
	case s.skipCode():
	case s.at("<!"), s.at("<?"), s.at("</"):
		s.skipComment()
	default:
		s.i++
	}
	return t
}

// skipCode steps over the host's own code, and reports whether there was any.
func (s *scanner) skipCode() bool {
	start := s.i
	switch {
	case !s.host.isComponent():
		s.i = s.marks.end(s.i, inMarkup)
	case s.host == Vue:
		if s.at("{{") {
			s.skipPast("}}")
		}
	case s.at("{"):
		s.skipBrackets()
	}
	return s.i > start
}

// skipComment also skips a doctype, and whatever else HTML takes for a comment.
func (s *scanner) skipComment() {
	switch {
	case s.at("<!--"):
		s.i = commentEnd(s.src, s.i, s.host)
	case s.at("<![CDATA[") && s.inXML():
		s.skipPast("]]>")
	case s.at("<?") && s.host == XML:
		s.skipPast("?>")
	case s.host == XML:
		// Each declaration inside a doctype is skipped by itself.
		for s.i++; s.more() && !s.at(">") && !s.at("<"); s.i++ {
			if c := s.src[s.i]; c == '"' || c == '\'' {
				end, _ := past(s.src, s.i+1, string(c))
				s.i = end - 1
			}
		}
	default:
		s.skipPast(">")
	}
}

// commentEnd returns the end of the comment at i. In HTML "<!-->" is a whole
// comment, and "--!>" ends one too.
func commentEnd(src string, i int, host Host) int {
	if host == XML {
		end, _ := past(src, i+len("<!--"), "-->")
		return end
	}
	for end := i + len("<!"); end < len(src); end++ {
		switch {
		case strings.HasPrefix(src[end:], "-->"):
			return end + len("-->")
		case strings.HasPrefix(src[end:], "--!>") && end >= i+len("<!--"):
			return end + len("--!>")
		}
	}
	return len(src)
}

// past returns the end of the first closer from i on, or else the end of text.
func past(text string, i int, closer string) (end int, closed bool) {
	if n := strings.Index(text[i:], closer); n >= 0 {
		return i + n + len(closer), true
	}
	return len(text), false
}

// quoteEnd returns the end of the string at start, or else of its line.
func quoteEnd(text string, start int) (end int, closed bool) {
	i := start + 1
	for ; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case text[start]:
			return i + 1, true
		case '\\':
			i++
		}
	}
	return min(i, len(text)), false
}

func isLetter(c byte) bool { return (c|0x20)-'a' < 26 }

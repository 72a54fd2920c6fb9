package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// tag is a start tag or an end tag.
type tag struct {
	// name is in lower case in HTML, and has no namespace in XML.
	name string
	// written is the name as it stands in the page.
	written          string
	ends, selfCloses bool
	// lang and mediaType are the attributes "lang" and "type", in lower case.
	lang, mediaType string
}

func startsTag(text string) bool {
	rest, ok := strings.CutPrefix(text, "<")
	rest = strings.TrimPrefix(rest, "/")
	return ok && rest != "" && isLetter(rest[0])
}

func endsName(c byte) bool { return css.IsSpace(c) || c == '/' || c == '>' }

// tag reads the tag at s.i, and notes its style attributes.
func (s *scanner) tag() tag {
	t := tag{ends: s.at("</")}
	if s.i++; t.ends {
		s.i++
	}
	start, end := s.i, s.i
	for s.more() && !endsName(s.src[s.i]) && !s.skipCode() {
		s.i++
		end = s.i
	}
	t.written = s.src[start:end]
	if t.name = s.fold(t.written); s.host == XML {
		t.name = t.name[strings.IndexByte(t.name, ':')+1:]
	}
	for s.more() && !s.at(">") {
		if t.selfCloses = s.at("/>"); endsName(s.src[s.i]) {
			s.i++
		} else if s.host != Templ || !s.skipTemplCondition() {
			s.attribute(&t)
		}
	}
	s.i = min(s.i+1, len(s.src))
	return t
}

// fold returns a name as it is compared. Only HTML ignores case: elsewhere
// <Title> is a component.
func (s *scanner) fold(name string) string {
	if s.host == HTML {
		return css.Lower(name)
	}
	return name
}

func (s *scanner) attribute(t *tag) {
	name := s.attributeName()
	if s.skipSpace(); !s.at("=") {
		return
	}
	s.i++
	s.skipSpace()
	value, quoted := s.attributeValue()
	switch text := value.in(s.src); {
	case t.ends:
	case name == "lang":
		t.lang = css.Lower(css.TrimSpace(text))
	case name == "type":
		t.mediaType = css.Lower(css.TrimSpace(text))
	case name != "style" && (s.host == XML || !css.EqualFold(name, "style")):
	case s.host.isComponent() && !quoted && strings.ContainsAny(text, "{`"):
		// style={…} is bound to code.
	case s.host.isComponent() && !strings.Contains(text, ":"):
		// style="primary" is a property of a component.
	default:
		s.add(style{span: value, marks: s.host.attributeMarks(), declarations: true, unquoted: !quoted, entities: true})
	}
}

// attributeName reads a name. Code that prints nothing is no part of it, as in
// "{{if .On}}style".
func (s *scanner) attributeName() string {
	start := s.i
	for first := s.i; s.more() && !endsName(s.src[s.i]) && (s.i == first || !s.at("=")); {
		if code := s.i; !s.skipCode() {
			s.i++
		} else if s.host.isComponent() || readMark(s.src[code:s.i], templateMarks).role == controls {
			start = s.i
		}
	}
	return s.fold(s.src[start:s.i])
}

// attributeValue returns a value without its quotes. It is empty if they are not closed.
func (s *scanner) attributeValue() (value span, quoted bool) {
	if s.at("`") && s.host == Astro {
		s.skipBackticks()
		return span{}, true
	}
	if !s.at(`"`) && !s.at("'") {
		start := s.i
		for s.more() && !css.IsSpace(s.src[s.i]) && !s.at(">") {
			if !s.skipCode() {
				s.i++
			} else if s.host.isComponent() && s.at("/>") {
				break
			}
		}
		return span{start, s.i}, false
	}
	quote, hasCode := s.src[s.i], s.host.attributeMarks() != noMarks
	s.i++
	for start := s.i; s.more(); {
		if s.src[s.i] == quote {
			s.i++
			return span{start, s.i - 1}, true
		}
		if !hasCode || !s.skipCode() {
			s.i++
		}
	}
	return span{}, true
}

package page

import (
	"html"

	"github.com/goprefix/goprefix/internal/css"
)

func entityEnd(text string, start int) int {
	if text[start] != '&' {
		return start
	}
	i := start + 1
	for i < len(text) && (css.IsWordByte(text[i]) || text[i] == '#' && i == start+1) {
		i++
	}
	if i == start+1 || i == len(text) || text[i] != ';' {
		return start
	}
	return i + 1
}

// entity shows the parser the punctuation or white space that an entity
// stands for, and a word for any other.
func (r *markupReader) entity(at span) int {
	m := markup{span: at, role: literal}
	decoded := html.UnescapeString(at.in(r.text))
	switch c := decoded[0]; {
	case r.inComment || r.escaped:
	case decoded == at.in(r.text) && !r.inStatement:
		// An SVG file may declare an entity that holds declarations: style="&st0;".
		return r.mark(at, meaning{role: calls})
	case len(decoded) > 1:
		r.inStatement = true
	case c == '"' || c == '\'':
		switch r.quote {
		case 0:
			m.left = string(c)
		case c:
			m.right = string(c)
		}
		r.meetQuote(c)
	case css.IsSpace(c):
		m.asComment()
	case r.quote != 0:
	case c == ':':
		m.left, m.right = ":/*", "*/"
	case c == ';':
		m.left, m.right = ";/*", "*/"
		r.endStatement(c)
	case c == '>' || c == '&' || c == '+' || c == '~' || c == ',':
		m.left, r.inStatement = string(c), true
	default:
		r.inStatement = true
	}
	return r.add(m)
}

package page

import (
	"strconv"
	"strings"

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

// entity shows the parser the quote, combinator or white space that an entity
// stands for, and a word for any other.
func (r *markupReader) entity(at span) int {
	m := markup{span: at, role: literal}
	switch c := decode(at.in(r.text)); {
	case r.inComment || r.escaped:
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
	case c == '>' || c == '&' || c == '+' || c == '~' || c == ',':
		m.left, r.inStatement = string(c), true
	case c == 0 && !r.inStatement && r.text[at.start+1] != '#':
		// An SVG file may declare an entity that holds declarations: style="&st0;".
		return r.mark(at, meaning{role: calls})
	default:
		r.inStatement = true
	}
	return r.add(m)
}

// decode returns the ASCII sign that an entity stands for, or else 0.
func decode(entity string) byte {
	name := css.Lower(entity[1 : len(entity)-1])
	switch name {
	case "quot":
		return '"'
	case "apos":
		return '\''
	case "gt":
		return '>'
	case "amp":
		return '&'
	case "newline", "tab":
		return ' '
	}
	digits, base := strings.TrimPrefix(name, "#"), 10
	if hex, ok := strings.CutPrefix(name, "#x"); ok {
		digits, base = hex, 16
	}
	if code, err := strconv.ParseUint(digits, base, 7); err == nil && name[0] == '#' {
		return byte(code)
	}
	return 0
}

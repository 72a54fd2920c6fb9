package page

import (
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// markup is an action or an entity inside CSS.
type markup struct {
	span
	role role
	// The CSS parser sees a word of no meaning between left and right.
	left, right string
}

func (m *markup) asComment() { m.left, m.right = "/*", "*/" }

// markupReader finds the markup in CSS and decides how each piece is to look to
// the parser. For that it follows strings, comments and statements, roughly.
type markupReader struct {
	text  string
	found []markup

	quote     byte
	inComment bool
	escaped   bool
	// inStatement is whether the statement in hand has any text yet.
	inStatement bool
	// leading indexes the printing actions before that text.
	leading []int
	// depth counts the open CSS blocks.
	depth int
	open  []construct
}

func readMarkup(text string, entities bool) []markup {
	r := markupReader{text: text}
	actions := findActions(text)
	for i := 0; i < len(text); {
		switch {
		case len(actions) > 0 && i >= actions[0].start:
			i, actions = r.action(actions[0]), actions[1:]
		case strings.HasPrefix(text[i:], fence):
			i = r.add(markup{span: span{i, i + len(fence)}})
		case entities && entityEnd(text, i) > i:
			i = r.entity(span{i, entityEnd(text, i)})
		default:
			i = r.plain(i)
		}
	}
	return r.found
}

func (r *markupReader) add(m markup) int {
	r.found, r.escaped = append(r.found, m), false
	return m.end
}

func (r *markupReader) inText() bool { return r.quote != 0 || r.inComment || r.escaped }

func (r *markupReader) plain(i int) int {
	switch c := r.text[i]; {
	case r.inComment:
		if strings.HasPrefix(r.text[i:], "*/") {
			r.inComment = false
			return i + 2
		}
	case r.escaped:
		r.escaped = false
	case c == '\\':
		r.escaped, r.inStatement = true, true
	case c == '"' || c == '\'':
		r.meetQuote(c)
	case r.quote != 0 || css.IsSpace(c):
	case strings.HasPrefix(r.text[i:], "/*"):
		r.inComment = true
		return i + 2
	case c == '{' || c == '}' || c == ';':
		r.endStatement(c)
	case c == '@' && !r.inStatement:
		r.leading, r.inStatement = r.leading[:0], true
	default:
		r.inStatement = true
	}
	return i + 1
}

func (r *markupReader) meetQuote(c byte) {
	r.inStatement = true
	switch r.quote {
	case 0:
		r.quote = c
	case c:
		r.quote = 0
	}
}

// endStatement makes the actions that lead up to a selector part of it. They
// may print its start or whole rules, so the rule must not be copied.
func (r *markupReader) endStatement(c byte) {
	if c == '{' {
		for _, i := range r.leading {
			r.found[i].left, r.found[i].right, r.found[i].role = "", "", calls
		}
	}
	r.followBrace(c)
	r.leading, r.inStatement = r.leading[:0], false
}

// action makes a comment of an action that prints nothing or stands between
// statements, and a word of any other.
func (r *markupReader) action(at span) int {
	m := markup{span: at, role: roleOf(at.in(r.text))}
	if r.followBranches(&m) {
		return r.add(m)
	}
	rest := r.text[at.end:]
	ahead := strings.TrimLeft(rest, " \t\r\n")
	switch {
	case r.inText():
	case r.inStatement:
		if m.role == controls {
			m.asComment()
		}
	case m.role != controls && (rest != "" && css.IsNameByte(rest[0]) || continuesStatement(ahead)):
		m.role, r.inStatement = calls, true
	default:
		m.asComment()
		if strings.HasPrefix(rest, ";") {
			// Left loose, it would be repeated before each prefixed copy.
			m.end++
		} else if m.role != controls && !strings.Contains(rest[:len(rest)-len(ahead)], "\n") {
			r.leading = append(r.leading, len(r.found))
		}
	}
	return r.add(m)
}

// continuesStatement reports whether text needs a property or selector before it.
func continuesStatement(text string) bool {
	if strings.HasPrefix(text, "{{") || strings.HasPrefix(text, "::") {
		return false
	}
	return text != "" && strings.IndexByte(":,{>+~", text[0]) >= 0
}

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

// entity makes a quote of an entity for one, a comment of one for white space,
// and a word of any other.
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
	default:
		r.inStatement = true
	}
	return r.add(m)
}

// decode returns the byte that an entity stands for if that may be a quote or
// white space, or else 0.
func decode(entity string) byte {
	name := css.Lower(entity[1 : len(entity)-1])
	switch name {
	case "quot":
		return '"'
	case "apos":
		return '\''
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

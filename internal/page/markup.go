package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// markup is a mark or an entity inside CSS.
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
	// leading indexes the printing marks before that text.
	leading []int
	// depth counts the open CSS blocks.
	depth int
	// statements counts those that have ended.
	statements int

	open          []construct
	hidesBranches bool
}

// readMarkup returns the markup of a style, and whether it has branches that the
// parser will not see.
func readMarkup(text string, in style) (found []markup, hidesBranches bool) {
	r := markupReader{text: text}
	marks := markFinder{text: text, syntax: in.marks}
	for i := 0; i < len(text); {
		if end := marks.end(i, inStyle); end > i {
			i = r.mark(span{i, end}, readMark(text[i:end], in.marks))
		} else if end := wrapperEnd(text, i, in.entities); end > i && !in.declarations && !r.inText() {
			i = r.mark(span{i, end}, meaning{role: controls})
		} else if end := entityEnd(text, i); end > i && in.entities {
			i = r.entity(span{i, end})
		} else if strings.HasPrefix(text[i:], css.Placeholder) {
			i = r.add(markup{span: span{i, i + len(css.Placeholder)}})
		} else {
			i = r.plain(i)
		}
	}
	// A directive has other spellings, such as "#{else}", that divide it unseen.
	return r.found, r.hidesBranches || len(r.open) > 0 || marks.sign != 0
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

// endStatement makes the marks that lead up to a selector part of it. They
// may print its start or whole rules, so the rule must not be copied.
func (r *markupReader) endStatement(c byte) {
	if c == '{' {
		for _, i := range r.leading {
			r.found[i].left, r.found[i].right, r.found[i].role = "", "", calls
		}
	}
	r.followBrace(c)
	r.leading, r.inStatement = r.leading[:0], false
	r.statements++
}

// mark makes a comment of a mark that prints nothing or stands between
// statements, and a word of any other.
func (r *markupReader) mark(at span, is meaning) int {
	m := markup{span: at, role: is.role}
	r.hidesBranches = r.hidesBranches || is.role == unknown
	if r.followBranches(&m, is.step) {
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
	return text != "" && strings.IndexByte(":,{>+~", text[0]) >= 0 && !hasPrefix(text, "{{", "{%", "{# ", "::")
}

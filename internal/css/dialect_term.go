package css

import "strings"

// TermKind tells what a [Term] is.
type TermKind uint8

// The kinds of term.
const (
	// Literal is a keyword, a number or a slash.
	Literal TermKind = iota
	// Text is a string or a URL, whatever is interpolated in it.
	Text
	// Comma parts the items of a list.
	Comma
	// Function is a call, or bare round brackets.
	Function
	// Operator is arithmetic or a comparison: "+", "*", "==".
	Operator
	// Variable is "$name", "@name" or "#map[key]", which the compiler evaluates.
	Variable
	// Splice is a word into which text is put as it is: "#{$a}px", ~"a", or a placeholder.
	Splice
)

// Term is a piece of a value in a source, as its compiler sees it.
type Term struct {
	Kind TermKind
	// Text is the term as written, or the name of a function in lower case.
	Text string
	Args []Term
}

// Terms reads a value of the sheet. It leaves out white space and comments.
func (s *Sheet) Terms(value string) []Term {
	r := termReader{text: value, dialect: s.dialect}
	return r.list(0)
}

type termReader struct {
	text    string
	dialect Dialect
	i       int
}

// list reads up to the bracket that closes a call, or else to the end.
func (r *termReader) list(depth int) (terms []Term) {
	for r.i = skipSpace(r.text, r.i); r.i < len(r.text); r.i = skipSpace(r.text, r.i) {
		start, rest := r.i, r.text[r.i:]
		switch {
		case rest[0] == ')':
			if r.i++; depth > 0 {
				return terms
			}
		case strings.HasPrefix(rest, "/*"):
			r.skipPast(r.i+2, "*/")
		case depth > MaxDepth:
			r.i = len(r.text)
			return append(terms, Term{Kind: Variable, Text: rest})
		default:
			kind := r.word()
			term := Term{Kind: kind, Text: r.text[start:r.i]}
			if kind == Function {
				term.Text = Lower(term.Text)
				r.i++
				term.Args = r.list(depth + 1)
			}
			terms = append(terms, term)
		}
	}
	return terms
}

// word reads one term, or the name of a function up to its bracket.
func (r *termReader) word() TermKind {
	start, kind := r.i, Literal
	switch c := r.text[start]; {
	case c == ',':
		r.i++
		return Comma
	case c == '/':
		r.i++
		return Literal
	case c == '"' || c == '\'':
		r.skipString()
		return Text
	case r.dialect != CSS && r.atOperator():
		r.i++
		return Operator
	}
	for r.i < len(r.text) && !IsSpace(r.text[r.i]) && strings.IndexByte(",/)", r.text[r.i]) < 0 {
		switch rest := r.text[r.i:]; {
		case rest[0] == '(' && EqualFold(r.text[start:r.i], "url"):
			r.skipURL()
			return Text
		case rest[0] == '(':
			return Function
		case strings.HasPrefix(rest, Placeholder):
			r.i, kind = r.i+len(Placeholder), max(kind, Splice)
		case r.dialect == CSS:
			r.i++
		case r.i > start && r.atOperator():
			return kind
		case strings.HasPrefix(rest, "#{"), strings.HasPrefix(rest, "@{"), rest[0] == '`', rest[0] == '"', rest[0] == '\'':
			r.skipString()
			kind = max(kind, Splice)
		case rest[0] == '$' || rest[0] == '@' || rest[0] == '&', r.dialect == Less && rest[0] == '[' && r.i > start:
			r.i, kind = r.i+1, Variable
		default:
			r.i++
		}
	}
	return kind
}

// atOperator tells the "-" of "1 - 2" and "1-2" from that of a name or a negative
// number, and the "%" of "5 % 2" from a unit.
func (r *termReader) atOperator() bool {
	afterDigit := r.i > 0 && IsDigit(r.text[r.i-1])
	switch r.text[r.i] {
	case '+', '*', '=', '<', '>':
		return true
	case '%':
		return !afterDigit && (r.i == 0 || r.text[r.i-1] != '}')
	case '-':
		return r.i+1 == len(r.text) || !IsNameByte(r.text[r.i+1]) && strings.IndexByte(".#", r.text[r.i+1]) < 0 ||
			IsDigit(r.text[r.i+1]) && (afterDigit || r.i > 0 && r.text[r.i-1] == '%')
	}
	return false
}

func (r *termReader) skipPast(i int, closer string) {
	if n := strings.Index(r.text[i:], closer); n >= 0 {
		r.i = i + n + len(closer)
	} else {
		r.i = len(r.text)
	}
}

// skipString also skips an interpolation.
func (r *termReader) skipString() {
	switch c := r.text[r.i]; {
	case r.dialect == SCSS && c != '`' && c != '@':
		r.i, _ = scssTextEnd(r.text, r.i)
	case c == '#' || c == '@':
		r.skipPast(r.i, "}")
	default:
		for r.i++; r.i < len(r.text) && r.text[r.i] != c; r.i++ {
			if r.text[r.i] == '\\' {
				r.i++
			}
		}
		r.i = min(r.i+1, len(r.text))
	}
}

func (r *termReader) skipURL() {
	for depth := 0; r.i < len(r.text); {
		switch c := r.text[r.i]; c {
		case '"', '\'':
			r.skipString()
			continue
		case '(':
			depth++
		case ')':
			depth--
		}
		if r.i++; depth == 0 {
			return
		}
	}
}

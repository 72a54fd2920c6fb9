package css

import (
	"strings"

	lexer "github.com/tdewolff/parse/v2/css"
)

// PartKind tells what a [Part] is.
type PartKind uint8

// The kinds of part.
const (
	// Word is a run of anything that is not one of the others: "-1.5px", "[a]".
	Word PartKind = iota
	// Space is white space that touches no divider.
	Space
	// Divider is a comma, slash or colon, with the white space around it.
	Divider
	// Call is a function or a URL with its arguments, or bare round brackets.
	Call
	// Quoted is a string with its quotes.
	Quoted
	// Remark is a comment.
	Remark
)

// Part is a top-level piece of a value. The texts of a value's parts add up to
// the value.
type Part struct {
	Kind PartKind
	Text string
}

// Split cuts a value into parts. Arguments stay inside their [Call].
func Split(value string) []Part { return split(value, 8) }

// SplitList is [Split] for a list with commas, which may be long.
func SplitList(value string) []Part {
	const usualPartsPerItem = 4
	return split(value, min(len(value), usualPartsPerItem*(strings.Count(value, ",")+2)))
}

func split(value string, capacity int) []Part {
	parts := make([]Part, 0, capacity)
	// The last part starts at start, and has depth brackets open.
	start, depth := 0, 0
	for t := range lex(value) {
		kind, last := partKind(t, value), len(parts)-1
		if depth > 0 || last >= 0 && joins(parts[last].Kind, kind) {
			if depth == 0 && kind != Space {
				parts[last].Kind = kind
			}
			parts[last].Text = value[start:t.end]
		} else {
			start = t.start
			parts = append(parts, Part{kind, value[start:t.end]})
		}
		if t.opens() {
			depth++
		} else if t.kind == lexer.RightParenthesisToken && depth > 0 {
			depth--
		}
	}
	return parts
}

func partKind(t lexeme, value string) PartKind {
	switch t.kind {
	case lexer.WhitespaceToken:
		return Space
	case lexer.CommentToken:
		return Remark
	case lexer.StringToken, lexer.BadStringToken:
		return Quoted
	case lexer.FunctionToken, lexer.LeftParenthesisToken, lexer.URLToken, lexer.BadURLToken:
		return Call
	case lexer.CommaToken, lexer.ColonToken:
		return Divider
	}
	if value[t.start] == '/' {
		return Divider
	}
	return Word
}

// joins reports whether a token continues the part before it.
func joins(part, token PartKind) bool {
	return part == Word && (token == Word || token == Call) ||
		part == Space && token == Divider ||
		part == Divider && token == Space
}

// Join is the reverse of [Split].
func Join(parts []Part) string {
	var b strings.Builder
	b.Grow(Length(parts))
	for _, part := range parts {
		b.WriteString(part.Text)
	}
	return b.String()
}

// Length returns the length of the text of parts.
func Length(parts []Part) (n int) {
	for _, part := range parts {
		n += len(part.Text)
	}
	return n
}

// IsWord reports whether p is the lower-case word, in any letter case.
func (p Part) IsWord(word string) bool { return p.Kind == Word && EqualFold(p.Text, word) }

// IsCall reports whether p calls the lower-case function, in any letter case.
func (p Part) IsCall(name string) bool { return p.Kind == Call && EqualFold(p.Name(), name) }

// IsDivider reports whether p is the divider c.
func (p Part) IsDivider(c byte) bool { return p.Kind == Divider && p.Name()[0] == c }

// Name returns the function of a call, a divider without its space, a string
// without its quotes, or else the text.
func (p Part) Name() string {
	switch p.Kind {
	case Call:
		name, _, _ := strings.Cut(p.Text, "(")
		return name
	case Divider:
		return TrimSpace(p.Text)
	case Quoted:
		return strings.TrimSuffix(p.Text[1:], p.Text[:1])
	}
	return p.Text
}

// Args returns what is in the brackets of a call, less the white space at each
// end. With the name, open and end add up to the rest of the call.
func (p Part) Args() (open, args, end string) {
	text := p.Text[len(p.Name()):]
	from := skipSpace(text, 1)
	to := backOverSpace(text, from, max(from, len(strings.TrimSuffix(text, ")"))))
	return text[:from], text[from:to], text[to:]
}

package css

import (
	"bytes"
	"iter"
	"strings"
	"unsafe"

	"github.com/tdewolff/parse/v2"
	lexer "github.com/tdewolff/parse/v2/css"
)

// lexeme is a token of a value, selector or condition, as browsers see it.
type lexeme struct {
	kind       lexer.TokenType
	start, end int
}

func (t lexeme) opens() bool {
	return t.kind == lexer.FunctionToken || t.kind == lexer.LeftParenthesisToken
}

func lex(text string) iter.Seq[lexeme] {
	return func(yield func(lexeme) bool) {
		for start := 0; start < len(text); {
			kind, end := plainLexeme(text, start)
			if kind == lexer.ErrorToken {
				lexFrom(text, start, yield)
				return
			}
			if !yield(lexeme{kind, start, end}) {
				return
			}
			start = end
		}
	}
}

func lexFrom(text string, start int, yield func(lexeme) bool) {
	// The lexer writes a NUL after its input, so it gets a copy.
	l := lexer.NewLexer(parse.NewInputBytes(append(make([]byte, 0, len(text)-start+1), text[start:]...)))
	for start < len(text) {
		kind, data := l.Next()
		end := min(start+len(data), len(text))
		if kind == lexer.DelimToken && end < len(text) && text[end] == '{' && (data[0] == '#' || data[0] == '@') {
			kind, end = interpolationToken, min(end+skipBraces(l), len(text))
		}
		if kind == lexer.ErrorToken || !yield(lexeme{kind, start, end}) {
			return
		}
		start = end
	}
}

// interpolationToken is the "#{…}" of SCSS or the "@{…}" of Less. The lexer has
// no such token, and never yields this one.
const interpolationToken = lexer.CustomPropertyValueToken

// skipBraces reads the braces that l is at, and returns their length.
func skipBraces(l *lexer.Lexer) (length int) {
	for depth := 0; ; {
		kind, data := l.Next()
		length += len(data)
		switch kind {
		case lexer.LeftBraceToken:
			depth++
		case lexer.RightBraceToken:
			depth--
		}
		if depth == 0 || kind == lexer.ErrorToken {
			return length
		}
	}
}

// blank stands in [Mask] for a byte of the author's own text. It can be part of
// a name, and is part of none that CSS defines.
const blank = '_'

// Mask returns a view of a value, selector or condition in which to search
// for names. Every offset is as in text, but letters are in lower case, and
// what is in a string, a URL, an escape or an interpolation is blanked out.
// Custom properties keep their case.
func Mask(text string) string {
	first := nextToMask(text, 0)
	if first == len(text) {
		return text
	}
	masked := []byte(text)
	if !maskPlain(masked, text, first) {
		copy(masked, text)
		for t := range lex(text) {
			maskToken(t.kind, masked[t.start:t.end])
		}
	}
	return unsafe.String(unsafe.SliceData(masked), len(masked))
}

func nextToMask(text string, i int) int {
	for ; ; i++ {
		if i = skipTo(text, i, masks); i == len(text) || text[i] != '(' || strings.HasSuffix(text[:i], "url") {
			return i
		}
	}
}

// maskPlain reports whether all that needs a mask from i on is capitals and escaped
// punctuation, as in the classes "cardTitle" and "md\:w-1\/2". That takes no lexer.
func maskPlain(masked []byte, text string, i int) bool {
	capitals := false
	for ; i < len(text); i = nextToMask(text, i+1) {
		switch {
		case isUpper(text[i]):
			masked[i], capitals = lower(text[i]), true
		case isEscapedPunctuation(text, i):
			masked[i], masked[i+1] = blank, blank
			i++
		default:
			return false
		}
	}
	// A custom property keeps its capitals, and "URL(" is a URL.
	return !capitals || !strings.Contains(text, "--") && !bytes.Contains(masked, []byte("url("))
}

func maskToken(kind lexer.TokenType, token []byte) {
	switch kind {
	case lexer.StringToken, lexer.BadStringToken:
		fill(token[1:max(1, len(token)-1)])
	case lexer.URLToken, lexer.BadURLToken:
		open := strings.IndexByte(string(token[:min(len(token), 16)]), '(') + 1
		lowerBytes(token[:open])
		fill(token[open:max(open, len(token)-1)])
	case lexer.WhitespaceToken, lexer.DelimToken, lexer.ColonToken, lexer.CommaToken:
	case interpolationToken:
		fill(token)
	case lexer.CommentToken:
		lowerBytes(token)
	case lexer.CustomPropertyNameToken:
		maskEscapes(token)
	default:
		lowerBytes(token)
		maskEscapes(token)
	}
}

func maskEscapes(token []byte) {
	for i := 0; i < len(token); i++ {
		if token[i] == '\\' && i+1 < len(token) {
			token[i], token[i+1] = blank, blank
			i++
		} else if i > 0 && IsSpace(token[i]) && !IsSpace(token[0]) {
			token[i] = blank // the space that ends a hexadecimal escape
		}
	}
}

func fill(b []byte) {
	for i := range b {
		b[i] = blank
	}
}

// MaskSelector is [Mask], with attribute selectors blanked out too.
func MaskSelector(selector string) string {
	masked := Mask(selector)
	open := strings.IndexByte(masked, '[')
	if open < 0 {
		return masked
	}
	b, inside := []byte(masked), false
	for i := open; i < len(b); i++ {
		if b[i] == '[' || b[i] == ']' {
			inside = b[i] == '['
		} else if inside {
			b[i] = blank
		}
	}
	return string(b)
}

// Commas returns the trimmed items of a comma-separated list. An empty text is
// one empty item.
func Commas(text string) []string {
	if !strings.Contains(text, ",") {
		return []string{TrimSpace(text)}
	}
	return splitAt(text, lexer.CommaToken, true)
}

// Fields returns the items of a space-separated list. Brackets and strings hold
// an item together.
func Fields(text string) []string { return splitAt(text, lexer.WhitespaceToken, false) }

func splitAt(text string, separator lexer.TokenType, keepEmpty bool) []string {
	items := make([]string, 0, 4)
	add := func(item string) {
		if item = TrimSpace(item); item != "" || keepEmpty {
			items = append(items, item)
		}
	}
	start, depth := 0, 0
	for t := range lex(text) {
		switch {
		case t.opens():
			depth++
		case t.kind == lexer.RightParenthesisToken && depth > 0:
			depth--
		case t.kind == separator && depth == 0:
			add(text[start:t.start])
			start = t.end
		}
	}
	add(text[start:])
	return items
}

// Separator returns the first comma in a list with the space after it, or ""
// if there is none.
func Separator(list string) string {
	comma := strings.IndexByte(Mask(list), ',')
	if comma < 0 {
		return ""
	}
	return list[comma:skipSpace(list, comma+1)]
}

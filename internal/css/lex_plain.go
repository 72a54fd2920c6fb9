package css

import (
	"strings"

	lexer "github.com/tdewolff/parse/v2/css"
)

// plainLexeme reads the token at i without the lexer, which takes ten times as
// long. It gives up, with an [lexer.ErrorToken], at a URL, a comment, most escapes
// and all that is not ASCII. It calls a number a name, and cuts "f(" and "1.5" into
// several tokens; no reader of lexemes tells those apart.
func plainLexeme(text string, i int) (kind lexer.TokenType, end int) {
	switch c := text[i]; c {
	case '(':
		return lexer.LeftParenthesisToken, i + 1
	case ')':
		return lexer.RightParenthesisToken, i + 1
	case ',':
		return lexer.CommaToken, i + 1
	case ':':
		return lexer.ColonToken, i + 1
	case ' ', '\t', '\n', '\r', '\f':
		return lexer.WhitespaceToken, skipSpace(text, i)
	case '"', '\'':
		for end = i + 1; end < len(text) && text[end]-' ' < 0x7F-' ' && text[end] != '\\'; end++ {
			if text[end] == c {
				return lexer.StringToken, end + 1
			}
		}
		return lexer.ErrorToken, i
	case '.', '%', '[', ']', '=', '>', '+', '~', '*', '&', '^', '$', '!', '/':
		if strings.HasPrefix(text[i:], "/*") {
			return lexer.ErrorToken, i
		}
		return lexer.DelimToken, i + 1
	case '#', '@':
		return plainName(text, i, i+1)
	}
	return plainName(text, i, i)
}

func plainName(text string, start, end int) (lexer.TokenType, int) {
	for {
		for uint(end) < uint(len(text)) && classes[text[end]]&inName != 0 {
			end++
		}
		if end == len(text) || !isEscapedPunctuation(text, end) {
			break
		}
		end += 2
	}
	// "U+26" is one token, and so are "url(a)" and "#{a}".
	if end < len(text) {
		if c := text[end]; end == start || c == '\\' || c == '{' || c == '+' || c >= 0x7F || c == '(' && HasSuffixFold(text[start:end], "url") {
			return lexer.ErrorToken, start
		}
	}
	if IsCustom(text[start:end]) {
		return lexer.CustomPropertyNameToken, end
	}
	return lexer.IdentToken, end
}

// isEscapedPunctuation picks the escapes of a class such as "md\:w-1\/2".
func isEscapedPunctuation(text string, i int) bool {
	if text[i] != '\\' || i+1 == len(text) {
		return false
	}
	c := text[i+1]
	return c == ':' || c == '/' || c == '.' || c == '%' || c == ',' || c == '[' || c == ']'
}

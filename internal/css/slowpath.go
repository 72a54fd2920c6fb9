package css

import (
	"slices"
	"strings"
)

// token is a piece of a statement with an unusual layout. Its kind is one of the
// constants below, or its only byte.
type token struct {
	kind       byte
	start, end int
}

const (
	wordToken    = 'w'
	spaceToken   = ' '
	commentToken = '/'
	// opaqueToken is a string, a plain call or an at-word.
	opaqueToken = 'o'
)

func (t token) isBlank() bool { return t.kind == spaceToken || t.kind == commentToken }

func (t token) isComment() bool { return t.kind == commentToken }

func (p *parser) textOf(t token) string { return p.src[t.start:t.end] }

// tokenize reads a scanned statement again, from offset i to its end.
func (p *parser) tokenize(st *statement, i int) []token {
	p.checkLength(st.start, st.end)
	p.openUntil, p.tokens = st.openUntil, p.tokens[:0]
	for i < st.end {
		kind, end := p.nextToken(i)
		p.tokens = append(p.tokens, token{kind, i, end})
		i = end
	}
	return p.tokens
}

func (p *parser) nextToken(i int) (kind byte, end int) {
	if p.dialect != CSS {
		return p.dialectToken(i)
	}
	return p.plainToken(i)
}

func (p *parser) plainToken(i int) (kind byte, end int) {
	src := p.src
	switch c := src[i]; c {
	case '[', ']', '{', '}', ':', ';', ')':
		return c, i + 1
	case '(':
		if end := p.callEnd(i); end > i {
			return opaqueToken, end
		}
		return c, i + 1
	case '"', '\'':
		return opaqueToken, p.stringEnd(i)
	case '@':
		return opaqueToken, skipTo(src, i+1, endsAtWord)
	case '\\':
		return wordToken, p.escapeEnd(i)
	}
	if IsSpace(src[i]) {
		return spaceToken, skipSpace(src, i)
	}
	if p.opensComment(i) {
		return commentToken, p.commentEnd(i)
	}
	for i++; i < len(src) && classes[src[i]]&endsWord == 0 && !p.opensComment(i); {
		i++
	}
	return wordToken, i
}

func trimBlanksLeft(tokens []token) []token {
	for len(tokens) > 0 && tokens[0].isBlank() {
		tokens = tokens[1:]
	}
	return tokens
}

func trimBlanksRight(tokens []token) []token {
	for len(tokens) > 0 && tokens[len(tokens)-1].isBlank() {
		tokens = tokens[:len(tokens)-1]
	}
	return tokens
}

func trimSpaceRight(tokens []token) []token {
	if last := len(tokens) - 1; last >= 0 && tokens[last].kind == spaceToken {
		return tokens[:last]
	}
	return tokens
}

// extent returns where tokens start and end, or twice the fallback.
func extent(tokens []token, fallback int) (start, end int) {
	if len(tokens) == 0 {
		return fallback, fallback
	}
	return tokens[0].start, tokens[len(tokens)-1].end
}

func (p *parser) slowRule(st *statement, f flags) {
	selector := trimBlanksRight(p.tokenize(st, st.start))
	start, end := extent(selector, st.start)
	p.dropComments(p.addStatement(Rule, f, start, layout{start, start, end, st.end}), selector, false)
}

// slowAtRule returns where parsing goes on. In a file that ends in
// "@import 'a' /* b */", the comment is loose text and not a node.
func (p *parser) slowAtRule(st *statement, nameEnd int) int {
	prelude := trimBlanksLeft(trimBlanksRight(p.tokenize(st, nameEnd)))
	at := layout{nameEnd: nameEnd, headEnd: st.end}
	at.value, at.valueEnd = extent(prelude, nameEnd)
	if st.end == len(p.src) && len(prelude) > 0 {
		at.headEnd = at.valueEnd
	}
	p.dropComments(p.addStatement(AtRule, 0, st.start, at), prelude, false)
	return max(p.loose, st.end)
}

func (p *parser) slowDecl(st *statement, custom bool) {
	tokens := p.tokenize(st, st.start)
	if next := p.byteAt(st.end); !custom && next != ';' && next != '{' {
		tokens = trimBlanksRight(tokens)
	}
	var at layout
	_, at.headEnd = extent(tokens, st.end)
	var name int
	name, at.nameEnd, tokens = p.property(tokens)

	all := tokens
	tokens = trimBlanksLeft(tokens)
	blanks := len(all) - len(tokens)
	tokens = p.cutImportant(tokens)
	value := tokens
	if len(trimBlanksLeft(tokens)) == 0 {
		// In "--a: ;" the space after the colon is the value.
		value = all[:blanks+len(tokens)]
	}
	afterColon, _ := extent(all, at.headEnd)
	at.value, at.valueEnd = extent(value, afterColon)
	p.dropComments(p.addStatement(Decl, st.callFlag(), name, at), value, custom)
	if !custom {
		p.checkColons(tokens)
	}
}

// property finds a declaration's name, and returns the tokens after its colon.
func (p *parser) property(tokens []token) (start, end int, rest []token) {
	first := slices.IndexFunc(tokens, func(t token) bool { return t.kind == wordToken })
	if first < 0 {
		tokens = trimSpaceRight(tokens)
		p.unknownWord(tokens[len(tokens)-1])
	}
	i := first
	for i < len(tokens) && tokens[i].kind != ':' && !tokens[i].isBlank() {
		i++
	}
	start, end = extent(tokens[first:i], 0)
	if c := p.src[start]; c == '*' || c == '_' {
		start++
	}
	for ; i < len(tokens) && tokens[i].kind != ':'; i++ {
		if t := tokens[i]; t.kind == wordToken && strings.ContainsFunc(p.textOf(t), isWordRune) {
			p.unknownWord(t)
		}
	}
	return start, end, tokens[min(i+1, len(tokens)):]
}

func isWordRune(r rune) bool { return r < 0x80 && IsWordByte(byte(r)) }

// cutImportant returns a value without its "!important" and the space before.
func (p *parser) cutImportant(value []token) []token {
	rest := trimBlanksRight(value)
	if len(rest) == 0 {
		return value
	}
	last := p.textOf(rest[len(rest)-1])
	rest = rest[:len(rest)-1]
	if EqualFold(last, "important") {
		if rest = trimBlanksRight(rest); len(rest) == 0 || p.textOf(rest[len(rest)-1]) != "!" {
			return value
		}
		rest = rest[:len(rest)-1]
	} else if !EqualFold(last, "!important") {
		return value
	}
	return trimSpaceRight(rest)
}

// checkColons refuses a colon in a value: "top: 0 left: 0" lacks a semicolon.
// An old filter, as in "filter: progid:DXImageTransform", may have one.
func (p *parser) checkColons(value []token) {
	depth := 0
	for i, t := range value {
		switch {
		case t.kind == '(':
			depth++
		case t.kind == ')':
			depth--
		case t.kind != ':' || depth != 0:
		case i == 0:
			p.fail(t.start, `double colon: write one ":" after a property`)
		case !p.followsProgid(value[:i]):
			p.fail(p.missedSemicolon(value[:i]), `missing semicolon: add ";" before the next declaration`)
		}
	}
}

func (p *parser) followsProgid(before []token) bool {
	for len(before) > 1 && before[len(before)-1].kind == ':' {
		before = before[:len(before)-1]
	}
	return EqualFold(p.textOf(before[len(before)-1]), "progid")
}

// missedSemicolon returns the place of the token before the last one, which
// is taken for the next property.
func (p *parser) missedSemicolon(before []token) int {
	t, seen := before[0], 0
	for i := len(before) - 1; i >= 0 && seen < 2; i-- {
		if t = before[i]; t.kind != spaceToken {
			seen++
		}
	}
	if t.kind == wordToken {
		return t.end
	}
	return t.start
}

func (p *parser) unknownWord(t token) {
	p.fail(t.start, "unexpected "+Quote(p.textOf(t))+`: a declaration is "name: value", and a rule needs a block`)
}

// dropComments stores the value of n without comments and trailing space, so
// "a /**/ b" becomes "a  b". The comment in "a/**/b" stays, as it parts two words.
func (p *parser) dropComments(n Node, tokens []token, keepsTrailingSpace bool) {
	if !slices.ContainsFunc(tokens, token.isComment) && len(trimSpaceRight(tokens)) == len(tokens) {
		return
	}
	var b strings.Builder
	for i, t := range tokens {
		last := i == len(tokens)-1
		if t.kind == commentToken && p.src[t.start+1] == '/' {
			n.data().flags |= hasLineComment
		}
		switch {
		case t.kind == spaceToken && last && !keepsTrailingSpace:
		case t.kind == commentToken && (i == 0 || last || tokens[i-1].kind == spaceToken ||
			tokens[i+1].kind == spaceToken || strings.HasSuffix(b.String(), ",")):
		default:
			b.WriteString(p.textOf(t))
		}
	}
	if b.String() != n.Value() {
		n.ownText().value = p.sheet.store(b.String())
	}
}

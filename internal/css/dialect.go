package css

import "strings"

// Dialect is a language that is parsed as a stylesheet.
type Dialect uint8

// The dialects. Statements of SCSS and Less are always read token by token, so
// that the scan of plain CSS knows nothing of them.
const (
	CSS Dialect = iota
	SCSS
	Less
)

// dialectStatement reads the comment or statement at i, and returns its end.
func (p *parser) dialectStatement(i int) int {
	p.slashesAreText = p.dialect == SCSS && IsCustom(p.src[i:])
	if p.dialect == Less && p.inLessCall() {
		return p.lessCallRest(i)
	}
	kind, end := p.dialectToken(i)
	if kind == commentToken {
		return p.comment(i, end)
	}
	st := statement{start: i, colon: -1}
	p.scanTokens(&st)
	next := 0
	switch {
	case p.dialect == Less && p.openLessArgument(&st):
	case p.src[i] == '@' && kind == opaqueToken:
		next = p.dialectAtRule(&st, end)
	case p.dialect == SCSS:
		p.scssStatement(&st)
	default:
		p.lessStatement(&st)
	}
	n := p.newest()
	if p.dialect == SCSS && n.Parent().HoldsProperties() {
		n.Freeze()
	}
	return max(next, p.loose)
}

// scanTokens is [scanner.scan] for a dialect.
func (p *parser) scanTokens(st *statement) {
	custom := IsCustom(p.src[st.start:])
	p.closers = p.closers[:0]
	for st.end = st.start; st.end < len(p.src); {
		kind, end := p.dialectToken(st.end)
		st.hasCall = st.hasCall || p.src[st.end] == '('
		switch outside := len(p.closers) == 0; {
		case kind == '(':
			p.open(st, st.end, ')')
		case kind == '[':
			p.open(st, st.end, ']')
		case kind == '{' && custom && st.colon >= 0:
			p.open(st, st.end, '}')
		case outside && (kind == ';' || kind == '{' || kind == '}'):
			return
		case kind == ':':
			if st.colons++; outside && st.colon < 0 {
				st.colon = st.end
			}
		default:
			p.close(kind)
		}
		st.end = end
	}
	if len(p.closers) > 0 {
		p.unclosedBracket(st)
	}
}

func (p *parser) dialectAtRule(st *statement, nameEnd int) int {
	for p.opensInterpolation(nameEnd) {
		nameEnd = p.atWordEnd(p.interpolationEnd(nameEnd))
	}
	p.checkAtName(st.start, nameEnd)
	end := p.slowAtRule(st, nameEnd)
	if n := p.newest(); p.dialect == Less && n.isLessVariable() {
		n.Freeze()
	}
	return end
}

// plainStatement adds a rule or a declaration that reads as it would in CSS.
func (p *parser) plainStatement(st *statement) {
	switch {
	case p.byteAt(st.end) == '{':
		p.slowRule(st, hasColon)
	case st.colon < 0:
		p.unknownWord(p.tokenize(st, st.start)[0])
	default:
		p.slowDecl(st, IsCustom(p.src[st.start:]))
	}
}

func (p *parser) newest() Node { return p.sheet.At(p.sheet.Len() - 1) }

func (p *parser) dialectToken(i int) (kind byte, end int) {
	src := p.src
	switch c := src[i]; {
	case p.opensLineComment(i):
		return commentToken, lineEnd(src, i)
	case p.opensInterpolation(i):
		return wordToken, p.interpolationEnd(i)
	case c == '@':
		return opaqueToken, p.atWordEnd(i + 1)
	case c == '(' && p.opensRawURL(i):
		return opaqueToken, p.rawURLEnd(i)
	case c == '(':
		return c, i + 1
	case p.dialect == SCSS && (c == '"' || c == '\''):
		return opaqueToken, p.scssTextEnd(i)
	case p.dialect == Less && c == '`':
		return opaqueToken, p.stringEnd(i)
	case c == '#' || c == '!' || classes[c]&endsWord == 0 && !p.opensComment(i):
		return wordToken, p.wordEnd(i + 1)
	}
	return p.plainToken(i)
}

func (p *parser) wordEnd(i int) int {
	for ; i < len(p.src) && classes[p.src[i]]&endsWord == 0; i++ {
		if p.src[i] == '`' || p.opensComment(i) || p.opensLineComment(i) || p.opensInterpolation(i) {
			break
		}
	}
	return i
}

func (p *parser) atWordEnd(i int) int {
	for i < len(p.src) && classes[p.src[i]]&endsAtWord == 0 && p.src[i] != '`' && !p.opensInterpolation(i) {
		i++
	}
	return i
}

func (p *parser) opensLineComment(i int) bool {
	return strings.HasPrefix(p.src[i:], "//") && !p.slashesAreText
}

// lineEnd returns the offset of the first line break from i on.
func lineEnd(s string, i int) int {
	if n := strings.IndexAny(s[i:], "\n\r\f"); n >= 0 {
		return i + n
	}
	return len(s)
}

// lineBreakAt returns the line break at i, or a new one.
func lineBreakAt(s string, i int) string {
	if strings.HasPrefix(s[i:], "\r\n") {
		return "\r\n"
	}
	return "\n"
}

const unclosedInterpolation = `unclosed interpolation: add the "}"`

func (p *parser) opensInterpolation(i int) bool {
	if p.dialect == SCSS {
		return strings.HasPrefix(p.src[i:], "#{")
	}
	return strings.HasPrefix(p.src[i:], "@{") || strings.HasPrefix(p.src[i:], "${")
}

// interpolationEnd returns the end of the "#{…}" or "@{name}" at start. In Less the
// name may be interpolated in turn.
func (p *parser) interpolationEnd(start int) int {
	if p.dialect == SCSS {
		return p.scssTextEnd(start)
	}
	for i, depth := start, 0; i < len(p.src) && (IsNameByte(p.src[i]) || strings.IndexByte("@${}", p.src[i]) >= 0); i++ {
		switch p.src[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	p.fail(start, unclosedInterpolation)
	return 0
}

// opensRawURL reports whether the bracket at i holds an address with no quotes,
// in which "//" starts no comment.
func (p *parser) opensRawURL(i int) bool {
	if !HasSuffixFold(p.src[:i], "url") && !HasSuffixFold(p.src[:i], "url-prefix") {
		return false
	}
	next := p.byteAt(skipSpace(p.src, i+1))
	return next != '"' && next != '\'' && next != '$'
}

// rawURLEnd counts brackets, since the address may be the call of a function.
func (p *parser) rawURLEnd(start int) int {
	for i, depth := start, 0; i < len(p.src); i++ {
		switch c := p.src[i]; {
		case p.opensInterpolation(i):
			i = p.interpolationEnd(i) - 1
		case c == '\\':
			i++
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	p.fail(start, unclosedURL)
	return 0
}

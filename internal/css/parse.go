package css

import (
	"cmp"
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
)

// Parse reads a stylesheet. The sheet refers to src, which must not change
// until [Sheet.Release], and never writes to it.
func Parse(src []byte) (*Sheet, *diag.Message) { return ParseDialect(src, CSS) }

// ParseDialect is [Parse] for the source of a preprocessor.
func ParseDialect(src []byte, dialect Dialect) (*Sheet, *diag.Message) {
	return parseWith(src, dialect, new(Filter))
}

// ParseFiltered is a faster [Parse] for a caller that cares about few declarations.
// The tree looks the same, but [Sheet.At] lists only a part of the others.
func ParseFiltered(src []byte, filter *Filter) (*Sheet, *diag.Message) {
	return parseWith(src, CSS, filter)
}

func parseWith(src []byte, dialect Dialect, filter *Filter) (*Sheet, *diag.Message) {
	s := newSheet(src[:min(len(src), MaxSize+1)])
	s.dialect, s.scanner.filter = dialect, *filter
	err := CheckText(s.src)
	if err == nil {
		p := parser{scanner: s.scanner, sheet: s, dialect: dialect, block: rootID}
		if err = s.Edit(p.parse); err != nil {
			// A syntax error in a binary file would only mislead.
			err = cmp.Or(CheckBinary(s.src), err)
		}
	}
	if err != nil {
		s.Release()
		return nil, err
	}
	s.scanner.filter = Filter{}
	s.parsed = id(len(s.nodes))
	s.stops = append(s.stops, make(stops, s.parsed/64+1)...)
	return s, nil
}

// parser builds the tree. It cuts most statements up by offset, and
// slowpath.go reads the others token by token. With a filter, fold.go takes a
// shortcut to the same tree.
type parser struct {
	*scanner
	sheet   *Sheet
	dialect Dialect

	block id
	depth int
	// hidden counts the declarations in folded blocks.
	hidden int
	// loose is the start of the space and stray semicolons that no node owns yet.
	loose int
	// semicolon is whether the last statement ended in one.
	semicolon bool
	tokens    []token
	// slashesAreText is set in a statement where "//" starts no comment.
	slashesAreText bool
}

func (p *parser) parse() {
	p.checkCommas()
	src := p.src
	if strings.HasPrefix(src, bom) {
		p.loose = len(bom)
	}
	root := &p.sheet.nodes[rootID]
	root.name, root.nameEnd = int32(p.loose), int32(p.loose)
	for i := skipSpace(src, p.loose); i < len(src); i = skipSpace(src, i) {
		switch c := src[i]; {
		case c == '}':
			i = p.closeBlock(i)
		case c == ';':
			i = p.straySemicolon(i)
		case p.dialect != CSS:
			i = p.dialectStatement(i)
		case c == '@':
			i = p.atRule(i)
		case c == '/' && p.opensComment(i):
			i = p.comment(i, p.commentEnd(i))
		case p.filter.Matters != nil && p.fastStatements(i):
			i = p.loose
		default:
			i = p.ruleOrDecl(i)
		}
	}
	if p.block != rootID {
		p.fail(int(p.sheet.nodes[p.block].name), `unclosed block: add the "}"`)
	}
	p.checkCount()
	p.finishBlock(len(src))
}

// layout is where the pieces of a node's head start and end, after the start of
// its name. The compiler keeps no struct of more than four fields in registers.
type layout struct{ nameEnd, value, valueEnd, headEnd int }

// add appends a node to the open block. Its text runs up to end.
func (p *parser) add(kind Kind, f flags, name int, at layout, end int) Node {
	s := p.sheet
	if len(s.nodes) == cap(s.nodes) {
		p.checkCount()
		s.growNodes()
	}
	n := id(len(s.nodes))
	s.nodes = append(s.nodes, node{})
	d, parent := &s.nodes[n], &s.nodes[p.block]
	d.start, d.name, d.nameEnd = int32(p.loose), int32(name), int32(at.nameEnd)
	d.value, d.valueEnd, d.headEnd, d.end = int32(at.value), int32(at.valueEnd), int32(at.headEnd), int32(end)
	d.kind, d.flags, d.parent, d.prev = kind, f, p.block, parent.last
	d.nameLength = uint8(at.nameEnd - name)
	if parent.last == 0 {
		parent.first = n
	} else {
		s.nodes[parent.last].next = n
	}
	parent.last, p.loose = n, end
	return Node{s, n}
}

// addStatement is add for a node whose head is followed by what ends it.
func (p *parser) addStatement(kind Kind, f flags, name int, at layout) Node {
	p.checkLength(name, at.headEnd)
	next := p.byteAt(at.headEnd)
	p.semicolon = next == ';'
	if next != ';' && next != '{' {
		return p.add(kind, f, name, at, at.headEnd)
	}
	if next == ';' {
		return p.add(kind, f, name, at, at.headEnd+1)
	}
	if p.depth++; p.depth > MaxDepth {
		p.fail(name, "this block is past the limit on nesting depth, 1000 levels")
	}
	n := p.add(kind, f|hasBlock, name, at, at.headEnd+1)
	p.block = n.id
	return n
}

func (p *parser) closeBlock(i int) int {
	if p.block == rootID {
		p.fail(i, `unexpected "}": no block is open`)
	}
	p.finishBlock(i + 1)
	p.block = p.sheet.nodes[p.block].parent
	p.depth--
	return i + 1
}

func (p *parser) finishBlock(end int) {
	d := &p.sheet.nodes[p.block]
	if p.semicolon {
		d.flags |= endsInSemicolon
	}
	d.footer, p.semicolon = int32(p.loose), false
	p.extendFooter(d, end)
}

func (p *parser) extendFooter(d *node, end int) {
	d.end, p.loose = int32(end), end
	if d.text != 0 {
		p.sheet.texts.at(d.text).footer = span{d.footer, d.end}
	}
}

// straySemicolon gives the first semicolon of "a {};; b {}" to the rule before it,
// or in a dialect to any block. The second is part of the space before "b".
func (p *parser) straySemicolon(i int) int {
	nodes := p.sheet.nodes
	last := &nodes[nodes[p.block].last]
	if (last.kind == Rule || p.dialect != CSS && last.flags&hasBlock != 0) && p.src[last.end-1] == '}' {
		p.extendFooter(last, i+1)
	}
	return i + 1
}

func (p *parser) comment(i, end int) int {
	n := p.add(Comment, 0, i, layout{i, i, end, end}, end)
	p.sheet.comments = append(p.sheet.comments, n.id)
	return end
}

func (p *parser) atRule(i int) int {
	nameEnd := skipTo(p.src, i+1, endsAtWord)
	p.checkAtName(i, nameEnd)
	st := statement{start: i, colon: -1, openUntil: p.openUntil}
	p.scan(&st, nameEnd, bracesInBrackets)
	if st.hasComment || st.end == len(p.src) {
		return p.slowAtRule(&st, nameEnd)
	}
	valueEnd := backOverSpace(p.src, max(nameEnd, st.escapeEnd), st.end)
	p.addStatement(AtRule, 0, i, layout{nameEnd, min(skipSpace(p.src, nameEnd), valueEnd), valueEnd, st.end})
	return p.loose
}

func (p *parser) checkAtName(start, end int) {
	if end == start+1 {
		p.fail(start, `at-rule without a name: write the name straight after "@"`)
	}
}

func (p *parser) unclosedBracket(st *statement) {
	p.fail(st.bracket, "unclosed bracket: add the "+Quote(string(p.closers[0])))
}

func (p *parser) ruleOrDecl(i int) int {
	mode := bracesNever
	if IsCustom(p.src[i:]) {
		mode = bracesAfterColon
	}
	st := statement{start: i, colon: -1, openUntil: p.openUntil}
	p.scan(&st, i, mode)
	switch {
	case len(p.closers) > 0:
		p.unclosedBracket(&st)
	case p.byteAt(st.end) == '{':
		p.rule(&st)
	case st.colon < 0:
		p.unknownWord(p.tokenize(&st, i)[0])
	case st.colon != skipTo(p.src, i, structural|space) || !p.plainDecl(&st, mode == bracesAfterColon):
		p.slowDecl(&st, mode == bracesAfterColon)
	}
	return p.loose
}

func (p *parser) rule(st *statement) {
	var f flags
	if st.colons > 0 || st.hasCall {
		f = hasColon
	}
	if st.hasComment {
		p.slowRule(st, f)
		return
	}
	i := st.start
	p.addStatement(Rule, f, i, layout{i, i, backOverSpace(p.src, max(i, st.escapeEnd), st.end), st.end})
}

// plainDecl adds a declaration whose name is one word that touches its colon,
// if nothing else about it is unusual.
func (p *parser) plainDecl(st *statement, custom bool) bool {
	src := p.src
	if c := src[st.start]; st.hasComment || st.colons > 1 && !custom || c == ':' || c == '*' || c == '_' {
		return false
	}
	at := layout{nameEnd: st.colon, value: skipSpace(src, st.colon+1), headEnd: st.end}
	floor := max(at.value, st.escapeEnd)
	at.valueEnd = backOverSpace(src, floor, st.end)
	if !custom && p.byteAt(st.end) != ';' {
		at.headEnd = at.valueEnd
	}
	if st.bang > 0 {
		if !EqualFold(src[st.bang:at.valueEnd], "!important") {
			return false
		}
		at.valueEnd = backOverSpace(src, floor, st.bang)
	} else if at.valueEnd != at.headEnd {
		return false
	}
	if at.valueEnd == at.value {
		return false
	}
	p.addStatement(Decl, st.callFlag(), st.start, at)
	return true
}

func (st *statement) callFlag() flags {
	if st.hasCall {
		return hasCall
	}
	return 0
}

package cssgen

import "strings"

// node is a declaration, a comment, or a rule or at-rule with or without a block.
type node struct {
	kind nodeKind
	// name is a property, or else all the text before the block.
	name, value string
	children    []node
	// pad is the extra indent that lines a name up with its prefixed copies.
	pad int
}

type nodeKind uint8

const (
	declarationNode nodeKind = iota
	commentNode
	statementNode
	blockNode
)

func decl(name, value string) node { return node{name: name, value: value} }

func comment(text string) node { return node{kind: commentNode, name: text} }

func block(head string, children ...node) node {
	return node{kind: blockNode, name: head, children: children}
}

// layout is one author's habits with white space.
type layout struct {
	// inner stands between the nodes of a block, and outer between those of
	// the file.
	inner, outer         string
	indent, colon, brace string
	lastSemicolon        bool
}

func (g *generator) layout() layout {
	l := pick(g,
		layout{inner: "\n", outer: "\n\n", indent: "  ", colon: ": ", brace: " "},
		layout{inner: "\n", outer: "\n", indent: "    ", colon: ": ", brace: " "},
		layout{inner: "\n", outer: "\n\n", indent: "\t", colon: ": ", brace: " "},
		layout{inner: "\n", outer: "\n", indent: pick(g, "", " "), colon: pick(g, ":", " : "), brace: "\n"},
		layout{inner: " ", outer: pick(g, "\n", " "), colon: ": ", brace: " "},
		layout{outer: pick(g, "", "\n"), colon: ":"},
	)
	l.lastSemicolon = g.chance(60)
	return l
}

type printer struct {
	*generator
	strings.Builder
	// untidy is the chance, in percent, of each departure from the layout.
	untidy int
}

func (g *generator) print(sheet []node) string {
	p := printer{generator: g, untidy: pick(g, 0, 0, 0, 4, 15)}
	if g.chance(2) {
		p.WriteString("\uFEFF")
	}
	if g.chance(8) {
		p.WriteString(pick(g, "\n", "  ", "\n\n\t"))
	}
	l := g.layout()
	for i, n := range sheet {
		if i > 0 {
			p.WriteString(l.outer)
		}
		p.node(n, l, 0, true)
	}
	p.WriteString(pick(g, "", "\n", "\n"))
	if g.chance(10) {
		return strings.ReplaceAll(p.String(), "\n", "\r\n")
	}
	return p.String()
}

func (p *printer) node(n node, l layout, depth int, semicolon bool) {
	if p.chance(p.untidy) {
		l = p.layout()
	}
	p.WriteString(n.name)
	switch n.kind {
	case commentNode:
		return
	case blockNode:
		p.block(n.children, l, depth)
		semicolon = false
	case declarationNode:
		if p.chance(p.untidy / 2) {
			p.WriteString(pick(p.generator, " ", "/**/", " /* why */ "))
		}
		p.WriteString(l.colon + n.value)
	}
	if semicolon {
		p.WriteByte(';')
	}
	if p.chance(p.untidy / 2) {
		p.WriteString(pick(p.generator, ";", " ;"))
	}
}

func (p *printer) block(children []node, l layout, depth int) {
	p.WriteString(l.brace + "{")
	for i, child := range children {
		if p.chance(p.untidy) {
			p.WriteString(pick(p.generator, "\n", " ", "\n   "))
		}
		p.WriteString(l.inner + strings.Repeat(l.indent, depth+1))
		if l.inner == "\n" {
			p.WriteString(strings.Repeat(" ", child.pad))
		}
		p.node(child, l, depth+1, l.lastSemicolon || i < len(children)-1)
	}
	p.WriteString(l.inner + strings.Repeat(l.indent, depth) + "}")
}

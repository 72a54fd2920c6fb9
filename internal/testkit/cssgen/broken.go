package cssgen

import (
	"slices"
	"strings"
)

// brokenSheet returns a run of random tokens, or a stylesheet with a few typos.
func (g *generator) brokenSheet() string {
	if g.chance(35) {
		soup := g.expand(strings.Repeat("<token>", g.between(1, 14)))
		return pick(g, soup, "a{"+soup+"}", "a {\n  user-select: "+soup+";\n}", "@a "+soup+"{}")
	}
	text := []rune(g.print(g.simpleRules(0)))
	for range g.between(1, 3) {
		start := g.rand.IntN(len(text) + 1)
		end := min(len(text), start+pick(g, 0, 0, 1, 1, 4))
		text = slices.Replace(text, start, end, []rune(g.expand(pick(g, "", "<token>", "<token>")))...)
	}
	if g.chance(8) {
		text = text[:g.rand.IntN(len(text)+1)]
	}
	return string(text)
}

func (g *generator) simpleRules(depth int) []node {
	var nodes []node
	for range g.between(1, 3) {
		switch {
		case g.chance(10):
			nodes = append(nodes, comment(g.expand("<note>")))
		case g.chance(5):
			nodes = append(nodes, node{kind: statementNode, name: "@import url(a.css)"})
		case depth == 0 || depth < maxDepth && g.chance(15):
			head := pick(g, "<plain-selector>", "<plain-selector>", "<plain-selector>", "@media (a: b)", "@keyframes k")
			nodes = append(nodes, block(g.expand(head), g.simpleRules(depth+1)...))
		default:
			name, value, _ := strings.Cut(g.expand("<simple-declaration>"), ":")
			nodes = append(nodes, g.decorate(decl(name, strings.TrimSpace(value))))
		}
	}
	return nodes
}

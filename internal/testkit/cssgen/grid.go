package cssgen

import (
	"slices"
	"strings"
)

var areaNames = []string{"head", "nav", "main", "foot"}

// gridSheet nests no at-rule in another, where Autoprefixer would lose the
// outer condition.
func (g *generator) gridSheet() []node {
	var nodes []node
	if g.chance(10) {
		nodes = append(nodes, comment(g.expand("<grid-control>")))
	}
	for range g.between(1, 6) {
		nodes = append(nodes, g.comments()...)
		switch {
		case g.chance(25):
			nodes = append(nodes, block(g.expand("@media <grid-media>"), g.gridRules()...))
		case g.chance(6):
			nodes = append(nodes, block(g.expand("@supports <grid-supports>"), g.gridRules()...))
		default:
			nodes = append(nodes, g.gridRules()...)
		}
	}
	return nodes
}

func (g *generator) gridRules() []node {
	var nodes []node
	for range pick(g, 1, 1, 2, 3) {
		rule := pick(g, g.container, g.item)()
		if g.chance(4) {
			rule.children = slices.Insert(rule.children, g.between(0, len(rule.children)), pick(g, g.container, g.item)())
		}
		nodes = append(nodes, rule)
	}
	return nodes
}

func (g *generator) container() node {
	return g.gridRule(g.expand("<container>"), g.containerBody(), "grid")
}

func (g *generator) containerBody() []node {
	var body []node
	maybe := func(percent int, name, value string) {
		if g.chance(percent) {
			body = append(body, decl(name, g.expand(value)))
		}
	}
	maybe(70, "display", pick(g, "grid", "grid", "inline-grid"))
	maybe(30, pick(g, "grid-gap", "grid-gap", "gap"), pick(g, "<gap>", "<gap> <gap>"))
	maybe(15, pick(g, "grid-row-gap", "grid-column-gap", "row-gap", "column-gap"), "<gap>")
	switch g.rand.IntN(7) {
	case 0, 1, 2:
		maybe(100, "grid-template-areas", g.areas(""))
		maybe(70, "grid-template-columns", "<tracks>")
		maybe(35, "grid-template-rows", "<tracks>")
	case 3, 4:
		rows := g.areas(pick(g, "", " <track>", " <track>", " auto [end]"))
		maybe(100, "grid-template", rows+pick(g, "", " / <tracks>", " / <tracks>", " /\n<tracks>"))
	case 5:
		maybe(90, "grid-template-columns", "<tracks>")
		maybe(85, "grid-template-rows", "<tracks>")
		maybe(30, "grid-auto-flow", pick(g, "row", "column", "column dense"))
	}
	return body
}

// areas returns the strings of a template, each followed by rowSize.
func (g *generator) areas(rowSize string) string {
	cells := make([][]string, g.between(1, 3))
	width := g.between(1, 3)
	for y := range cells {
		for x := range width {
			name := pick(g, areaNames...)
			switch {
			case x > 0 && g.chance(25):
				name = cells[y][x-1]
			case y > 0 && g.chance(25):
				name = cells[y-1][x]
			case g.chance(10):
				name = pick(g, ".", "...")
			}
			cells[y] = append(cells[y], name)
		}
	}
	quote, space := pick(g, `"`, `"`, `'`), pick(g, " ", " ", "   ")
	var rows []string
	for _, row := range cells {
		rows = append(rows, quote+strings.Join(row, space)+quote+rowSize)
	}
	return strings.Join(rows, pick(g, " ", "\n    "))
}

func (g *generator) item() node {
	area := pick(g, areaNames...)
	selector := g.expand("<scope>") + "." + area
	if g.chance(15) {
		selector += pick(g, ", .other", ".open", "-2", ":hover")
	}
	var body []node
	switch {
	case g.chance(70):
		body = append(body, decl("grid-area", area))
	case g.chance(30):
		axis := pick(g, "grid-row", "grid-column")
		body = append(body, decl(axis+"-start", g.expand("<line>")), decl(axis+"-end", pick(g, "4", "6", "span 2")))
	default:
		body = append(body, g.declaration(g.family("cell")))
	}
	if g.chance(12) {
		body = append(body, g.containerBody()...)
	}
	return g.gridRule(selector, body, "cell")
}

// gridRule adds more of the family to body, and disturbs its order.
func (g *generator) gridRule(selector string, body []node, family string) node {
	for g.chance(20) {
		body = append(body, g.declaration(g.family(pick(g, family, family, family, "plain", "flexbox"))))
	}
	if g.chance(30) {
		g.rand.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	}
	rule := block(selector)
	for _, d := range body {
		if g.chance(30) {
			d = g.decorate(d)
		}
		rule.children = slices.Concat(rule.children, g.comments(), g.withOldDeclarations(d))
	}
	return rule
}

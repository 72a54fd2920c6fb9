package cssgen

import (
	"regexp"
	"slices"
	"strings"
)

// maxDepth keeps stylesheets small, as copies of nested rules multiply.
const maxDepth = 3

var (
	prefixableValue = regexp.MustCompile(`\b((repeating-)?(linear|radial)-gradient|calc|image-set|cross-fade|element|` +
		`(max|min|fit)-content|sticky|grab|grabbing|zoom-in|zoom-out|isolate|plaintext)\b`)
	pseudoName = regexp.MustCompile(`::?[a-z-]+`)
)

func (g *generator) mixedSheet() []node {
	return g.rules(g.between(1, 4), 0)
}

// comments usually returns nothing.
func (g *generator) comments() []node {
	if g.chance(93) {
		return nil
	}
	return append([]node{comment(g.expand(pick(g, "<note>", "<control>")))}, g.comments()...)
}

func (g *generator) rules(count, depth int) []node {
	var nodes []node
	for range count {
		nodes = append(nodes, g.comments()...)
		if depth < maxDepth && g.chance(30) {
			nodes = append(nodes, g.atRule(depth, func() []node { return g.rules(g.between(1, 2), depth+1) })...)
		} else {
			nodes = append(nodes, g.rule("<selector>", depth)...)
		}
	}
	return append(nodes, g.comments()...)
}

// rule returns a rule, perhaps after prefixed copies of it.
func (g *generator) rule(phrase string, depth int) []node {
	rule := block(g.expand(phrase), g.body(depth)...)
	var nodes []node
	for g.chance(g.stale * 3 / 2) {
		if old := g.oldSelector(rule.name); old != rule.name {
			nodes = append(append(nodes, block(old, rule.children...)), g.comments()...)
		}
	}
	if len(nodes) > 0 && g.chance(10) {
		return nodes
	}
	return append(nodes, rule)
}

// oldSelector gives one pseudo-class or pseudo-element a vendor's spelling.
func (g *generator) oldSelector(selector string) string {
	for _, name := range pseudoName.FindAllString(selector, -1) {
		if spellings := g.phrases["<old-"+name+">"]; spellings != nil {
			return strings.ReplaceAll(selector, name, pick(g, spellings...))
		}
	}
	return selector
}

func (g *generator) atRule(depth int, content func() []node) []node {
	switch g.rand.IntN(11) {
	case 0, 1, 2:
		return []node{block(g.expand("@media <media>"), content()...)}
	case 3, 4, 5:
		return []node{block(g.expand("@supports <supports>"), content()...)}
	case 6:
		return []node{block(g.expand("@<group-rule>"), content()...)}
	case 7:
		if g.chance(40) {
			return []node{{kind: statementNode, name: g.expand("@<statement>")}}
		}
		return g.withOldAtRules(block(g.expand("@<descriptor-rule>"), g.declarations(g.between(1, 2))...))
	default:
		return g.withOldAtRules(g.keyframes(depth))
	}
}

func (g *generator) keyframes(depth int) node {
	rule := block(g.expand("@keyframes <keyframes-name>"))
	for range g.between(1, maxDepth+1-depth) {
		body := g.declarations(g.between(0, 1))
		body = append(body, g.withOldDeclarations(g.declaration(g.family("motion")))...)
		rule.children = append(rule.children, block(g.expand("<keyframe>"), body...))
	}
	return rule
}

func (g *generator) withOldAtRules(rule node) []node {
	nodes := []node{rule}
	for g.chance(g.stale) {
		old := block(g.expand("@<vendor>")+rule.name[1:], rule.children...)
		nodes = slices.Insert(nodes, pick(g, 0, 0, len(nodes)), old)
	}
	return nodes
}

// body returns the content of a rule, now and then with rules nested in it.
func (g *generator) body(depth int) []node {
	nodes := g.declarations(pick(g, 0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 6))
	if depth < maxDepth && g.chance(7) {
		nodes = append(nodes, g.rule("<nested-selector>", depth+1)...)
		nodes = append(nodes, g.declarations(g.between(0, 1))...)
	}
	if depth < maxDepth && g.chance(4) {
		nodes = append(g.atRule(depth, func() []node { return g.body(depth + 1) }), nodes...)
	}
	return nodes
}

// declarations draws mostly on one family, since hacks read their siblings.
func (g *generator) declarations(count int) []node {
	var nodes []node
	theme := pick(g, g.families...)
	for range count {
		if g.chance(30) {
			theme = pick(g, g.families...)
		}
		d := g.declaration(theme)
		nodes = append(nodes, g.comments()...)
		nodes = append(nodes, g.withOldDeclarations(g.decorate(d))...)
		if g.chance(4) {
			nodes = append(nodes, pick(g, d, g.redeclare(theme, d.name)))
		}
	}
	return nodes
}

func (g *generator) declaration(f family) node {
	return g.assign(pick(g, f.properties...))
}

func (g *generator) redeclare(f family, name string) node {
	return g.assign(f.properties[slices.IndexFunc(f.properties, func(p property) bool { return p.name == name })])
}

func (g *generator) assign(p property) node {
	if g.chance(4) {
		return decl(p.name, g.expand("<wide>"))
	}
	return decl(p.name, g.expand(pick(g, p.values...)))
}

// decorate now and then adds a comment, a priority or an old IE hack.
func (g *generator) decorate(d node) node {
	if g.chance(5) {
		d.value = pick(g, d.value+" /* why */", "/* why */ "+d.value, d.value+"/**/",
			strings.Replace(d.value, ", ", ", /* why */ ", 1), d.value+" ")
	}
	if g.chance(6) {
		d.value += g.expand("<important>")
	}
	if g.chance(2) && d.name[0] != '-' {
		d.name = pick(g, "*", "_") + d.name
	}
	return d
}

// withOldDeclarations returns d among prefixed forms of it, mostly after them
// as a prefixer would leave it.
func (g *generator) withOldDeclarations(d node) []node {
	if d.name[0] < 'a' || !g.chance(g.stale) {
		return []node{d}
	}
	var nodes []node
	for range g.between(1, 3) {
		nodes = append(nodes, g.oldDeclaration(d))
	}
	if g.chance(90) {
		nodes = slices.Insert(nodes, pick(g, len(nodes), len(nodes), len(nodes), len(nodes)-1, 0), d)
	}
	if g.chance(50) {
		cascade(nodes, d.name)
	}
	return slices.Insert(nodes, g.rand.IntN(len(nodes)), g.comments()...)
}

func (g *generator) oldDeclaration(d node) node {
	if spellings := g.phrases["<old-"+d.name+">"]; spellings != nil && g.chance(60) {
		name, value, _ := strings.Cut(g.expand(pick(g, spellings...)), ": ")
		return decl(name, value)
	}
	vendor := g.expand("<vendor>")
	value := prefixableValue.ReplaceAllString(d.value, vendor+"$0")
	if value != d.value && g.chance(70) {
		return decl(d.name, value)
	}
	return decl(vendor+d.name, pick(g, d.value, value))
}

// cascade lines up the ends of the names that end in name.
func cascade(nodes []node, name string) {
	longest := 0
	for _, n := range nodes {
		if strings.HasSuffix(n.name, name) {
			longest = max(longest, len(n.name))
		}
	}
	for i, n := range nodes {
		if strings.HasSuffix(n.name, name) {
			nodes[i].pad = longest - len(n.name)
		}
	}
}

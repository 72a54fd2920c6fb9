package cssgen

import (
	_ "embed"
	"math/rand/v2"
	"strings"
	"sync"
)

//go:embed grammar.txt
var grammarText string

// grammar is the content of grammar.txt, which describes its own format.
type grammar struct {
	phrases  map[string][]string
	families []family
}

// family holds properties that affect each other's prefixes.
type family struct {
	name       string
	properties []property
}

type property struct {
	name   string
	values []string
}

var loadGrammar = sync.OnceValue(func() *grammar {
	g := &grammar{phrases: map[string][]string{"<space>": {" "}}}
	for line := range strings.SplitSeq(grammarText, "\n") {
		switch {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			g.families = append(g.families, family{name: strings.Trim(line, "[]")})
		default:
			g.define(line)
		}
	}
	return g
})

func (g *grammar) define(line string) {
	names, rest, _ := strings.Cut(line, ": ")
	alternatives := strings.Split(strings.NewReplacer("~", "", `\n`, "\n").Replace(rest), " | ")
	for name := range strings.FieldsSeq(names) {
		if name[0] == '<' {
			g.phrases[name] = alternatives
			continue
		}
		last := &g.families[len(g.families)-1]
		last.properties = append(last.properties, property{name, alternatives})
	}
}

// generator makes every random choice.
type generator struct {
	*grammar
	rand *rand.Rand
	// stale is the chance, in percent, that a node gets prefixed neighbours.
	stale int
}

func newGenerator(seed, stream uint64) *generator {
	return &generator{grammar: loadGrammar(), rand: rand.New(rand.NewPCG(seed, stream))}
}

func (g *generator) chance(percent int) bool { return g.rand.IntN(100) < percent }

func (g *generator) between(low, high int) int { return low + g.rand.IntN(high-low+1) }

func pick[T any](g *generator, choices ...T) T { return choices[g.rand.IntN(len(choices))] }

// expand replaces each <phrase> in text by one of its alternatives.
func (g *generator) expand(text string) string {
	before, rest, found := strings.Cut(text, "<")
	if !found {
		return text
	}
	name, after, _ := strings.Cut(rest, ">")
	if name == "declaration" {
		d := g.declaration(pick(g, g.families...))
		return before + d.name + ": " + d.value + g.expand(after)
	}
	return before + g.expand(pick(g, g.phrases["<"+name+">"]...)) + g.expand(after)
}

func (g *generator) family(name string) family {
	for _, f := range g.families {
		if f.name == name {
			return f
		}
	}
	panic("cssgen: grammar.txt has no family " + name)
}

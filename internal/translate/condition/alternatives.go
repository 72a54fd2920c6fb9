package condition

import "github.com/goprefix/goprefix/internal/css"

// Test is a declaration that a condition tests.
type Test struct{ Name, Value string }

// Groups returns the tests of an @supports condition. Those in one group are
// alternatives: "(a) or (b)", or "(not (a)) and (not (b))".
func Groups(text string) [][]Test {
	r := rewriter{text: text, masked: css.Mask(text)}
	terms, err := r.parse(0)
	if err != nil {
		return nil
	}
	var g grouper
	g.close(g.read(term{inside: r.flatten(terms, text), bracketed: true}))
	return g.groups
}

type grouper struct{ groups [][]Test }

// alternatives are tests of which any is enough, or under "not", too much.
type alternatives struct {
	tests   []Test
	negated bool
}

func (g *grouper) close(a alternatives) {
	if len(a.tests) > 0 {
		g.groups = append(g.groups, a.tests)
	}
}

// read returns the group that t may share with its neighbours, and closes the others.
func (g *grouper) read(t term) alternatives {
	if name, value, ok := t.declaration(); ok {
		return alternatives{tests: []Test{{name, value}}}
	}
	var parts []alternatives
	var joined alternatives
	negated := false
	for _, inner := range t.inside {
		if inner.bracketed {
			part := g.read(inner)
			part.negated = part.negated != negated
			parts = append(parts, part)
		}
		negated, joined.negated = inner.says("not"), joined.negated || inner.says("and")
	}
	if len(parts) == 1 {
		return parts[0]
	}
	for _, part := range parts {
		if part.negated == joined.negated {
			joined.tests = append(joined.tests, part.tests...)
		} else {
			g.close(part)
		}
	}
	return joined
}

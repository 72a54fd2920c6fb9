// Package condition rewrites the conditions of @supports and @media.
package condition

import (
	"errors"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// ErrTooDeep says that a condition nests more than [css.MaxDepth] brackets.
var ErrTooDeep = errors.New("this condition is past the limit on nesting depth, 1000 levels")

// Prefixer is what [Supports] needs to know about declarations.
type Prefixer interface {
	// Alternatives returns the prefixed copies of a declaration and then the
	// declaration itself, each as "name: value".
	Alternatives(name, value string) []string
	// IsCopy reports whether a declaration is a prefixed copy. Tested reports
	// whether the condition tests a property.
	IsCopy(name, value string, tested func(property string) bool) bool
}

// Supports rewrites a condition so that each declaration in it is one of a
// group of alternatives, with the prefixes that are wanted and no others.
func Supports(text string, p Prefixer) (string, error) {
	r := rewriter{text: text, masked: css.Mask(text), prefixer: p}
	terms, err := r.parse(0)
	if err != nil || r.unclosed {
		return text, err
	}
	var out strings.Builder
	// Spare brackets go first too, or they would hide a copy until the next run.
	write(&out, unwrap(r.expand(r.prune(unwrap(r.flatten(terms, text))))))
	return out.String(), nil
}

// term is a stretch of text, or a pair of brackets and the terms in it.
type term struct {
	// text is the stretch, or the source between the brackets.
	text      string
	inside    []term
	bracketed bool
	// settled marks a group that already is what it would be rewritten to.
	settled bool
}

func test(declaration string) term {
	return term{inside: []term{{text: declaration}}, bracketed: true}
}

// declaration splits the only thing that is between t's brackets.
func (t term) declaration() (name, value string, ok bool) {
	if len(t.inside) != 1 || t.inside[0].bracketed {
		return "", "", false
	}
	name, value, _ = strings.Cut(t.inside[0].text, ":")
	return css.TrimSpace(name), css.TrimSpace(value), true
}

func (t term) says(word string) bool { return !t.bracketed && css.ContainsFold(t.text, word) }

type rewriter struct {
	text, masked string
	prefixer     Prefixer

	at       int
	unclosed bool
	// properties holds the names that the condition tests, once they are needed.
	properties map[string]bool
}

func (r *rewriter) parse(depth int) ([]term, error) {
	if depth > css.MaxDepth {
		return nil, ErrTooDeep
	}
	var terms []term
	for {
		start := r.at
		for r.at < len(r.masked) && r.masked[r.at] != '(' && (r.masked[r.at] != ')' || depth == 0) {
			r.at++
		}
		if r.at > start {
			terms = append(terms, term{text: r.text[start:r.at]})
		}
		if r.at == len(r.masked) {
			r.unclosed = r.unclosed || depth > 0
			return terms, nil
		}
		if r.at++; r.masked[r.at-1] == ')' {
			return terms, nil
		}
		start = r.at
		inside, err := r.parse(depth + 1)
		if err != nil {
			return nil, err
		}
		terms = append(terms, term{text: r.text[start:max(start, r.at-1)], inside: inside, bracketed: true})
	}
}

// flatten makes plain text of the brackets in a value or a selector.
func (r *rewriter) flatten(terms []term, source string) []term {
	if len(terms) > 0 && !terms[0].bracketed {
		if first := css.Lower(css.TrimSpace(terms[0].text)); strings.Contains(first, ":") || first == "selector" || first == "not selector" {
			return []term{{text: source}}
		}
	}
	flat := terms[:0]
	for _, t := range terms {
		if last := len(flat) - 1; t.bracketed && last >= 0 && flat[last].endsInSelector() {
			flat[last].text += "(" + t.text + ")"
			continue
		}
		t.inside = r.flatten(t.inside, t.text)
		flat = append(flat, t)
	}
	return flat
}

func (t term) endsInSelector() bool {
	head, ok := strings.CutSuffix(css.Lower(css.TrimSpace(t.text)), "selector")
	return ok && !t.bracketed && (head == "" || css.IsSpace(head[len(head)-1]))
}

// prune drops each prefixed copy that is followed by "or".
func (r *rewriter) prune(terms []term) []term {
	kept := terms[:0]
	for i := 0; i < len(terms); i++ {
		t := terms[i]
		name, value, ok := t.declaration()
		negated := len(kept) > 0 && kept[len(kept)-1].says("not")
		if ok && !negated && i+1 < len(terms) && terms[i+1].says("or") && r.prefixer.IsCopy(name, value, r.tests) {
			i++
			continue
		}
		if t.settled = r.isSettled(t); !t.settled {
			t.inside = r.prune(t.inside)
		}
		kept = append(kept, t)
	}
	return kept
}

// isSettled reports whether t is the group that its last declaration expands
// to. Not every copy can be told for one, so it would otherwise grow each run.
func (r *rewriter) isSettled(t term) bool {
	if len(t.inside) < 3 {
		return false
	}
	group := r.alternatives(t.inside[len(t.inside)-1])
	return slices.EqualFunc(t.inside, group, func(a, b term) bool {
		if a.bracketed {
			return b.bracketed && a.text == b.inside[0].text
		}
		return a.text == b.text
	})
}

func (r *rewriter) tests(property string) bool {
	if r.properties == nil {
		r.properties = map[string]bool{}
		for word := range strings.FieldsFuncSeq(r.masked, func(c rune) bool { return c == '(' || c <= ' ' }) {
			if name, _, ok := strings.Cut(word, ":"); ok {
				r.properties[name] = true
			}
		}
	}
	return r.properties[property]
}

// alternatives returns what goes in t's brackets if its declaration has copies.
func (r *rewriter) alternatives(t term) []term {
	name, value, ok := t.declaration()
	if !ok {
		return nil
	}
	var group []term
	for _, declaration := range r.prefixer.Alternatives(name, value) {
		group = append(group, test(declaration), term{text: " or "})
	}
	if len(group) <= 2 {
		return nil
	}
	return group[:len(group)-1]
}

func (r *rewriter) expand(terms []term) []term {
	for i, t := range terms {
		if group := r.alternatives(t); group != nil {
			terms[i].inside = group
		} else if !t.settled {
			r.expand(t.inside)
		}
	}
	return terms
}

// unwrap drops brackets that hold only another pair.
func unwrap(terms []term) []term {
	for i := range terms {
		for len(terms[i].inside) == 1 && terms[i].inside[0].bracketed {
			terms[i] = terms[i].inside[0]
		}
		unwrap(terms[i].inside)
	}
	return terms
}

func write(out *strings.Builder, terms []term) {
	for _, t := range terms {
		if !t.bracketed {
			out.WriteString(t.text)
			continue
		}
		out.WriteByte('(')
		write(out, t.inside)
		out.WriteByte(')')
	}
}

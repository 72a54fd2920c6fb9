package css

import (
	"cmp"
	"strings"
)

// Effects finds what would make a copy of a node in SCSS or Less change the
// compiled CSS outside it, or differ from its original:
//
//   - An extend puts a prefixed selector in a list with others, and a browser
//     that does not know it drops them all.
//   - A counter counts twice, and random() gives another number.
//   - A mixin or function may do either.
type Effects struct {
	dialect Dialect
	// definitions holds the mixins and functions of the sheet, by [callee].
	definitions map[string][]Node
	verdicts    map[call]bool
	// lists holds what each() goes through in Less.
	lists map[string]bool
}

// call is a mixin or function, and whether it is called inside a rule. Elsewhere
// nothing can be extended.
type call struct {
	name   string
	inRule bool
}

// NewEffects reads the definitions of a sheet.
func NewEffects(s *Sheet) *Effects {
	e := &Effects{dialect: s.dialect, definitions: map[string][]Node{}, verdicts: map[call]bool{}, lists: map[string]bool{}}
	for i := range s.Len() {
		switch n := s.At(i); {
		case n.Is("@mixin"), s.dialect == Less && n.Kind() == Rule:
			name := callee(n.Value())
			e.definitions[name] = append(e.definitions[name], n)
		case n.Kind() == Verbatim && strings.HasPrefix(n.Value(), "each("):
			list, _, _ := strings.Cut(n.Value()[len("each("):], ",")
			e.lists[callee(list)] = true
		case n.Is("@function"):
			name := callee(n.Value()) + "("
			e.definitions[name] = append(e.definitions[name], n)
		}
	}
	return e
}

// callee returns the name that a call or a definition starts with.
func callee(text string) string {
	if end := strings.IndexAny(text, "(;!\n"); end >= 0 {
		text = text[:end]
	}
	// Sass reads "a_b" as "a-b".
	return strings.ReplaceAll(TrimSpace(text), "_", "-")
}

// Defines reports whether the sheet has a function of this name.
func (e *Effects) Defines(function string) bool { return e.definitions[callee(function)+"("] != nil }

// IsList reports whether each() goes through the declarations of a block, so that
// a copy of one would be one more item: "@sizes: { flex: 1 }; each(@sizes, …)".
func (e *Effects) IsList(block Node) bool {
	name, _, _ := strings.Cut(block.Name(), ":")
	return TrimSpace(block.Value()) == "each(" || len(e.lists) > 0 && block.Kind() != Verbatim && e.lists[callee(cmp.Or(name, block.Value()))]
}

// In returns the first statement, from n down, that has or may have an effect.
func (e *Effects) In(n Node) Node {
	if e.dialect == CSS {
		return Node{sheet: n.sheet}
	}
	inRule := n.Kind() == Rule
	if e.has(n, inRule) {
		return n
	}
	// A variable that the block reads and then sets is another one in the copy.
	read, set := map[string]bool{}, map[string]bool{}
	for under := range n.Descendants() {
		if under.Kind() == Comment {
			continue
		}
		for _, after := range strings.Split(under.Value(), "$")[1:] {
			name := "$" + after[:nameLength(after)]
			read[name] = !set[name]
		}
		name := under.Name()
		if e.has(under, inRule) || under.Kind() == Verbatim && read[name] || inRule && under.Is("@content") {
			return under
		}
		set[name] = set[name] || !strings.Contains(under.Value(), "!default")
	}
	return Node{sheet: n.sheet}
}

// has looks at one statement, and into what it calls.
func (e *Effects) has(n Node, inRule bool) bool {
	value := n.Value()
	switch {
	case n.Kind() == Comment:
		return false
	case n.Is("@extend"), strings.Contains(value, ":extend("):
		return true
	case n.Is("@import"):
		return inRule
	case n.Is("@include"), e.dialect == Less && n.Kind() == Verbatim && strings.IndexAny(value, ".#") == 0 && n.Name() == "":
		if e.inCall(call{callee(value), inRule}) {
			return true
		}
	case e.dialect == Less && n.Kind() == AtRule && strings.HasPrefix(value, "()"):
		return inRule // a detached ruleset, which is the caller's
	}
	for before := range strings.SplitAfterSeq(value, "(") {
		if name, ok := strings.CutSuffix(before, "("); ok {
			name = callee(name[len(name)-lastNameLength(name):])
			if name == "random" || name == "unique-id" || e.Defines(name) && e.inCall(call{name: name + "("}) {
				return true
			}
		}
	}
	return false
}

// inCall reports whether a mixin or function has an effect. A mixin of another
// file may extend.
func (e *Effects) inCall(c call) bool {
	verdict, known := e.verdicts[c]
	if known {
		return verdict
	}
	e.verdicts[c] = false // for a call of itself
	verdict = c.inRule && e.definitions[c.name] == nil
	for _, definition := range e.definitions[c.name] {
		for n := range definition.Descendants() {
			verdict = verdict || e.has(n, c.inRule) || n.Kind() == Verbatim && strings.Contains(n.Value(), "!global")
		}
	}
	e.verdicts[c] = verdict
	return verdict
}

func nameLength(text string) (n int) {
	for n < len(text) && IsNameByte(text[n]) {
		n++
	}
	return n
}

func lastNameLength(text string) (n int) {
	for n < len(text) && IsNameByte(text[len(text)-1-n]) {
		n++
	}
	return n
}

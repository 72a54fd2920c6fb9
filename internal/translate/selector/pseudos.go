package selector

import (
	"iter"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Pseudo is a pseudo-class or pseudo-element, and where it stands.
type Pseudo struct {
	// Name is in lower case, with its colons.
	Name   string
	Vendor prefix.Prefix
	Context
}

// Context says what the functions around a part of a selector do to it.
type Context struct {
	// Depth counts those functions.
	Depth int
	// Forgiven is whether one, such as ":is()", skips what it cannot read.
	Forgiven bool
	// Negated is whether one, such as ":not()", may match more if the part
	// matches less. NegatedList is whether it holds one that forgives.
	Negated, NegatedList bool
}

// IsAlwaysValid reports whether every current engine keeps a rule with p. The
// standard has them all accept any "::-webkit-" element.
func (p Pseudo) IsAlwaysValid() bool {
	return strings.HasPrefix(p.Name, "::-webkit-") || p.Name == ":-webkit-autofill"
}

func (c Context) inside(function string) Context {
	c.Depth++
	switch function {
	case ":is", ":where":
		c.Forgiven, c.NegatedList = true, c.Negated
	case ":not", ":nth-child", ":nth-last-child":
		c.Negated = true
	}
	return c
}

// Pseudos yields the pseudos of the list, in order.
func (t Text) Pseudos() iter.Seq[Pseudo] {
	return func(yield func(Pseudo) bool) {
		t.scan(func(name string, c Context) bool {
			return name == "&" || yield(Pseudo{name, prefix.Of(strings.TrimLeft(name, ":")), c})
		})
	}
}

// NegatesParent reports whether the list has "&" in a function such as ":not()".
func (t Text) NegatesParent() (found bool) {
	t.scan(func(name string, c Context) bool {
		found = name == "&" && c.Negated
		return !found
	})
	return found
}

// scan visits each pseudo and each "&", until visit returns false.
func (t Text) scan(visit func(name string, c Context) bool) {
	outer := make([]Context, 0, 8)
	var here Context
	name := ""
	for i := 0; i < len(t.masked); i++ {
		switch t.masked[i] {
		case '(':
			outer, here = append(outer, here), here.inside(name)
		case ')':
			if last := len(outer) - 1; last >= 0 {
				outer, here = outer[:last], outer[last]
			}
		case ':', '&':
			start := i
			for t.masked[start] == ':' && i+1 < len(t.masked) && (css.IsNameByte(t.masked[i+1]) || i == start && t.masked[i+1] == ':') {
				i++
			}
			if name = t.masked[start : i+1]; !visit(name, here) {
				return
			}
		}
	}
}

// WithoutStates yields the [Canonical] selectors that one narrows with classes,
// attributes or pseudo-classes at the end of one compound: "a.x b" and "a b" for
// "a.x:hover b".
func WithoutStates(item string) iter.Seq[string] {
	return func(yield func(string) bool) {
		const most = 16
		item := Canonical(item)
		masked, depth, count, end := css.MaskSelector(item), 0, 0, len(item)
		for i := len(masked) - 1; i > 0 && count < most; i-- {
			switch c := masked[i]; {
			case c == ')':
				depth++
			case c == '(':
				depth--
			case depth > 0:
			case strings.IndexByte(" >+~", c) >= 0:
				end = i
			case c == ':' && masked[i-1] == ':':
				i--
				end = i
			case c == ':' && (masked[i:] == ":before" || masked[i:] == ":after"):
				end = i
			case c == ':' || c == '.' || c == '[':
				if count++; !yield(item[:i] + item[end:]) {
					return
				}
			}
		}
	}
}

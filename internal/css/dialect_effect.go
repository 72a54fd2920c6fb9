package css

import "strings"

// SideEffect returns the first statement, from n down, that would make a copy
// of n change the compiled CSS outside it. Plain CSS has none.
//
// An extend would put a prefixed selector in a list with others, and a browser
// that does not know it drops them all. A counter would count twice.
func (n Node) SideEffect() Node {
	if n.sheet.dialect == CSS {
		return Node{sheet: n.sheet}
	}
	if n.extends() {
		return n
	}
	reset := map[string]bool{}
	for under := range n.Descendants() {
		if under.extends() {
			return under
		}
		if name := under.Name(); under.Kind() == Verbatim && strings.HasPrefix(name, "$") && !reset[name] {
			if readsVariable(under.Value(), name) {
				return under
			}
			reset[name] = true
		}
	}
	return Node{sheet: n.sheet}
}

func (n Node) extends() bool {
	return n.Is("@extend") || n.Kind() != Comment && strings.Contains(n.Value(), ":extend(")
}

func readsVariable(value, name string) bool {
	for {
		_, rest, found := strings.Cut(value, name)
		if !found || rest == "" || !IsNameByte(rest[0]) {
			return found
		}
		value = rest
	}
}

package css

import "strings"

func (p *parser) scssStatement(st *statement) {
	nests := p.byteAt(st.end) == '{' && p.nestsProperties(st)
	if nests {
		p.slowDecl(st, false)
	} else {
		p.plainStatement(st)
	}
	if n := p.newest(); n.isSCSSVariable() || nests && n.Value() == "" {
		n.Freeze()
	}
}

// nestsProperties tells "margin: 0 {" and "font: {" from "a:hover {".
func (p *parser) nestsProperties(st *statement) bool {
	if st.colon <= st.start {
		return false
	}
	next := p.src[st.colon+1]
	return IsSpace(next) || IsDigit(next) || strings.IndexByte(`{$"'(.`, next) >= 0
}

// HoldsProperties reports whether the names under n are only halves of names, as
// in "text: { transform: none }".
func (n Node) HoldsProperties() bool { return n.Kind() == Decl || n.Kind() == Verbatim }

// isSCSSVariable reports whether n assigns "$name" or "module.$name". A
// prefixed copy of it would win over the original under "!default".
func (n Node) isSCSSVariable() bool {
	name, _, _ := strings.Cut(n.Name(), "#{")
	return n.Kind() == Decl && strings.Contains(name, "$")
}

func (p *parser) scssTextEnd(start int) int {
	end, closed := scssTextEnd(p.src, start)
	switch {
	case closed:
	case p.src[start] == '#':
		p.fail(start, unclosedInterpolation)
	default:
		p.fail(start, unclosedString)
	}
	return end
}

// scssTextEnd returns the end of the string or interpolation at start. Each may
// hold the other, to any depth.
func scssTextEnd(src string, start int) (end int, closed bool) {
	closers := make([]byte, 0, 16)
	for i := start; i < len(src); i++ {
		c, awaited := src[i], byte('}')
		if len(closers) > 0 {
			awaited = closers[len(closers)-1]
		}
		switch {
		case c == '\\':
			i++
		case c == awaited:
			if closers = closers[:len(closers)-1]; len(closers) == 0 {
				return i + 1, true
			}
		case strings.HasPrefix(src[i:], "#{"):
			closers = append(closers, '}')
		case awaited != '}':
		case c == '"' || c == '\'':
			closers = append(closers, c)
		case strings.HasPrefix(src[i:], "/*"):
			comment, _, _ := strings.Cut(src[i+2:], "*/")
			i += len(comment) + len("/*/")
		}
	}
	return len(src), false
}

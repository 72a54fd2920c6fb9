package css

import "strings"

func (p *parser) lessStatement(st *statement) {
	if p.byteAt(st.end) == '{' || !p.isLessCall(st) {
		p.plainStatement(st)
		return
	}
	i, end := st.start, st.end
	if p.byteAt(end) != ';' {
		_, end = extent(trimBlanksRight(p.tokenize(st, i)), end)
	}
	p.addStatement(Verbatim, 0, layout{i, i, i, end, end})
}

// isLessCall reports whether a statement with no block is the call of a mixin,
// of a function such as each(), or of "&:extend".
func (p *parser) isLessCall(st *statement) bool {
	return strings.IndexByte(".#&", p.src[st.start]) >= 0 || st.colon < 0 && st.hasCall
}

// isLessVariable reports whether an at-rule is "@name: value". A detached
// ruleset is not: its block is prefixed like any other.
func (n Node) isLessVariable() bool {
	return !n.HasBlock() && (strings.Contains(n.Name(), ":") || strings.HasPrefix(n.Value(), ":"))
}

// lessInterpolationEnd returns the end of the "@{name}" at start, whose name may
// be interpolated in turn.
func (p *parser) lessInterpolationEnd(start int) int {
	for i, depth := start, 0; i < len(p.src); i++ {
		switch c := p.src[i]; {
		case p.opensInterpolation(i):
			depth++
			i++
		case c == '}':
			if depth--; depth == 0 {
				return i + 1
			}
		case !IsNameByte(c):
			p.fail(start, unclosedInterpolation)
		}
	}
	p.fail(start, unclosedInterpolation)
	return 0
}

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
	p.addStatement(Verbatim, 0, i, layout{i, i, end, end})
}

// A ruleset that is an argument of a call is a [Verbatim] block. In
// ".m(1; { a: b }, { c: d });" the first has the head ".m(1; ", and the second
// has the head ", " and the footer " });".

// openLessArgument opens the first ruleset among the arguments of a statement, and
// reports whether there is one.
func (p *parser) openLessArgument(st *statement) bool {
	i := st.start
	if !st.hasCall || !p.isLessCall(st) && p.src[i] != '@' || HasPrefixFold(p.src[i:], "@supports") {
		return false
	}
	brace, found := p.lessArgumentsEnd(i, 0, st.end)
	if found {
		p.addStatement(Verbatim, 0, i, layout{i, i, brace, brace})
	}
	return found
}

// lessArgumentsEnd reads a call from i, where depth brackets are open. It stops at
// the brace of a ruleset, after the bracket that ends the call, or else at limit.
func (p *parser) lessArgumentsEnd(i, depth, limit int) (end int, isRuleset bool) {
	for i < limit {
		kind, end := p.dialectToken(i)
		switch {
		case kind == '{' && depth == 1:
			return i, true
		case kind == '(':
			depth++
		case kind == ')':
			if depth--; depth == 0 {
				return end, false
			}
		}
		i = end
	}
	return limit, false
}

// inLessCall reports whether the last node is a ruleset whose call goes on.
func (p *parser) inLessCall() bool {
	last := &p.sheet.nodes[p.sheet.nodes[p.block].last]
	return last.kind == Verbatim && last.flags&hasBlock != 0 && !strings.Contains(p.src[last.footer:last.end], ")")
}

// lessCallRest reads what follows a ruleset in a call, and returns where it stopped.
func (p *parser) lessCallRest(i int) int {
	end, isRuleset := p.lessArgumentsEnd(i, 1, len(p.src))
	if isRuleset {
		p.addStatement(Verbatim, 0, i, layout{i, i, end, end})
		return p.loose
	}
	// The guard and the block of a definition are read as a rule of their own.
	rest := statement{start: end, colon: -1}
	if p.scanTokens(&rest); p.byteAt(rest.end) == ';' {
		end = rest.end + 1
	} else if p.byteAt(rest.end) != '{' {
		_, end = extent(trimBlanksRight(p.tokenize(&rest, end)), end)
	}
	p.extendFooter(&p.sheet.nodes[p.sheet.nodes[p.block].last], end)
	return end
}

// FreezeRulesets makes [Verbatim] all that is in the rulesets that a sheet of Less
// gives as arguments.
func (s *Sheet) FreezeRulesets() {
	for i := range s.Len() {
		if n := s.At(i); n.Kind() != Comment && n.Parent().Kind() == Verbatim {
			n.data().kind = Verbatim
		}
	}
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

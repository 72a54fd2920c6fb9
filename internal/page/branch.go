package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// construct is an "if", a loop or a block of a template that is still open.
// If its branches hold whole statements, the parser sees each as an at-rule.
// Otherwise a prefix in one branch would count as present in the others.
type construct struct {
	// heads indexes its first mark and each "else".
	heads []int
	// depth is the number of CSS blocks around it.
	depth int
	// statement is how many statements had ended before it.
	statement int
	// cuts is set if it divides a statement, a string, a comment or a block.
	cuts bool
	// unended is set if a branch stops short of the end of its last statement.
	unended bool
}

func isBranch(n css.Node) bool { return strings.HasPrefix(n.Name(), "@"+css.Placeholder) }

func (r *markupReader) followBrace(c byte) {
	switch c {
	case '{':
		r.depth++
	case '}':
		r.depth--
	}
	if last := len(r.open) - 1; last >= 0 {
		top := &r.open[last]
		top.cuts = top.cuts || r.depth < top.depth || top.unended && r.depth > top.depth
	}
}

// followBranches takes note of the mark that is about to be added. It reports
// whether that ends a construct whose branches are now at-rules.
func (r *markupReader) followBranches(m *markup, s step) bool {
	cuts := r.inText() || len(r.leading) > 0
	last := len(r.open) - 1
	switch {
	case s == stays:
		return false
	case s == opens:
		r.open = append(r.open, construct{heads: []int{len(r.found)}, depth: r.depth, statement: r.statements, cuts: cuts || r.inStatement})
		return false
	case last < 0:
		r.hidesBranches = true
		return false
	}
	top := &r.open[last]
	top.cuts = top.cuts || cuts || r.depth != top.depth
	top.unended = top.unended || r.inStatement
	if s == divides {
		top.heads, r.inStatement = append(top.heads, len(r.found)), r.inStatement && top.cuts
		return false
	}
	if r.open = r.open[:last]; last > 0 {
		r.open[last-1].cuts = r.open[last-1].cuts || r.depth != top.depth
	}
	return r.enclose(*top, m)
}

func (r *markupReader) enclose(c construct, end *markup) bool {
	rest := r.text[end.end:]
	ahead := strings.TrimLeft(rest, " \t\r\n")
	if c.cuts || c.unended && ahead != "" && ahead[0] != ';' && ahead[0] != '}' {
		r.inStatement = r.inStatement || c.unended
		r.hidesBranches = r.hidesBranches || r.statements > c.statement
		return false
	}
	for _, i := range c.heads {
		r.found[i].left, r.found[i].right = "}@", "{"
	}
	r.found[c.heads[0]].left = "@"
	end.left, end.right = "}/*", "*/"
	if strings.HasPrefix(rest, ";") {
		end.end++
	}
	r.inStatement = false
	return true
}

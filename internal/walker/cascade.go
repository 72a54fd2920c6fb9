package walker

import (
	"math"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// cascade lines up the names of one declaration and its copies.
type cascade struct {
	decl css.Node
	// allowed is the option, and on whether the declaration starts a line.
	allowed, on bool
	// width is that of the first prefix written, which is the longest.
	width int
	// guard is the one that asks for the copies, if Autoprefixer writes none.
	guard *Guard
}

func (w *walker) newCascade(decl css.Node) cascade {
	return cascade{decl: decl, allowed: !w.opts.NoCascade}
}

func (c *cascade) active() bool {
	c.on = c.on || c.allowed && strings.Contains(c.decl.Before(), "\n")
	return c.on
}

// pad returns the spaces that make up for a prefix that is shorter than others.
func (c *cascade) pad(p prefix.Prefix) string {
	const widest = "        "
	if c.width == 0 {
		c.width = len(p.String())
	}
	return widest[:max(0, c.width-len(p.String()))]
}

// indentOf returns the space at the start of a declaration's line.
func indentOf(decl css.Node) string {
	_, indent, _ := cutBefore(decl)
	return indent
}

// setIndent keeps the "*" or "_" of an Internet Explorer hack next to its name.
func setIndent(decl css.Node, indent string) {
	breaks, _, hack := cutBefore(decl)
	decl.SetBefore(breaks + indent + hack)
}

func cutBefore(decl css.Node) (breaks, indent, hack string) {
	before := decl.Before()
	line, end := len(before)-len(css.LastLine(before)), len(before)
	if end > line && (before[end-1] == '*' || before[end-1] == '_') {
		end--
	}
	return before[:line], before[line:end], before[end:]
}

// align indents the standard declaration, from the least indented of its group.
func (w *walker) align(c *cascade) {
	indent := indentOf(c.decl)
	for member := range w.above(c.decl) {
		if other := indentOf(member); len(other) < len(indent) {
			indent = other
		}
	}
	setIndent(c.decl, indent+c.pad(prefix.None))
}

// unalign takes back the indentation that a group had for the sake of its first
// member, which is about to go.
func (w *walker) unalign(first css.Node, memo *lookahead) {
	for range w.above(first) {
		return
	}
	base := indentOf(first)
	isDeeper := func(n css.Node) bool { return len(indentOf(n)) > len(base) }
	if !w.anyBelow(memo, base, first, isDeeper) {
		return
	}
	excess := 0
	for member := range w.below(first, math.MaxInt) {
		if indent := indentOf(member); len(indent) > len(base) {
			if excess == 0 {
				excess = len(indent) - len(base)
			}
			setIndent(member, indent[:max(0, len(indent)-excess)])
		}
	}
	memo.count = 0
}

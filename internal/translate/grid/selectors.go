package grid

import (
	"iter"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// compound is a piece of a selector between spaces, cut before each class and
// ID. A combinator that stands apart is one too.
type compound []string

func compounds(selector string) []compound {
	fields := css.Fields(selector)
	list := make([]compound, len(fields))
	for i, field := range fields {
		list[i] = cutBefore(field, ".#")
	}
	return list
}

// cutBefore cuts a selector before each of the marks, unless it is quoted or
// escaped.
func cutBefore(selector, marks string) []string {
	var pieces []string
	masked, start := css.Mask(selector), 0
	for i := 1; i < len(masked); i++ {
		if strings.IndexByte(marks, masked[i]) >= 0 {
			pieces, start = append(pieces, selector[start:i]), i
		}
	}
	return append(pieces, selector[start:])
}

// hasAncestors reports whether a selector of a rule has several compounds.
func hasAncestors(rule css.Node) bool {
	return len(css.Fields(rule.Value())) > len(css.Commas(rule.Value()))
}

// steps returns the space-separated pieces of a selector other than ">".
func steps(selector string) []string {
	return slices.DeleteFunc(css.Fields(selector), func(field string) bool { return field == ">" })
}

// scoped returns a selector list for the items as children of the grids.
func scoped(items string, grids []string) string {
	var list []string
	for _, item := range css.Commas(items) {
		if fields := css.Fields(item); len(fields) > 1 {
			item = fields[len(fields)-1]
		}
		list = append(list, strings.Join(grids, " > "+item+", ")+" > "+item)
	}
	return strings.Join(list, css.Separator(items))
}

// trie numbers the beginnings of selectors, so that those of a given selector
// can be looked up in one pass over it.
type trie map[trieEdge]trieNode

type trieNode int

type trieEdge struct {
	from  trieNode
	label string
}

// trieRoot returns one of any number of roots.
func trieRoot(i int) trieNode { return trieNode(-i) }

// add returns the node that the labels lead to from n, making it if need be.
func (t trie) add(n trieNode, labels ...string) trieNode {
	for _, label := range labels {
		next, ok := t[trieEdge{n, label}]
		if !ok {
			next = trieNode(len(t) + 1)
			t[trieEdge{n, label}] = next
		}
		n = next
	}
	return n
}

// along yields the nodes that the labels lead through from n, as far as any do.
func (t trie) along(n trieNode, labels []string) iter.Seq[trieNode] {
	return func(yield func(trieNode) bool) {
		at := n
		for _, label := range labels {
			var ok bool
			if at, ok = t[trieEdge{at, label}]; !ok || !yield(at) {
				return
			}
		}
	}
}

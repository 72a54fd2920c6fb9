package walker

import (
	"slices"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// A few spellings are stale and needed at once, such as "-webkit-appearance" for
// old Edge. Autoprefixer removes them and writes them anew, a little differently
// from the first time. We do the same, and take it back where it achieved nothing,
// so that a second run changes nothing.

// removals is what the passes that remove have taken away.
type removals struct {
	blocks []css.Checkpoint
	copies []removedCopy
	// blocked are stale rules that stay, since another rule parts them from
	// their standard one.
	blocked []blockedRule
	// queries holds what each @media said before it lost a pixel ratio. In a
	// prefixed rule, that vendor's ratio comes back.
	queries map[css.Node]string
	// restored holds the blocks and rules that were put back, and the standard
	// rules whose new copies were taken out again.
	restored map[css.Node]bool
}

// removedCopy is a rule that will be copied again from the standard one.
type removedCopy struct {
	rule, standard css.Node
	vendor         prefix.Prefix
	// standardText is how that one printed, and spaces what stood before the
	// rule, the node after it, and the standard one.
	standardText string
	spaces       [3]string
}

func (r *removals) noteCopy(rule, standard css.Node, vendor prefix.Prefix) {
	if !standard.Exists() {
		return
	}
	spaces := [3]string{rule.Before(), rule.Next().Before(), standard.Before()}
	r.copies = append(r.copies, removedCopy{rule, standard, vendor, standard.String(), spaces})
}

func (r *removals) noteQueries(media css.Node, queries string) {
	if r.queries == nil {
		r.queries = map[css.Node]string{}
	}
	r.queries[media] = queries
}

// undid reports whether an edit of the log was taken back.
func (r *removals) undid(e logged) bool {
	return e.node.Kind() == css.Decl && r.restored[e.block] || e.node.Kind() == css.Rule && r.restored[e.node]
}

// undoNeedless restores what was removed and then added again. Given
// "-webkit-appearance: none; -moz-appearance: none; appearance: none", this
// keeps the first line where it stood.
func (r *removals) undoNeedless() {
	if len(r.blocks)+len(r.copies) > 0 {
		r.restored = map[css.Node]bool{}
	}
	for _, block := range r.blocks {
		// A block that had no cascade yet is not the work of an earlier run.
		if then, now := block.Then(), block.Now(); areReordered(then, now) && (isRagged(then) || !isRagged(now)) {
			r.restored[block.Restore()] = true
		}
	}
	// Inner rules go first, since they are part of the outer standard ones.
	for _, c := range slices.Backward(r.copies) {
		if fresh := c.replacement(); fresh.Exists() && c.isAsGoodAs(fresh) {
			next := c.rule.Next()
			r.restored[c.rule], r.restored[c.standard] = true, true
			fresh.Remove()
			next.InsertBefore(c.rule)
			c.rule.Mark(neededAgain)
			for i, n := range []css.Node{c.rule, next, c.standard} {
				n.SetBefore(c.spaces[i])
			}
		}
	}
}

func areReordered(a, b []css.Node) bool {
	sorted := func(decls []css.Node) []string {
		texts := make([]string, len(decls))
		for i, decl := range decls {
			texts[i] = decl.String()
		}
		slices.Sort(texts)
		return texts
	}
	return len(a) == len(b) && slices.Equal(sorted(a), sorted(b))
}

func isRagged(decls []css.Node) bool {
	return slices.ContainsFunc(decls, func(n css.Node) bool { return len(indentOf(n)) != len(indentOf(decls[0])) })
}

// replacement returns the copy that was written in place of c, if that is all
// that happened there.
func (c removedCopy) replacement() css.Node {
	if c.rule.Next().Parent().Exists() && c.standard.Parent().Exists() && c.standard.String() == c.standardText {
		for n, i := c.standard.Prev(), 0; n.Kind() == css.Rule && i < copyReach; n, i = n.Prev(), i+1 {
			if n.Value() == c.rule.Value() && n.Offset() == c.standard.Offset() {
				return n
			}
		}
	}
	return css.Node{}
}

// isAsGoodAs reports whether a fresh copy only adds what its vendor cannot read.
func (c removedCopy) isAsGoodAs(fresh css.Node) bool {
	old, renewed := contents(c.rule), contents(fresh)
	for item := range old {
		if !renewed[item] {
			return false
		}
	}
	for n := range fresh.Children() {
		isForOthers := (prefix.Of(n.Name())|prefix.In(n.Value()))&^c.vendor != 0 || n.Is("color-adjust")
		if n.Kind() == css.Decl && !isForOthers && !old[headOf(n)] {
			return false
		}
	}
	return true
}

// head is a node less its spacing and its block.
type head struct{ name, value string }

func headOf(n css.Node) head { return head{n.Key(), n.Value()} }

func contents(block css.Node) map[head]bool {
	heads := map[head]bool{}
	for n := range block.Descendants() {
		heads[headOf(n)] = true
	}
	return heads
}

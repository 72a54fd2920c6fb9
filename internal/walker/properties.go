package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

// block is what the pass for properties knows about the block that it is in.
type block struct {
	place
	view hacks.Block
	// expanded is the last declaration that got two copies for one prefix.
	expanded css.Node
	// transitions is whether its transition lists are out of step, once known.
	transitions verdict
	child       *block
}

// addProperties reuses one block for all the children of a node, since a block
// escapes to the heap.
func (w *walker) addProperties(b *block, node css.Node, at place) {
	*b = block{place: at, view: hacks.NewBlock(node, at.inKeyframes), child: b.child}
	for n := range node.Marked(forProperties) {
		if n.HasMarked(forProperties) {
			if b.child == nil {
				b.child = new(block)
			}
			w.addProperties(b.child, n, at.inside(n))
		} else if n.Kind() == css.Decl && !w.isOff(n) && w.review(n) && (!at.inSupports || !w.opts.NoSupports) {
			w.addProperty(b, n)
		}
	}
}

// isOff reports whether a comment or an option leaves a property alone.
func (w *walker) isOff(decl css.Node) bool {
	key := decl.Key()
	return isGridProperty(key) && w.GridMode(decl) == grid.Off ||
		w.opts.NoFlexbox && isFlexboxProperty(key) ||
		w.Disabled(decl)
}

func isGridProperty(key string) bool { return strings.Contains(key, "grid") || key == "justify-items" }

func isFlexboxProperty(key string) bool {
	return strings.Contains(key, "flex") || key == "order" || key == "justify-content" || key == "align-items" || key == "align-content"
}

func (w *walker) addProperty(b *block, decl css.Node) {
	p := w.plan.Property(decl.Name())
	if p == nil {
		return
	}
	if p.Extra != nil {
		w.addExtra(b, decl, p.Extra)
	}
	c := w.newCascade(decl)
	switch p.Name {
	case "transition", "transition-property":
		w.prefixTransition(b, decl, p)
		return
	case "align-self":
		if len(p.Add) > 0 && !w.opts.NoFlexbox && !b.view.IsGrid() {
			w.prefixProperty(b, p, &c)
		}
		p = w.plan.Property("grid-row-align")
	case "justify-self":
		p = w.plan.Property("grid-column-align")
	case "place-self":
	default:
		w.prefixProperty(b, p, &c)
		return
	}
	if w.GridMode(decl) != grid.Off {
		w.prefixProperty(b, p, &c)
	}
}

// prefixProperty puts the copies that p names before the declaration of c.
func (w *walker) prefixProperty(b *block, p *plan.Property, c *cascade) {
	if len(p.Add) == 0 {
		return
	}
	d := view(c.decl, &b.view)
	if p.Hack.Skip != nil && p.Hack.Skip(d) {
		if !w.resetsCopy(c.decl, p) {
			return
		}
		c.guard = &stateReset
	}
	if p.Hack.Grid {
		c.decl.Mark(fromGrid)
	}
	aligns, added, inValue := c.active(), false, prefix.In(d.Masked)
	for _, with := range p.Add {
		if !with.Fits(b.vendor) || isForOtherVendor(d.Masked, inValue&^with) {
			continue
		}
		if name := p.Spell(with); !w.groupHas(b, c.decl, p, name) && (p.Hack.Grid || !w.grid.Omits(c.decl, name)) &&
			w.insertCopies(b, p, d, hacks.Copy{Name: name}, with, c) {
			added = true
		}
	}
	if aligns && added {
		w.align(c)
	}
}

// insertCopies writes a declaration for one prefix, and reports whether it did.
func (w *walker) insertCopies(b *block, p *plan.Property, d hacks.Decl, one hacks.Copy, with prefix.Prefix, c *cascade) bool {
	spelling := p.Hack.Spelling(with)
	switch {
	case p.Hack.Grid:
		defer c.pad(with)
		return w.allows(&edit{reason: addGrid, node: c.decl, feature: p.Name, prefix: with, value: d.Text}) && w.grid.Translate(c.decl)
	case spelling.Expand != nil:
		added := 0
		for _, each := range w.withMaskOperators(d, spelling.Expand(d, with)) {
			if w.insertProperty(p, each, with, c).Exists() {
				added++
			}
		}
		if added > 1 {
			b.expanded = c.decl
		}
		return added > 0
	}
	var ok bool
	if one.Value, ok = spelling.Value(d); !ok {
		w.untranslated(edit{reason: addProperty, node: c.decl, feature: p.Name, prefix: with, name: one.Name})
	}
	if parent := c.decl.Parent(); !ok || parent.DeclaresValue(one.Name, one.Value) || w.hasTranslated(c.decl, one.Name, one.Value, with) {
		return false
	}
	return w.insertProperty(p, one, with, c).Exists()
}

func (w *walker) insertProperty(p *plan.Property, copied hacks.Copy, with prefix.Prefix, c *cascade) css.Node {
	return w.insert(edit{
		reason: addProperty, node: c.decl, feature: p.Name, spelling: copied.Name, prefix: with,
		name: copied.Name, value: copied.Value, hack: p.Hack, guard: c.guard,
	}, c)
}

// hasTranslated reports whether the block of decl declares name with a value as
// the pass for values will leave it in a copy.
func (w *walker) hasTranslated(decl css.Node, name, value string, with prefix.Prefix) bool {
	block := decl.Parent()
	if !decl.Has(forValues) || !block.Declares(name) {
		return false
	}
	copied := decl.Clone()
	copied.SetValue(value)
	forms, _ := w.translate(copied, w.family(decl), with.Vendor())
	return slices.ContainsFunc(forms, func(t translation) bool { return hasTrimmed(block, name, t.value) })
}

// groupHas reports whether the group of a declaration already has a name.
func (w *walker) groupHas(b *block, decl css.Node, p *plan.Property, name string) bool {
	if p.Hack.Kin != nil {
		return kinHave(b, decl, p, name, css.Node.Prev) || kinHave(b, decl, p, name, css.Node.Next)
	}
	for member := range w.above(decl) {
		if member.Is(name) {
			return true
		}
	}
	for member := range w.below(decl, groupReach) {
		if member.Is(name) {
			return true
		}
		// The copy of a value goes by its original, which the author's own prefixed form may follow.
		if member.Next().Is(name) && member.Is(decl.Key()) && w.isValueCopy(decl, w.family(decl), b.vendor) {
			return true
		}
	}
	return false
}

// kinHave is groupHas in one direction, for properties that share a group.
func kinHave(b *block, decl css.Node, p *plan.Property, name string, step func(css.Node) css.Node) bool {
	for n, i := step(decl), 0; n.Exists() && i < groupReach; n, i = step(n), i+1 {
		if n.Kind() != css.Decl {
			continue
		}
		if n.Is(name) {
			return true
		}
		if _, rest := prefix.Cut(n.Key()); !slices.Contains(p.Hack.Kin, rest) || n == b.expanded || endsGroup(n, p.Name) {
			break
		}
	}
	return false
}

// isForOtherVendor reports whether the other prefixes of a value keep a vendor
// from reading a copy. The fallback of the first var() does not count.
func isForOtherVendor(masked string, others prefix.Set) bool {
	for other := range others.All() {
		head, args, _ := strings.Cut(masked, "var(")
		_, tail, _ := strings.Cut(args, ")")
		return (prefix.In(head)|prefix.In(tail))&other != 0
	}
	return false
}

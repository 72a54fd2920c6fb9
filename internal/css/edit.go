package css

import "github.com/goprefix/goprefix/internal/diag"

// bailout unwinds an edit that is past a limit, up to [Sheet.Edit].
type bailout struct{ err *diag.Message }

// Edit runs change, in which every edit of the sheet must be made. If change
// goes past a limit it is cut short, and the sheet is no longer fit to print.
func (s *Sheet) Edit(change func()) (err *diag.Message) {
	defer func() {
		if r := recover(); r != nil {
			stop, ok := r.(bailout)
			if !ok {
				panic(r)
			}
			err = stop.err
		}
	}()
	change()
	return nil
}

// Abort ends the running [Sheet.Edit] with an error at n.
func (n Node) Abort(cause string) {
	panic(bailout{diag.SyntaxError(n.Offset(), cause)})
}

// Edited reports whether the sheet may no longer print as its source.
func (s *Sheet) Edited() bool { return s.nodes[rootID].flags&edited != 0 }

// touch notes that n and its ancestors no longer print as their source.
func (n Node) touch() {
	for ; n.Exists() && n.data().flags&edited == 0; n = n.Parent() {
		n.data().flags |= edited
		n.sheet.stops.add(n.id)
	}
}

// rewrite is touch for a new name, value or child, which [Node.Marked] leads to.
func (n Node) rewrite() {
	n.touch()
	for ; n.Exists() && n.data().flags&rewritten == 0; n = n.Parent() {
		n.data().flags |= rewritten
	}
}

// SetName changes the name of a declaration or at-rule.
func (n Node) SetName(name string) {
	n.ownText().name = n.sheet.store(name)
	n.data().nameLength = uint8(len(name))
	n.data().flags &^= nameIsKey
	n.SetTag(0)
	n.rewrite()
	n.reindex()
}

// SetValue changes what [Node.Value] returns. Comments in the value stay only
// if it does not really change.
func (n Node) SetValue(value string) {
	if value == n.Value() {
		return
	}
	n.spend(len(value))
	n.sheet.added += len(value)
	t := n.ownText()
	t.value = n.sheet.store(value)
	t.raw = t.value
	n.rewrite()
	n.reindex()
}

// SwapValues exchanges the values of two declarations, with their comments.
func (n Node) SwapValues(other Node) {
	a, b := n.ownText(), other.ownText()
	a.value, a.raw, b.value, b.raw = b.value, b.raw, a.value, a.raw
	for _, each := range [...]Node{n, other} {
		each.rewrite()
		each.reindex()
	}
}

// DropImportant takes the "!important" off a declaration.
func (n Node) DropImportant() {
	n.ownText().tail = span{}
	n.touch()
}

// SetBefore changes what [Node.Before] returns.
func (n Node) SetBefore(before string) {
	t := n.ownText()
	t.before, t.unset = n.sheet.store(before), t.unset&^pieceBefore
	n.touch()
}

// Clone returns a copy of n and all under it, which is in no block yet.
func (n Node) Clone() Node {
	clone := n.CloneEmpty()
	for child := range n.Children() {
		clone.link(child.Clone(), clone.data().last, 0)
	}
	// The copy is whole again, so it prints as its source if n does.
	clone.data().flags = n.data().flags&^indexed | made
	return clone
}

// CloneEmpty is [Node.Clone] without the children.
func (n Node) CloneEmpty() Node {
	s, d := n.sheet, *n.data()
	d.parent, d.prev, d.next, d.first, d.last = 0, 0, 0, 0, 0
	d.flags = d.flags&^(indexed|folded) | edited | rewritten
	size := int(d.headEnd - d.start)
	if d.flags&hasBlock != 0 {
		size += int(d.end - d.footer)
	}
	if d.text != 0 {
		t := s.texts.at(d.text)
		size = t.before.len() + t.name.len() + t.between.len() + t.raw.len() + t.tail.len() + t.footer.len()
		d.text = s.texts.add(t)
	}
	n.spend(nodeCost + size)
	s.added += size + addedSpacing
	return s.addNode(d)
}

// addedSpacing is room for the prefix of a new node, and the space that lines it up.
const addedSpacing = 32

// NewDecl returns a declaration that is in no block yet. It is spaced like the
// rest of the sheet, and maps to n in a source map.
func (n Node) NewDecl(name, value string) Node {
	return n.derive(Decl, 0, name, value, text{unset: pieceBefore | pieceColon})
}

// NewAtRule is [Node.NewDecl] for an at-rule with a block. The name has its "@".
func (n Node) NewAtRule(name, prelude string) Node {
	unset := pieceBefore | pieceOpen | pieceClose | pieceSemicolon
	return n.derive(AtRule, hasBlock, name, prelude, text{between: n.sheet.store(" "), unset: unset})
}

func (n Node) derive(kind Kind, f flags, name, value string, t text) Node {
	n.spend(nodeCost + len(name) + len(value))
	s, from := n.sheet, n.data()
	s.added += len(name) + len(value) + addedSpacing
	t.name, t.value = s.store(name), s.store(value)
	t.raw = t.value
	return s.addNode(node{name: from.name, end: from.end, text: s.texts.add(&t), kind: kind, flags: f | edited | rewritten, nameLength: uint8(len(name))})
}

// InsertBefore puts a node that is in no block before n.
func (n Node) InsertBefore(added Node) {
	parent := n.Parent()
	if n.opensSheet() {
		// The first rule of "a {}\nb {}" has no space before it. Once it is second,
		// it takes the line break that stands before "b".
		if next := n.Next(); next.Exists() {
			n.copyBefore(next)
		} else {
			n.dropBefore()
		}
	} else {
		added.spaceLike(n)
	}
	parent.link(added, n.data().prev, n.id)
}

// InsertAfter puts a node that is in no block after n.
func (n Node) InsertAfter(added Node) {
	if !n.opensSheet() {
		added.spaceLike(n)
	}
	n.Parent().link(added, n.id, n.data().next)
}

// Prepend makes a node that is in no block the first child of n.
func (n Node) Prepend(added Node) {
	if first := n.First(); first.Exists() {
		first.InsertBefore(added)
	} else {
		n.link(added, 0, 0)
	}
}

// Append makes a node that is in no block the last child of n.
func (n Node) Append(added Node) {
	if last := n.Last(); last.Exists() {
		last.InsertAfter(added)
	} else {
		n.link(added, 0, 0)
	}
}

// Remove takes n out of its block. Its Prev and Next still answer, so that a
// loop can go on from it.
func (n Node) Remove() {
	if next := n.Next(); n.opensSheet() && next.Exists() {
		next.copyBefore(n)
	}
	parent, d := n.Parent(), n.data()
	parent.join(d.prev, d.next)
	parent.touch()
	d.parent = 0
}

func (n Node) opensSheet() bool { return n.data().parent == rootID && n.data().prev == 0 }

// link puts child between two neighbours in n, either of which may be none.
func (n Node) link(child Node, prev, next id) {
	child.data().parent = n.id
	n.join(prev, child.id)
	n.join(child.id, next)
	n.rewrite()
	child.reindex()
}

// join makes two children of n neighbours. None stands for an end of the block.
func (n Node) join(prev, next id) {
	nodes := n.sheet.nodes
	if prev == 0 {
		nodes[n.id].first = next
	} else {
		nodes[prev].next = next
		n.sheet.stops.add(prev)
	}
	if next == 0 {
		nodes[n.id].last = prev
	} else {
		nodes[next].prev = prev
	}
}

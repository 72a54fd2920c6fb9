package css

import "slices"

// Checkpoint is the declarations of a block as they once were.
type Checkpoint struct {
	block    Node
	children []savedChild
}

type savedChild struct {
	id id
	// copied is in no block, and has the text of a declaration. Others have none.
	copied id
}

// Checkpoint records the declarations of n, and where they stand among its
// other children.
func (n Node) Checkpoint() Checkpoint {
	c := Checkpoint{block: n}
	for child := range n.Children() {
		saved := savedChild{id: child.id}
		if child.Kind() == Decl && !child.HasBlock() {
			saved.copied = child.Clone().id
		}
		c.children = append(c.children, saved)
	}
	return c
}

// Then returns the declarations as they were.
func (c Checkpoint) Then() []Node {
	decls := make([]Node, 0, len(c.children))
	for _, child := range c.children {
		if child.copied != 0 {
			decls = append(decls, Node{c.block.sheet, child.copied})
		}
	}
	return decls
}

// Now returns the declarations that the block has now.
func (c Checkpoint) Now() []Node {
	return slices.DeleteFunc(slices.Collect(c.block.Children()), func(n Node) bool { return n.Kind() != Decl || n.HasBlock() })
}

// Restore puts back the declarations as they were. Other children stay. It
// returns the block.
func (c Checkpoint) Restore() Node {
	block, nodes := c.block, c.block.sheet.nodes
	for _, decl := range c.Now() {
		block.join(decl.data().prev, decl.data().next)
		decl.data().parent = 0
	}
	var prev id
	for _, child := range c.children {
		if child.copied != 0 {
			next := nodes[block.id].first
			if prev != 0 {
				next = nodes[prev].next
			}
			block.link(Node{block.sheet, child.copied}, prev, next)
			prev = child.copied
		} else if nodes[child.id].parent == block.id {
			prev = child.id
		}
	}
	return block
}

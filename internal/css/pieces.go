package css

// Pieces is the text of a node without its children, in the order in which it
// prints. It is for a caller that keeps a tree of its own in step with ours.
//
//	Before  Name    Between  Raw    Tail                    Footer
//	\n      top     :        0      !important
//	\n      @media  ␣        print  ␣           { children  \n}
type Pieces struct {
	Before, Name, Between, Raw, Tail, Footer string
	// Value is Raw as [Node.Value] gives it.
	Value string
	// Semicolon is whether the last statement of a block ends in one.
	Semicolon bool
}

// Pieces returns the text of n.
func (n Node) Pieces() Pieces {
	t, read := n.filled(), n.sheet.read
	return Pieces{read(t.before), read(t.name), read(t.between), read(t.raw), read(t.tail), read(t.footer), read(t.value), n.keepsLastSemicolon()}
}

// Index returns the i for which [Sheet.At] gives n. That of the root is -1.
func (n Node) Index() int { return int(n.id - rootID - 1) }

// Edited reports whether n, or a node under it, may no longer print as its source.
func (n Node) Edited() bool { return n.data().flags&edited != 0 }

// PiecesEdited reports whether [Node.Pieces] may differ from the source of n.
func (n Node) PiecesEdited() bool { return n.Edited() && n.data().text != 0 }

package css

// Freeze makes n and the statements under it [Verbatim].
func (n Node) Freeze() {
	if n.Kind() != Comment {
		n.data().kind = Verbatim
	}
	for child := range n.Children() {
		child.Freeze()
	}
}

// Extent returns where a parsed node starts and ends in the source, with the
// text before it and all under it.
func (n Node) Extent() (start, end int) {
	return int(n.data().start), int(n.data().end)
}

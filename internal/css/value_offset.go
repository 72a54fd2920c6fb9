package css

// ValueOffset returns where [Node.Value] starts in the source. It reports false
// if the value is not a plain slice of the source, as after an edit.
func (n Node) ValueOffset() (int, bool) { return int(n.data().value), n.data().text == 0 }

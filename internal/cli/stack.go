package cli

// growStack makes the stack large enough for a whole run, while it is nearly
// empty. Each later doubling would read the tables of every function on it from
// pages of the binary that nothing else needs.
//
//go:noinline
func growStack(index int) byte {
	if index < 0 {
		return 0
	}
	var frame [20 << 10]byte
	return frame[index]
}

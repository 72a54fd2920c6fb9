// Package stack makes the main goroutine's stack large enough for a whole run,
// while it is nearly empty. Each later doubling would fault in fresh pages, and
// the tables of every function on the stack.
//
// It imports nothing, so it is initialized before most of the standard library.
package stack

func init() { grow(-1) } //nolint:gochecknoinits // main would be too late

//go:noinline
func grow(index int) byte {
	if index < 0 {
		return 0
	}
	var frame [20 << 10]byte
	return frame[index]
}

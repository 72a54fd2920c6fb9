package page

import "github.com/goprefix/goprefix/internal/css"

// pin is a node that holds fixed markup. Nodes under it may be edited, but it
// must not be copied, rewritten or removed.
type pin struct {
	// index is the node's place in [css.Sheet.At].
	index       int
	offset, end int
	value       string
}

func findPins(sheet *css.Sheet, s *standIn) []pin {
	var pins []pin
	for i := range sheet.Len() {
		n := sheet.At(i)
		if start, end := n.Extent(); s.hasFixed(start, end) {
			pins = append(pins, pin{i, n.Offset(), end, n.RawValue()})
		}
	}
	return pins
}

// disturbed returns the outermost pins that the edits of a sheet did not respect.
func disturbed(sheet *css.Sheet, pins []pin) []pin {
	if len(pins) == 0 {
		return nil
	}
	// A copy has the offset of its original.
	count := map[int]int{}
	for n := range sheet.Root().Descendants() {
		count[n.Offset()]++
	}
	var outermost []pin
	covered := 0
	for _, p := range pins {
		if p.offset >= covered && (count[p.offset] != 1 || sheet.At(p.index).RawValue() != p.value) {
			outermost, covered = append(outermost, p), p.end
		}
	}
	return outermost
}

package page

import (
	"slices"

	"github.com/goprefix/goprefix/internal/css"
)

// pin is a node that holds fixed markup or stray text. Nodes under it may be
// edited, but it must not be copied, rewritten or removed.
type pin struct {
	// index is the node's place in [css.Sheet.At].
	index       int
	offset, end int
	name, value string
	// missing holds the prefixed names that the node has to go without.
	missing []string
}

// findPins is given the offsets of the fixed markup.
func findPins(sheet *css.Sheet, fixed []int, stray strays) []pin {
	var pins []pin
	for i := range sheet.Len() {
		n := sheet.At(i)
		start, end := n.Extent()
		if hasBetween(fixed, start, end) || hasBetween(stray.offsets, start, end) || stray.directives && n.Kind() == css.Rule {
			pins = append(pins, pin{index: i, offset: n.Offset(), end: end, name: n.Name(), value: n.RawValue()})
		}
	}
	return pins
}

func hasBetween(offsets []int, start, end int) bool {
	i, _ := slices.BinarySearch(offsets, start)
	return i < len(offsets) && offsets[i] < end
}

// disturbed returns the outermost pins that the edits of a sheet did not respect.
func disturbed(sheet *css.Sheet, pins []pin) []pin {
	if len(pins) == 0 {
		return nil
	}
	// A copy has the offset of its original.
	versions := map[int][]css.Node{}
	for n := range sheet.Root().Descendants() {
		versions[n.Offset()] = append(versions[n.Offset()], n)
	}
	var outermost []pin
	covered := 0
	for _, p := range pins {
		if p.offset < covered || len(versions[p.offset]) == 1 && sheet.At(p.index).RawValue() == p.value {
			continue
		}
		for _, n := range versions[p.offset] {
			p.missing = css.AppendPrefixed(p.missing, p.name+" "+p.value, n.Name()+" "+n.Value())
		}
		outermost, covered = append(outermost, p), p.end
	}
	return outermost
}

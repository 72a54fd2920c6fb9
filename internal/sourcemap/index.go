package sourcemap

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf8"
)

const bom = "\uFEFF"

// index turns byte offsets in a text into positions. Offsets may come in any
// order, but are found fastest just after the previous one.
//
// Only "\n" ends a line. A BOM takes no column, and a byte that is not UTF-8
// takes one.
type index struct {
	lineStarts []int32
	// wideEnds holds 0, then the end of each character that has more bytes
	// than code units. surplus[i] is the sum of those differences up to
	// wideEnds[i].
	wideEnds, surplus []int32

	// The results of the previous search.
	line, wideAtLine, wide int
}

func newIndex(text []byte) *index {
	x := &index{
		lineStarts: make([]int32, 1, bytes.Count(text, []byte("\n"))+1),
		wideEnds:   []int32{0},
		surplus:    []int32{0},
	}
	for at := 0; ; {
		n := bytes.IndexByte(text[at:], '\n')
		if n < 0 {
			break
		}
		at += n + 1
		x.lineStarts = append(x.lineStarts, int32(at))
	}
	surplus := 0
	for at := skipASCII(text, 0); at < len(text); at = skipASCII(text, at) {
		r, size := utf8.DecodeRune(text[at:])
		units := 1
		if r > 0xFFFF {
			units = 2
		} else if r == 0xFEFF && at == 0 {
			units = 0
		}
		at += size
		if size > 1 {
			surplus += size - units
			x.wideEnds = append(x.wideEnds, int32(at))
			x.surplus = append(x.surplus, int32(surplus))
		}
	}
	return x
}

// skipASCII returns the offset of the first byte from at on that is not ASCII.
func skipASCII(text []byte, at int) int {
	// Stylesheets are nearly all ASCII, so test eight bytes at once.
	for at+8 <= len(text) && binary.LittleEndian.Uint64(text[at:])&0x8080808080808080 == 0 {
		at += 8
	}
	for at < len(text) && text[at] < utf8.RuneSelf {
		at++
	}
	return at
}

func (x *index) position(offset int32) position {
	x.line = floor(x.lineStarts, x.line, offset)
	start := x.lineStarts[x.line]
	column := offset - start
	if len(x.wideEnds) > 1 {
		x.wideAtLine = floor(x.wideEnds, x.wideAtLine, start)
		x.wide = floor(x.wideEnds, x.wide, offset)
		column -= x.surplus[x.wide] - x.surplus[x.wideAtLine]
	}
	return position{int32(x.line), column}
}

// nearby is how far a search walks from its hint before it bisects.
const nearby = 4

// floor returns the index of the last of the ascending offsets that is at
// most target, which the first must be.
func floor(offsets []int32, hint int, target int32) int {
	if offsets[hint] <= target {
		for i := hint; i < hint+nearby; i++ {
			if i+1 == len(offsets) || offsets[i+1] > target {
				return i
			}
		}
	}
	i, found := slices.BinarySearch(offsets, target)
	if !found {
		i--
	}
	return i
}

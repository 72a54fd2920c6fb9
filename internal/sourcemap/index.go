package sourcemap

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"sort"
	"unicode/utf16"
	"unicode/utf8"
)

const bom = "\uFEFF"

// The low bit and the high bit of each byte, for testing eight bytes at once.
const ones, highs = 0x0101010101010101, 0x8080808080808080

// index turns byte offsets in a text into positions. Offsets may come in any
// order, but are found fastest just after the previous one.
//
// Only "\n" ends a line. A BOM takes no column, and a byte that is not UTF-8
// takes one.
type index struct {
	// runs ascend, and end with one that starts past every offset.
	runs []run
	// at is the run that was found last.
	at int
}

// run is a stretch of one line in which each byte is a column.
type run struct {
	start int32
	position
}

func newIndex(text []byte) *index { return new(index).of(text) }

// of makes x the index of text.
func (x *index) of(text []byte) *index {
	runs := append(slices.Grow(x.runs[:0], bytes.Count(text, []byte("\n"))+64), run{})
	// The text from at up to wide is ASCII.
	for at, wide := 0, skipASCII(text, 0); at < len(text); {
		last := runs[len(runs)-1]
		if length := bytes.IndexByte(text[at:wide], '\n'); length >= 0 {
			at += length + 1
			runs = append(runs, run{int32(at), position{last.line + 1, 0}})
			continue
		}
		if at = wide; at == len(text) {
			break
		}
		r, size := utf8.DecodeRune(text[at:])
		if r != 0xFEFF || at > 0 {
			last.column += int32(at) - last.start + int32(utf16.RuneLen(r))
		}
		if at += size; size > 1 {
			runs = append(runs, run{int32(at), last.position})
		}
		wide = skipASCII(text, at)
	}
	*x = index{runs: append(runs, run{start: math.MaxInt32})}
	return x
}

// skipASCII returns the offset of the first byte from at on that is not ASCII.
func skipASCII(text []byte, at int) int {
	// Stylesheets are nearly all ASCII, so test 32 bytes at once.
	order := binary.LittleEndian
	for ; at+32 <= len(text); at += 32 {
		if b := text[at : at+32]; (order.Uint64(b)|order.Uint64(b[8:])|order.Uint64(b[16:])|order.Uint64(b[24:]))&highs != 0 {
			break
		}
	}
	for at < len(text) && text[at] < utf8.RuneSelf {
		at++
	}
	return at
}

func (x *index) position(offset int32) position {
	// Most offsets are on the line of the last one, or on one of the next few.
	runs, at := x.runs, x.at
	for end := at + nearby; at < end && offset >= runs[at+1].start; {
		at++
	}
	r := &runs[at]
	if x.at = at; offset < r.start || offset >= runs[at+1].start {
		x.seek(offset)
		r = &runs[x.at]
	}
	return position{r.line, r.column + offset - r.start}
}

// nearby is how far a search walks from its hint before it bisects.
const nearby = 4

func (x *index) seek(offset int32) {
	runs, first := x.runs, 0
	if low, high := max(x.at-nearby, 0), min(x.at+nearby, len(runs)-1); runs[low].start <= offset && offset < runs[high].start {
		runs, first = runs[low:high], low
	}
	x.at = first + sort.Search(len(runs), func(i int) bool { return runs[i].start > offset }) - 1
}

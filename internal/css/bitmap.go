package css

import (
	"encoding/binary"
	"math/bits"

	"github.com/goprefix/goprefix/internal/hugepage"
)

// A bitmap has one bit for each byte of a source. The scanner finds the next
// byte of a class in one step, where a loop over the bytes would guess wrong
// about the length of nearly every word.
type bitmap []byte

// bitmaps say which bytes of a source are structural, and which are white space.
// The bits past its end count as structural, so that every search stops.
type bitmaps struct{ structural, space bitmap }

// windowBits is how many bits [bitmap.from] returns at least.
const windowBits = 56

// from returns the bits from offset i on, lowest first.
func (b bitmap) from(i int) uint64 {
	at := uint(i) / 8
	return binary.LittleEndian.Uint64(b[at:at+8:at+8]) >> (uint(i) % 8)
}

// next returns the first offset from i on whose bit is set.
func (b bitmap) next(i int) int {
	for ; ; i += windowBits {
		if window := b.from(i); window != 0 {
			return i + bits.TrailingZeros64(window)
		}
	}
}

// classify fills the bitmaps for src, and reuses their memory.
func (m *bitmaps) classify(src string) {
	size := len(src)/8 + 9
	if cap(m.space) < size {
		m.structural, m.space = hugepage.Make[byte](size), hugepage.Make[byte](size)
	}
	m.structural, m.space = m.structural[:size], m.space[:size]
	m.classifyFrom(src, m.classifyVectors(src))
}

// classifyFrom is the portable way to classify, from a multiple of 8 on.
func (m *bitmaps) classifyFrom(src string, i int) {
	// With the two classes a byte apart, one sum gives a byte of each bitmap.
	var bit [256]uint16
	for c, class := range classes[:128] {
		bit[c] = uint16(class&structural/structural) | uint16(class&space/space)<<8
	}
	for at := i / 8; at < len(m.space); at, i = at+1, i+8 {
		s := ";;;;;;;;"
		if i+8 <= len(src) {
			s = src[i : i+8]
		} else if i < len(src) {
			s = src[i:] + s
		}
		_ = s[7]
		low := bit[s[0]] + 2*(bit[s[1]]+2*(bit[s[2]]+2*bit[s[3]]))
		high := bit[s[4]] + 2*(bit[s[5]]+2*(bit[s[6]]+2*bit[s[7]]))
		both := low + 16*high
		m.structural[at], m.space[at] = byte(both), byte(both>>8)
	}
}

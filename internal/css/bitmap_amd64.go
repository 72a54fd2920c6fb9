//go:build !purego

package css

import "golang.org/x/sys/cpu"

// classifyVectors classifies src 32 bytes at a time, and returns how far it got.
func (m *bitmaps) classifyVectors(src string) int {
	const vector = 32
	end := len(src) &^ (vector - 1)
	if end == 0 || !cpu.X86.HasAVX2 {
		return 0
	}
	classifyAVX2(m.structural, m.space, src[:end], &[2][16]byte{columnsOf(structural), columnsOf(space)})
	return end
}

// columnsOf lays ASCII out in 8 rows of 16 columns. For each column, it returns
// a bit for each row whose byte is of the class.
func columnsOf(wanted class) (columns [16]byte) {
	for c, class := range classes[:128] {
		if class&wanted != 0 {
			columns[c%16] |= 1 << (c / 16)
		}
	}
	return columns
}

// classifyAVX2 fills a bitmap for each of two classes. It needs a source whose
// length is a multiple of 32, and not 0.
//
//go:noescape
func classifyAVX2(first, second bitmap, src string, columns *[2][16]byte)

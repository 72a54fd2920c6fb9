package hugepage_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/hugepage"
)

// The buffers ask for more than the reserve holds, so the last are from the heap.
func TestBuffersAreZeroAndApart(t *testing.T) {
	hugepage.Reserve(2 << 20)
	const capacity = 100_003
	buffers := make([][]int32, 8)
	for i := range buffers {
		b := hugepage.Make[int32](capacity)
		require.Empty(t, b)
		require.Equal(t, capacity, cap(b))
		require.Equal(t, make([]int32, capacity), b[:capacity])
		buffers[i] = append(b, slices.Repeat([]int32{int32(i + 1)}, capacity)...)
	}
	for i, b := range buffers {
		assert.Equal(t, []int32{int32(i + 1)}, slices.Compact(b))
	}
	assert.Empty(t, hugepage.Make[byte](0))
}

func TestReserveIsNotOnTheHeap(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux reserves")
	}
	hugepage.Reserve(2 << 20)
	assert.Zero(t, testing.AllocsPerRun(10, func() { hugepage.Make[byte](100_000) }))
}

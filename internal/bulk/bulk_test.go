package bulk_test

import (
	"runtime"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/bulk"
)

// The buffers ask for more than the reserve holds, so the last are from the heap.
func TestBuffersAreZeroAndApart(t *testing.T) {
	bulk.Reserve(2 << 20)
	const capacity = 100_003
	buffers := make([][]int32, 8)
	for i := range buffers {
		b := bulk.Make[int32](capacity)
		require.Empty(t, b)
		require.Equal(t, capacity, cap(b))
		require.Equal(t, make([]int32, capacity), b[:capacity])
		buffers[i] = append(b, slices.Repeat([]int32{int32(i + 1)}, capacity)...)
	}
	for i, b := range buffers {
		assert.Equal(t, []int32{int32(i + 1)}, slices.Compact(b))
	}
	assert.Empty(t, bulk.Make[byte](0))
}

func TestReserveIsNotOnTheHeap(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux reserves")
	}
	bulk.Reserve(2 << 20)
	assert.Zero(t, testing.AllocsPerRun(10, func() { bulk.Make[byte](100_000) }))
}

// Package hugepage hands out the large buffers of a stylesheet: its
// source, its tree and its output.
//
// A process that prefixes one large file and exits spends a third of its time
// on the page faults of those three. After [Reserve] they lie in huge pages,
// outside the collected heap, so they cost a few faults and start no collection.
// Only the command reserves; in any other program [Make] is make.
package hugepage

import (
	"sync"
	"unsafe"
)

const (
	pageSize = 2 << 20
	// For less, clearing a huge page takes longer than the faults it saves.
	minReserve = pageSize / 2
	// maxReserve leaves the address space to the heap, which reuses memory.
	maxReserve = 128 << 20
	cacheLine  = 64
)

var reserve struct {
	sync.Mutex
	free []byte
}

// Reserve sets size bytes aside for [Make], if the system has huge pages and
// the size is worth one. They cost nothing until used, and are never freed.
func Reserve(size int) {
	if size < minReserve {
		return
	}
	reserve.Lock()
	defer reserve.Unlock()
	reserve.free = mapHugePages(roundUp(min(size, maxReserve), pageSize))
}

// Make is make([]T, 0, capacity), from the reserve while that lasts. T must
// hold no pointer, since the collector does not look there.
func Make[T any](capacity int) []T {
	if memory := take(capacity * int(unsafe.Sizeof(*new(T)))); memory != nil {
		return unsafe.Slice((*T)(memory), capacity)[:0]
	}
	return make([]T, 0, capacity)
}

func take(size int) unsafe.Pointer {
	size = roundUp(size, cacheLine)
	reserve.Lock()
	defer reserve.Unlock()
	if size <= 0 || size > len(reserve.free) {
		return nil
	}
	memory := unsafe.Pointer(&reserve.free[0])
	reserve.free = reserve.free[size:]
	return memory
}

func roundUp(n, unit int) int { return (n + unit - 1) &^ (unit - 1) }

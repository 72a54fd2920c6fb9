package hugepage

import (
	"syscall"
	"unsafe"
)

// mapHugePages returns size bytes that start at a huge page, or nil.
func mapHugePages(size int) []byte {
	memory, err := syscall.Mmap(-1, 0, size+pageSize,
		syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON|syscall.MAP_NORESERVE)
	if err != nil {
		return nil
	}
	memory = memory[-uintptr(unsafe.Pointer(&memory[0]))%pageSize:][:size]
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // Small pages work too.
	return memory
}

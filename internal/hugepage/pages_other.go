//go:build !linux

package hugepage

func mapHugePages(int) []byte { return nil }

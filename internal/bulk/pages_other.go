//go:build !linux

package bulk

func mapHugePages(int) []byte { return nil }

//go:build !amd64 || purego

package css

func (m *bitmaps) classifyVectors(string) int { return 0 }

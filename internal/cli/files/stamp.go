package files

import (
	"io/fs"
	"os"
)

// Stamp tells versions of a file apart without reading it. The zero Stamp is
// that of an absent file.
type Stamp struct {
	info fs.FileInfo
}

// StampOf returns the stamp of the file at path.
func StampOf(path string) Stamp {
	info, err := os.Stat(path)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info}
}

// Equal reports whether two stamps are of the same version.
func (s Stamp) Equal(t Stamp) bool {
	a, b := s.info, t.info
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime()) && os.SameFile(a, b)
}

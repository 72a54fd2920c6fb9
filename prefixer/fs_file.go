package prefixer

import (
	"bytes"
	"io/fs"
	"path"
	"time"
)

// prefixedFile is an open file of an [FS]. It can seek, as range requests need.
type prefixedFile struct {
	*bytes.Reader
	info prefixedInfo
}

func (f *prefixedFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *prefixedFile) Close() error               { return nil }

type prefixedInfo struct {
	fs.FileInfo
	size int64
}

func (i prefixedInfo) Size() int64 { return i.size }

// ModTime is zero, so that net/http never takes a date as proof that a
// browser's copy is current.
func (i prefixedInfo) ModTime() time.Time { return time.Time{} }

// prefixedDir is an open folder that lists files at their prefixed size.
type prefixedDir struct {
	fs.ReadDirFile
	view *FS
	name string
}

func (d *prefixedDir) ReadDir(n int) ([]fs.DirEntry, error) {
	entries, err := d.ReadDirFile.ReadDir(n)
	listed := make([]fs.DirEntry, len(entries))
	for i, entry := range entries {
		listed[i] = entry
		if entry.Type().IsRegular() && d.view.prefixerFor(entry.Name()) != nil {
			listed[i] = prefixedEntry{entry, d}
		}
	}
	return listed, err
}

type prefixedEntry struct {
	fs.DirEntry
	dir *prefixedDir
}

func (e prefixedEntry) Info() (fs.FileInfo, error) {
	return fs.Stat(e.dir.view, path.Join(e.dir.name, e.Name()))
}

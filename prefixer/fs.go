package prefixer

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strings"
)

// FS returns a view of fsys in which every ".css" file reads as prefixed, and
// everything else as it is. The view is safe for concurrent use, and suits
// net/http's FileServerFS.
//
// A stylesheet is processed when it is first opened or its size is asked for,
// and again when its size or modification time changes. One that cannot be
// processed gives an [*fs.PathError] that wraps the error of
// [Prefixer.Process]. Warnings are dropped.
//
// A Browserslist config is read from the disk and not from fsys, so a program
// that embeds its files should set [Options.Browsers]. The view holds no new
// files, so a source map is written inline or not at all.
func (p *Prefixer) FS(fsys fs.FS) fs.FS {
	return &prefixedFS{prefixer: p, base: fsys, cache: sheetCache{limit: maxCachedBytes}}
}

type prefixedFS struct {
	prefixer *Prefixer
	base     fs.FS
	cache    sheetCache
}

func isStylesheet(name string, mode fs.FileMode) bool {
	return mode.IsRegular() && strings.EqualFold(path.Ext(name), ".css")
}

func (v *prefixedFS) Open(name string) (fs.File, error) {
	f, err := v.base.Open(name)
	if err != nil {
		return nil, err
	}
	info, err := f.Stat()
	if err != nil {
		return nil, errors.Join(err, f.Close())
	}
	if dir, ok := f.(fs.ReadDirFile); ok && info.IsDir() {
		return &prefixedDir{dir, v, name}, nil
	}
	if !isStylesheet(name, info.Mode()) {
		return f, nil
	}
	defer f.Close()
	css, err := v.cache.get(name, info, func() ([]byte, error) { return v.process(name, f) })
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	return &prefixedFile{bytes.NewReader(css), resizedInfo{info, int64(len(css))}}, nil
}

func (v *prefixedFS) process(name string, f fs.File) ([]byte, error) {
	var src bytes.Buffer
	if _, err := src.ReadFrom(f); err != nil {
		return nil, err
	}
	res, err := v.prefixer.Process(src.Bytes(), File{Path: name, OutPath: name, fsys: v.base})
	return res.CSS, err
}

// prefixedFile is an open stylesheet. It can seek, as range requests need.
type prefixedFile struct {
	*bytes.Reader
	info resizedInfo
}

func (f *prefixedFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *prefixedFile) Close() error               { return nil }

type resizedInfo struct {
	fs.FileInfo
	size int64
}

func (i resizedInfo) Size() int64 { return i.size }

// prefixedDir is an open folder that lists stylesheets at their prefixed size.
type prefixedDir struct {
	fs.ReadDirFile
	view *prefixedFS
	name string
}

func (d *prefixedDir) ReadDir(n int) ([]fs.DirEntry, error) {
	entries, err := d.ReadDirFile.ReadDir(n)
	listed := make([]fs.DirEntry, len(entries))
	for i, entry := range entries {
		listed[i] = entry
		if isStylesheet(entry.Name(), entry.Type()) {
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

package browserslist

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// disk is the one way to the file system, so that it can tell a watcher every
// path that a result depends on.
type disk struct {
	// fsys, if set, holds the files whose paths are relative.
	fsys    fs.FS
	tried   []string
	workDir string
}

func (d *disk) abs(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	if runtime.GOOS == "windows" {
		// There a path can also be relative to a drive.
		if abs, err := filepath.Abs(path); err == nil {
			return abs
		}
	}
	if d.workDir == "" {
		// Unlike os.Getwd this ignores $PWD, as Node does, so a folder reached
		// by a link has its real parents. On failure, paths stay relative.
		d.workDir, _ = syscall.Getwd()
	}
	return filepath.Join(d.workDir, path)
}

// stat follows a link, and notes both of its ends as tried.
func (d *disk) stat(path string) (fs.FileInfo, error) {
	if d.inFS(path) {
		return fs.Stat(d.fsys, filepath.ToSlash(path))
	}
	d.tried = append(d.tried, d.abs(path))
	info, err := os.Lstat(path)
	if err != nil || info.Mode().IsRegular() {
		return info, err
	}
	d.tried = append(d.tried, d.real(path))
	return os.Stat(path)
}

func (d *disk) inFS(path string) bool { return d.fsys != nil && !filepath.IsAbs(path) }

// named returns a path that the user gave, which is always on the disk.
func (d *disk) named(path string) string {
	if path != "" && d.fsys != nil {
		return d.abs(path)
	}
	return path
}

// real returns the path with its links resolved, as far as they can be.
func (d *disk) real(path string) string {
	if d.inFS(path) {
		return path
	}
	target, _ := filepath.EvalSymlinks(d.abs(path))
	return cmp.Or(target, d.abs(path))
}

func (d *disk) readFile(path string) ([]byte, error) {
	if d.inFS(path) {
		return fs.ReadFile(d.fsys, filepath.ToSlash(path))
	}
	return os.ReadFile(path)
}

func (d *disk) isFile(path string) bool {
	info, err := d.stat(path)
	return err == nil && info.Mode().IsRegular()
}

// read returns a text file without its byte order mark.
func (d *disk) read(path string) (*source, error) {
	info, err := d.stat(path)
	switch {
	case err != nil:
		return nil, cannotRead(path, err)
	case !info.Mode().IsRegular():
		return nil, &Error{File: path, Cause: "cannot be read: not a file"}
	case info.Size() > maxFileBytes:
		return nil, &Error{File: path, Cause: fmt.Sprintf("is larger than the limit of %d MiB", maxFileBytes>>20)}
	}
	content, err := d.readFile(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	text := strings.TrimPrefix(string(content), "\uFEFF")
	if strings.HasPrefix(text, "\xFF\xFE") || strings.HasPrefix(text, "\xFE\xFF") {
		return nil, &Error{File: path, Cause: "is in UTF-16; save it as UTF-8"}
	}
	return &source{Path: path, Text: text}, nil
}

func cannotRead(path string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{File: path, Cause: "cannot be read: " + err.Error()}
}

// folderOf returns the absolute path of a folder, or of the one a file is in.
func (d *disk) folderOf(path string) string {
	abs := d.abs(path)
	if path == "" || os.IsPathSeparator(path[len(path)-1]) {
		return abs
	}
	if info, err := os.Stat(abs); err == nil && info.IsDir() {
		return abs
	}
	return filepath.Dir(abs)
}

// projectDirs yields the folders in which a config applies to the path, nearest
// first: those in fsys, and then those on disk up to BROWSERSLIST_ROOT_PATH.
func (d *disk) projectDirs(path string) iter.Seq[string] {
	root := os.Getenv("BROWSERSLIST_ROOT_PATH")
	return func(yield func(string) bool) {
		if d.inFS(path) {
			for dir := range upward(filepath.Dir(path)) {
				if !yield(dir) {
					return
				}
			}
		}
		for dir := range upward(d.folderOf(path)) {
			if root != "" && !contains(d.abs(root), dir) || !yield(dir) {
				return
			}
		}
	}
}

func contains(root, dir string) bool {
	rel, err := filepath.Rel(root, dir)
	return err == nil && filepath.IsLocal(rel)
}

// upward yields dir and every folder above it.
func upward(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := dir; yield(at) && at != filepath.Dir(at); {
			at = filepath.Dir(at)
		}
	}
}

// memoize returns what load gave for the key, and calls it only if it has not
// yet succeeded.
func memoize[K comparable, T any](cache *map[K]T, key K, load func() (T, error)) (T, error) {
	if value, ok := (*cache)[key]; ok {
		return value, nil
	}
	value, err := load()
	if err == nil {
		if *cache == nil {
			*cache = map[K]T{}
		}
		(*cache)[key] = value
	}
	return value, err
}

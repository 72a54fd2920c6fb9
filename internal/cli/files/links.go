package files

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// mayClimb reports whether a path may have a "..". After a symbolic link that
// does not lead back, so [filepath.Clean] can turn it into another file's path.
func mayClimb(path string) bool { return strings.Contains(path, "..") }

// Join is [filepath.Join], but keeps any ".." in dir.
func Join(dir, name string) string {
	if !mayClimb(dir) {
		return filepath.Join(dir, name)
	}
	if !os.IsPathSeparator(dir[len(dir)-1]) {
		dir += string(filepath.Separator)
	}
	return dir + name
}

// folderOf is [filepath.Dir], but follows the links before any "..".
func folderOf(path string) (string, error) {
	if dir, _ := filepath.Split(path); mayClimb(dir) {
		return filepath.EvalSymlinks(dir)
	}
	return filepath.Dir(path), nil
}

// Real returns path with its symbolic links resolved or, if there is no such
// file, as it is.
func Real(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// maxLinks is how many links in a row Linux follows.
const maxLinks = 40

// followLinks returns the file that path links to. Unlike with [Real], that file
// need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		target, isLink := readLink(path)
		if !isLink {
			return path, nil
		}
		if !filepath.IsAbs(target) {
			dir, _ := filepath.Split(path)
			target = dir + target
		}
		path = target
	}
	return "", errors.New("too many levels of symbolic links")
}

func readLink(path string) (target string, isLink bool) {
	target, err := os.Readlink(path)
	return target, err == nil
}

// Resolver gives each file one name: an absolute path without symbolic links.
// The file need not exist. It remembers folders, so it serves for one plan only.
type Resolver struct {
	folders map[string]string
}

// Resolve returns the name of the file that path leads to.
func (r *Resolver) Resolve(path string) string {
	if target, err := followLinks(path); err == nil {
		path = target
	}
	return r.ResolveFolder(path)
}

// ResolveFolder is [Resolver.Resolve], but leaves a link at the end of path as it is.
func (r *Resolver) ResolveFolder(path string) string {
	dir, name := filepath.Split(path)
	resolved, known := r.folders[dir]
	if known {
		return filepath.Join(resolved, name)
	}
	if r.folders == nil {
		r.folders = map[string]string{}
	}
	resolved, _ = filepath.Abs(dir) // Without a working directory, no file opens either.
	r.folders[dir] = resolved       // This ends a loop of links.
	if target, err := filepath.EvalSymlinks(cmp.Or(dir, ".")); err == nil {
		target, _ = filepath.Abs(target)
		resolved = Real(target)
	} else if parent := strings.TrimRight(filepath.ToSlash(dir), "/"); len(parent) < len(dir) {
		resolved = r.Resolve(parent)
	}
	r.folders[dir] = resolved
	return filepath.Join(resolved, name)
}

// Key is [Resolver.Resolve] for comparing: App.css and app.css have one key where
// they are usually one file.
func (r *Resolver) Key(path string) string { return foldCase(r.Resolve(path)) }

func foldCase(path string) string {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return strings.ToLower(path)
	}
	return path
}

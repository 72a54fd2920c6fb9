package files

import (
	"errors"
	"os"
	"path/filepath"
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

// Same reports whether two paths lead to one file that exists.
func Same(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

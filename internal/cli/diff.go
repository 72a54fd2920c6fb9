package cli

import (
	"bytes"
	"path/filepath"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/goprefix/goprefix/internal/cli/files"
)

// unifiedDiff returns a patch that "git apply" and "patch -p1" accept.
func unifiedDiff(path string, old, content []byte) []byte {
	path = filepath.ToSlash(filepath.Clean(shortPath(files.Real(path))))
	// The tab ends a name that has spaces.
	patch := diff.Diff("a/"+path+"\t", old, "b/"+path+"\t", content)
	_, patch, _ = bytes.Cut(patch, []byte("\n")) // The first line repeats the names.
	return patch
}

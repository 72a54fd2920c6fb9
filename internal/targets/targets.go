// Package targets finds the browsers that apply to a stylesheet, where they
// came from, and the files to watch for a change.
package targets

import (
	"cmp"
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/diag"
)

// Targets are the browsers of one stylesheet.
type Targets struct {
	browserslist.Selection
	// Warnings are about the targets, and so about no one stylesheet.
	Warnings []diag.Message
}

// Find is [browserslist.Select] with our own query "none", the empty list, and
// with a dependency counted as part of its project. Files is set even with an
// error.
func Find(queries []string, opts browserslist.Options) (Targets, error) {
	if len(queries) == 1 && strings.EqualFold(strings.TrimSpace(queries[0]), "none") {
		return Targets{}, nil
	}
	opts.Path = outsideDependencies(opts.Path)
	found, err := browserslist.Select(queries, opts)
	t := Targets{Selection: found}
	for _, e := range found.Skipped {
		t.Warnings = append(t.Warnings, diag.Message{File: e.File, Line: e.Line, Column: e.Column, Code: diag.SkippedConfig, Text: e.Cause})
	}
	if found.Source == "defaults" {
		t.Warnings = append(t.Warnings, unreadOverrides(found.Files)...)
	}
	if found.OldData {
		t.Warnings = append(t.Warnings, diag.Message{
			Code: diag.OldData,
			Text: "the browser data is from " + browserdata.Date + ", over six months ago; " +
				"install the latest goprefix to update it, or set BROWSERSLIST_IGNORE_OLD_DATA=1",
		})
	}
	return t, err
}

// outsideDependencies returns "app/" for "app/node_modules/pico/pico.css". The
// config of a package is for its authors' builds, not for its users' pages.
func outsideDependencies(path string) string {
	const separator = string(filepath.Separator)
	clean := filepath.Clean(path)
	if i := strings.Index(separator+clean, separator+"node_modules"+separator); i >= 0 {
		return cmp.Or(clean[:i], "."+separator)
	}
	return path
}

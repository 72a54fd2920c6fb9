// Package targets finds the browsers that apply to a stylesheet, where they
// came from, and the files to watch for a change.
package targets

import (
	"strings"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/diag"
)

// Targets are the browsers of one stylesheet.
type Targets struct {
	Browsers []browserslist.Browser
	// Source and Files are as in [browserslist.Selection].
	Source string
	Files  []string
	// Warnings are about the targets, and so about no one stylesheet.
	Warnings []diag.Message
}

// Find is [browserslist.Select] with our own query "none", the empty list.
// Files is set even with an error.
func Find(queries []string, opts browserslist.Options) (Targets, error) {
	if len(queries) == 1 && strings.EqualFold(strings.TrimSpace(queries[0]), "none") {
		return Targets{}, nil
	}
	found, err := browserslist.Select(queries, opts)
	t := Targets{Browsers: found.Browsers, Source: found.Source, Files: found.Files}
	for _, e := range found.Skipped {
		t.Warnings = append(t.Warnings, diag.Message{File: e.File, Line: e.Line, Column: e.Column, Code: diag.SkippedConfig, Text: e.Cause})
	}
	return t, err
}

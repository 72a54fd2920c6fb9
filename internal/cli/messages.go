package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// What messages call the standard streams.
const (
	stdinName  = "<stdin>"
	stdoutName = "<stdout>"
)

// usageError is a command line that cannot be followed.
type usageError string

func (e usageError) Error() string { return string(e) }

func usageErrorf(format string, args ...any) error {
	return usageError(fmt.Sprintf(format, args...))
}

// fileError returns a failure that concerns a whole file.
func fileError(path string, code diag.Code, text string) error {
	return &diag.Message{File: path, Severity: diag.Error, Code: code, Text: text}
}

func readError(path string, err error) error {
	return fileError(path, diag.ReadFailed, files.Cause(err).Error())
}

func writeError(path string, err error) error {
	return fileError(path, diag.WriteFailed, "cannot write: "+files.Cause(err).Error())
}

// fromError turns any error into a message.
func fromError(err error) diag.Message {
	m := diag.Message{Severity: diag.Error, Code: diag.Failed, Text: err.Error()}
	if e, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		m.File, m.Line, m.Column, m.Code, m.Text = e.File, e.Line, e.Column, diag.Syntax, e.Cause
	} else if e, ok := errors.AsType[*browserslist.Error](err); ok {
		m.File, m.Line, m.Column, m.Code, m.Text = e.File, e.Line, e.Column, diag.BadTargets, e.Cause
	} else if e, ok := errors.AsType[*diag.Message](err); ok {
		m = *e
	} else if _, ok := errors.AsType[usageError](err); ok {
		m.Code = diag.BadUsage
	}
	return m
}

// fromWarning turns a warning of the library into a message.
func fromWarning(w prefixer.Warning) diag.Message {
	return diag.Message{File: w.File, Line: w.Line, Column: w.Column, Code: diag.Code(w.Code), Text: w.Message}
}

// describeEdit says what an edit does, as in "add -webkit-mask".
func describeEdit(e prefixer.Edit) string {
	if e.Spelling == "" { // A condition may gain or lose several prefixes at once.
		return fmt.Sprintf("%s %s: %.200s", e.Action, e.Feature, strings.Join(strings.Fields(e.Value), " "))
	}
	return e.Action + " " + e.Spelling
}

// guardNotes returns a line for each edit on which a guard acted.
func guardNotes(file string, edits []prefixer.Edit) (notes []string) {
	for _, e := range edits {
		if e.Guard != "" {
			notes = append(notes, fmt.Sprintf("%s: note: %s: %s [%s]",
				diag.Position(file, e.Line, e.Column), cmp.Or(e.Spelling, e.Feature), e.Reason, e.Guard))
		}
	}
	return slices.Compact(notes)
}

// isAboutTargets reports whether m names a config or a query, not a stylesheet.
func isAboutTargets(m diag.Message) bool {
	return m.Code == diag.BadTargets || m.Code == diag.SkippedConfig || m.Code == diag.OldData
}

// shortPath makes a path below the working directory relative to it.
func shortPath(path string) string {
	if dir, err := os.Getwd(); err == nil {
		if short, err := filepath.Rel(dir, path); err == nil && filepath.IsLocal(short) {
			return short
		}
	}
	return path
}

func exitStatus(m diag.Message) int {
	switch {
	case m.Severity == diag.Warning:
		return 0
	case m.Code == diag.BadUsage || m.Code == diag.BadTargets:
		return exitUsage
	}
	return exitFailure
}

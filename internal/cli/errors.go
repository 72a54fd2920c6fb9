package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// The codes of errors. Those of warnings come from the library.
const (
	codeUsage       = "bad-usage"
	codeTargets     = "bad-targets"
	codeSyntax      = "syntax-error"
	codeRead        = "read-failed"
	codeWrite       = "write-failed"
	codeWouldChange = "would-change"
	codeOther       = "failed"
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

// fileError is a failure that concerns a whole file.
type fileError struct {
	path, code, cause string
}

func (e *fileError) Error() string { return e.path + ": " + e.cause }

func readError(path string, err error) error {
	return &fileError{path, codeRead, files.Cause(err).Error()}
}

func writeError(path string, err error) error {
	return &fileError{path, codeWrite, "cannot write: " + files.Cause(err).Error()}
}

// describe turns an error into a message.
func describe(err error) report.Message {
	m := report.Message{Severity: report.Error, Code: codeOther, Text: err.Error()}
	if e, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		m.File, m.Line, m.Column, m.Code, m.Text = e.File, e.Line, e.Column, codeSyntax, e.Cause
	} else if e, ok := errors.AsType[*browserslist.Error](err); ok {
		m.File, m.Line, m.Column, m.Code, m.Text = shortPath(e.File), e.Line, e.Column, codeTargets, e.Cause
		m.Excerpt = configExcerpt(e)
	} else if e, ok := errors.AsType[*fileError](err); ok {
		m.File, m.Code, m.Text = e.path, e.code, e.cause
	} else if e, ok := errors.AsType[usageError](err); ok {
		m.Code, m.Text = codeUsage, string(e)
	}
	return m
}

// skippedConfig warns of a file that the search for a config passed over.
func skippedConfig(e *browserslist.Error) report.Message {
	m := describe(e)
	m.Severity, m.Code = report.Warning, string(diag.SkippedConfig)
	return m
}

func configExcerpt(e *browserslist.Error) report.Excerpt {
	if e.Line == 0 {
		return report.Excerpt{}
	}
	text, _ := os.ReadFile(e.File) // Without it, the message still has the place.
	return report.NewSource(text).Excerpt(e.Line, e.Column)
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

func exitStatus(m report.Message) int {
	switch {
	case m.Severity == report.Warning:
		return 0
	case m.Code == codeUsage || m.Code == codeTargets:
		return exitUsage
	}
	return exitFailure
}

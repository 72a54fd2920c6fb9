package prefixer

import (
	"bufio"
	"fmt"
	"io/fs"

	"github.com/goprefix/goprefix/internal/diag"
)

// File says where a stylesheet comes from and where it goes. The zero value
// is a nameless stylesheet in the working directory.
type File struct {
	// Path names the input in messages and source maps. The search for a
	// Browserslist config starts in its folder.
	Path string
	// OutPath is where the caller will store the result. Paths in a source
	// map are relative to its folder.
	OutPath string
	// SourceURL, if set, names the input in a source map in place of Path. It
	// is for input that is not a file, and is written as it stands.
	SourceURL string

	// fsys, if set, holds the input and its map in place of the disk.
	fsys fs.FS
	// out, if set, may be given the CSS in place of the result.
	out *bufio.Writer
}

// Result is a processed stylesheet.
type Result struct {
	// CSS is the output. It shares no memory with the input.
	CSS []byte
	// Map is the source map to store beside the output, or nil.
	Map []byte
	// Warnings about the targets come first, then the others in the order of
	// their place in the input.
	Warnings []Warning
	// Edits is filled if [Options.LogEdits] is set, in the order of the input.
	Edits []Edit

	findings []diag.Message
}

// Edit is one change to a stylesheet, or one that a guard stopped.
type Edit struct {
	// Line and Column are the place in the input of what was copied or changed.
	Line, Column int
	// Action is "add", "remove", "replace" or, if a guard stopped it, "skip".
	Action string
	// Feature is the standard name of what the edit is about, Spelling what the
	// vendor made of it, and Prefix that vendor's: "flex", "-ms-flexbox" and
	// "-ms-". The last two are empty for a condition, which may have several.
	Feature, Spelling, Prefix string
	// Name and Value are the head of what was written or removed: a property and
	// its value, an at-rule and its prelude, or no name and a selector.
	Name, Value string
	// Guard names the guard that stopped, corrected or asked for the edit, and
	// Reason says what that guard does. Both are empty if none acted.
	Guard, Reason string
}

// add files messages that have their lines and columns.
func (r *Result) add(messages []diag.Message) {
	for _, m := range messages {
		if e := m.Edit; e != nil {
			r.Edits = append(r.Edits, Edit{m.Line, m.Column, string(e.Action), e.Feature, e.Spelling, e.Prefix, e.Name, e.Value, e.Guard, e.Reason})
		} else if m.Feature != nil {
			r.findings = append(r.findings, m)
		} else {
			r.Warnings = append(r.Warnings, Warning{m.File, m.Line, m.Column, string(m.Code), m.Text})
		}
	}
}

// Warning is advice about CSS that was processed all the same.
type Warning struct {
	// File is the [File.Path] of the input or, for the code "skipped-config",
	// the path of a package.json.
	File string
	// Line and Column start at 1, and Column counts characters. Both are 0
	// if the warning is about the whole file.
	Line, Column int
	// Code names the kind of warning, such as "outdated-syntax".
	Code string
	// Message says what is wrong and how to fix it.
	Message string
}

// String formats the warning as a compiler would.
func (w Warning) String() string {
	return fmt.Sprintf("%s: %s [%s]", diag.Position(w.File, w.Line, w.Column), w.Message, w.Code)
}

// SyntaxError reports input that is not CSS, or that is past a stated limit.
type SyntaxError struct {
	// File is the [File.Path] of the input.
	File string
	// Line and Column start at 1, and Column counts characters.
	Line, Column int
	// Cause says what is wrong at that place.
	Cause string
}

// Error formats the error as a compiler would.
func (e *SyntaxError) Error() string {
	return diag.Position(e.File, e.Line, e.Column) + ": " + e.Cause
}

// warningsOf returns messages that have their lines and columns as warnings.
func warningsOf(messages []diag.Message) []Warning {
	var r Result
	r.add(messages)
	return r.Warnings
}

func syntaxError(bad *diag.Message, src []byte, file File) *SyntaxError {
	line, column := diag.NewLocator(string(src[:bad.Offset])).Locate(bad.Offset)
	return &SyntaxError{File: file.Path, Line: line, Column: column, Cause: bad.Text}
}

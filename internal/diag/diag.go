// Package diag holds the one type for a warning, an error or a finding.
package diag

import "fmt"

// Severity says whether a message makes the run fail.
type Severity uint8

// The values of [Message.Severity].
const (
	Warning Severity = iota
	Error
)

// String returns "warning" or "error".
func (s Severity) String() string { return [...]string{"warning", "error"}[s] }

// Message tells the user of something in a file. Code that reads a stylesheet
// sets only Offset, and [Locate] works out the rest of the place.
type Message struct {
	// File is empty if the input has no name, or the message is about no file.
	File string
	// Line and Column start at 1, and Column counts characters. Both are 0 if
	// the message is about the whole file.
	Line, Column int
	// Offset is the place in the source, in bytes.
	Offset int

	Severity Severity
	Code     Code
	// Text says what is wrong, and how to fix it.
	Text string
	// Edit is set if the message only tells of a change that was made.
	Edit *Edit
	// Feature is set if the message is a finding of lint.
	Feature *Feature
}

// SyntaxError returns the error for input that cannot be parsed at an offset,
// or that is past a limit there.
func SyntaxError(offset int, cause string) *Message {
	return &Message{Offset: offset, Severity: Error, Code: Syntax, Text: cause}
}

// Error returns the text, so that a message can travel as an error.
func (m *Message) Error() string { return m.Text }

// Position formats a place as a compiler would.
func Position(file string, line, column int) string {
	if file == "" {
		file = "<input>"
	}
	if line == 0 {
		return file
	}
	return fmt.Sprintf("%s:%d:%d", file, line, column)
}

package browserslist

import "github.com/goprefix/goprefix/internal/diag"

// Error reports a bad query, config or file of usage data.
type Error struct {
	// File is the path of the file at fault. It is empty for a query that
	// came from the caller or from the BROWSERSLIST variable.
	File string
	// Line and Column start at 1, and Column counts characters. Both are 0 if
	// File is empty or the fault is in the file as a whole.
	Line, Column int
	// Cause says what is wrong and, where it can, how to fix it.
	Cause string
}

// Error formats the error as a compiler would.
func (e *Error) Error() string {
	if e.File == "" {
		return e.Cause
	}
	return diag.Position(e.File, e.Line, e.Column) + ": " + e.Cause
}

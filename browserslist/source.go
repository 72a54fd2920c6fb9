package browserslist

import (
	"strings"
	"unicode/utf8"

	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

// source is the text of a file or, with no path, of the BROWSERSLIST variable.
// The nil source stands for the caller's own queries.
type source literal.File

func (s *source) name() string {
	if s.Path == "" {
		return "the BROWSERSLIST variable"
	}
	return s.Path
}

func (s *source) errorAt(offset int, cause string) *Error {
	switch {
	case s == nil:
		return &Error{Cause: cause}
	case s.Path == "":
		return &Error{Cause: "in " + s.name() + ": " + cause}
	}
	before := s.Text[:min(offset, len(s.Text))]
	line := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	column := utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return &Error{File: s.Path, Line: line + 1, Column: column + 1, Cause: cause}
}

// errorIn returns an error at the start of a value.
func errorIn(value literal.Value, cause string) *Error {
	return (*source)(value.File).errorAt(value.Offset, cause)
}

func (s *source) parseJSON() (literal.Value, error) {
	value, fault := literal.ParseJSON((*literal.File)(s))
	if fault != nil {
		return value, s.errorAt(fault.Offset, fault.Cause)
	}
	return value, nil
}

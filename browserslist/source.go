package browserslist

import (
	"strings"
	"unicode/utf8"

	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

// source is the text of a file or, with no path, of the BROWSERSLIST variable.
// The nil source stands for the caller's own queries.
type source struct {
	path, text string
}

func (s *source) name() string {
	if s.path == "" {
		return "the BROWSERSLIST variable"
	}
	return s.path
}

func (s *source) errorAt(offset int, cause string) *Error {
	switch {
	case s == nil:
		return &Error{Cause: cause}
	case s.path == "":
		return &Error{Cause: "in " + s.name() + ": " + cause}
	}
	before := s.text[:min(offset, len(s.text))]
	line := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	column := utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return &Error{File: s.path, Line: line + 1, Column: column + 1, Cause: cause}
}

// parse reads the source as JSON or JavaScript.
func (s *source) parse(parser func(string) (literal.Value, *literal.Fault)) (literal.Value, error) {
	value, fault := parser(s.text)
	if fault != nil {
		return value, s.errorAt(fault.Offset, fault.Cause)
	}
	return value, nil
}

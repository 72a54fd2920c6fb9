// Package flags gives the standard flag package long and short names, flags
// after operands, grouped help and completion.
//
// It stands in for cobra and pflag, which link net and so, under "go install",
// the C library. A program that does nothing but start cobra takes 1.9 times as
// long as an empty one, or 1.3 times if static; with flag it takes 1.1 times.
package flags

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Flag describes one flag. It takes a value if it has an Arg or Choices.
type Flag struct {
	// Name is written after two dashes, and Short, if any, after one.
	Name, Short string
	// Arg names the value in the help.
	Arg string
	// Choices lists the values that are allowed.
	Choices []string
	// Optional says that the value may be left out. It then follows "=".
	Optional bool
	// Help is one short line.
	Help string
}

func (f *Flag) takesValue() bool { return f.Arg != "" || f.Choices != nil }

// Set is the flags of one command. The zero value is empty and ready to use.
type Set struct {
	// IsOperand, if set, picks the arguments that start with a dash and yet
	// are no flags.
	IsOperand func(arg string) bool

	parser  flag.FlagSet
	entries []*entry
	group   string
}

// entry is a declared flag. It implements [flag.Value].
type entry struct {
	Flag
	group string
	store func(string) error
	err   error
}

func (e *entry) String() string   { return "" }
func (e *entry) IsBoolFlag() bool { return e.Optional || !e.takesValue() }

func (e *entry) Set(value string) error {
	switch {
	case value == "":
		e.err = errors.New("needs a value")
	case len(value) > 1 && value[0] == '-':
		// In "-o -r" the value was forgotten: nobody wants a file named "-r".
		e.err = fmt.Errorf("needs a value, but is followed by %s", value)
	case e.Optional && value == "true":
		e.err = e.store("")
	default:
		e.err = e.store(value)
	}
	return e.err
}

// Group sets the heading under which the help lists the flags that follow.
func (s *Set) Group(heading string) { s.group = heading }

// Func declares a flag that calls store with its value, which is "" if an
// optional one was left out. An error from store is printed after the name of
// the flag.
func (s *Set) Func(f Flag, store func(string) error) {
	e := &entry{Flag: f, group: s.group, store: store}
	s.entries = append(s.entries, e)
	s.parser.Var(e, f.Name, "")
	if f.Short != "" {
		s.parser.Var(e, f.Short, "")
	}
}

// Bool declares a flag without a value.
func (s *Set) Bool(to *bool, f Flag) {
	s.Func(f, func(value string) (err error) {
		if *to, err = strconv.ParseBool(value); err != nil {
			return errors.New("takes no value")
		}
		return nil
	})
}

// String declares a flag that takes any text.
func (s *Set) String(to *string, f Flag) {
	s.Func(f, func(value string) error {
		*to = value
		return nil
	})
}

// Choice declares a flag that stores values[i] when it is given f.Choices[i].
func Choice[T any](s *Set, to *T, f Flag, values ...T) {
	s.Func(f, func(value string) error {
		i := slices.Index(f.Choices, value)
		if i < 0 {
			return fmt.Errorf("cannot be %q; use one of %s", value, strings.Join(f.Choices, ", "))
		}
		*to = values[i]
		return nil
	})
}

// UnknownError reports a flag that was not declared.
type UnknownError struct {
	// Name is the flag without its dashes.
	Name string
	// Hint says what to write instead, or is empty.
	Hint string
}

// Error names the flag and gives the hint.
func (e *UnknownError) Error() string {
	if e.Hint == "" {
		return "unknown flag " + dashed(e.Name)
	}
	return "unknown flag " + dashed(e.Name) + "; " + e.Hint
}

// Parse stores the flags of args and returns the operands, which may stand
// between them. It reads on after a bad flag, so that the ones that say how to
// print the error still apply.
func (s *Set) Parse(args []string) (operands []string, err error) {
	s.parser.SetOutput(io.Discard)
	s.parser.Usage = func() {}
	for len(args) > 0 {
		parseErr := s.parser.Parse(args)
		rest := s.parser.Args()
		read := len(args) - len(rest)
		switch {
		case parseErr != nil && read > 0 && s.isOperand(args[read-1], parseErr):
			operands, args = append(operands, args[read-1]), rest
		case parseErr != nil:
			read = max(read, 1)
			shorts := s.splitShorts(args[read-1], parseErr)
			if shorts == nil && err == nil {
				err = s.reword(parseErr)
			}
			args = append(shorts, args[read:]...)
		case len(rest) == 0 || read > 0 && args[read-1] == "--":
			return append(operands, rest...), err
		default:
			operands, args = append(operands, rest[0]), rest[1:]
		}
	}
	return operands, err
}

// How the errors of package flag start. It has no types for them.
const (
	errUnknown = "flag provided but not defined: -"
	errNoValue = "flag needs an argument: -"
)

// splitShorts turns "-rm", which the parser refused with err, into "-r" and
// "-m". It returns nil if arg is anything but short flags, of which only the
// last may take a value.
func (s *Set) splitShorts(arg string, err error) (shorts []string) {
	if err.Error() != errUnknown+arg[min(len(arg), 1):] {
		return nil
	}
	for i := 1; i < len(arg); i++ {
		short := "-" + arg[i:i+1]
		if e := s.lookup(short); e == nil || e.takesValue() && i < len(arg)-1 {
			return nil
		}
		shorts = append(shorts, short)
	}
	return shorts
}

// isOperand reports whether arg, which the parser refused with err, is no flag.
func (s *Set) isOperand(arg string, err error) bool {
	return s.IsOperand != nil && strings.HasPrefix(err.Error(), errUnknown) && s.IsOperand(arg)
}

// reword spells the flag in err as the help does.
func (s *Set) reword(err error) error {
	for _, e := range s.entries {
		if e.err != nil {
			return fmt.Errorf("--%s %w", e.Name, e.err)
		}
	}
	if name, ok := strings.CutPrefix(err.Error(), errNoValue); ok {
		return fmt.Errorf("%s needs a value", dashed(name))
	}
	if name, ok := strings.CutPrefix(err.Error(), errUnknown); ok {
		return &UnknownError{Name: name, Hint: s.hint(name)}
	}
	return err
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// hint guesses what was meant by an unknown flag.
func (s *Set) hint(name string) string {
	best, bestScore := "", len(name)*2/3
	for _, e := range s.entries {
		if score := sharedEnds(name, e.Name); score > bestScore {
			best, bestScore = e.Name, score
		}
	}
	if best == "" || len(name) <= 2 {
		return ""
	}
	return "did you mean --" + best + "?"
}

// sharedEnds counts the bytes that a and b share at their start and their end,
// which is nearly all of them after one slip of the finger.
func sharedEnds(a, b string) int {
	limit := min(len(a), len(b))
	head, tail := 0, 0
	for head < limit && a[head] == b[head] {
		head++
	}
	for head+tail < limit && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head + tail
}

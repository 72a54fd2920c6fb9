// Package flags gives the standard flag package short names, flags after
// operands, grouped help and completion.
//
// It stands in for cobra and pflag, which link net and so, under "go install",
// the C library. A program that does nothing but start cobra takes twice the CPU
// time of an empty one, which is more than all of goprefix takes on a small file.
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

// usualCount is room for the flags of any command.
const usualCount = 64

// Set is the flags of one command. The zero value is empty and ready to use.
type Set struct {
	// IsOperand, if set, picks the arguments that start with a dash and yet
	// are no flags.
	IsOperand func(arg string) bool

	entries []*entry
	group   string
}

// entry is a declared flag. It implements [flag.Value].
type entry struct {
	Flag
	group string
	store func(string) error
	// err is why a value was refused. The parser would put it in other words.
	err error
}

func (e *entry) String() string   { return "" }
func (e *entry) IsBoolFlag() bool { return e.Optional || e.Arg == "" && e.Choices == nil }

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
	if s.entries == nil {
		s.entries = make([]*entry, 0, usualCount)
	}
	s.entries = append(s.entries, &entry{Flag: f, group: s.group, store: store})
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

// UnknownError is a flag that was not declared, as it was typed.
type UnknownError string

// Error names the flag.
func (e UnknownError) Error() string { return "unknown flag " + string(e) }

// Parse stores the flags of args and returns the operands, which may stand
// between them. It reads on after a bad flag, so that the ones that say how to
// print the error still apply.
func (s *Set) Parse(args []string) (operands []string, err error) {
	parser := s.parserFor(args)
	for len(args) > 0 {
		failed := parser.Parse(args) != nil
		rest := parser.Args()
		read := len(args) - len(rest)
		switch {
		case failed:
			read = max(read, 1)
			arg := args[read-1]
			cause := s.blame(arg)
			if _, unknown := errors.AsType[UnknownError](cause); unknown && s.IsOperand != nil && s.IsOperand(arg) {
				operands = append(operands, arg)
			} else if err == nil {
				err = cause
			}
			args = args[read:]
		case len(rest) == 0 || read > 0 && args[read-1] == "--":
			return append(operands, rest...), err
		default:
			operands, args = append(operands, rest[0]), rest[1:]
		}
	}
	return operands, err
}

// parserFor returns a parser that knows only the flags that args may name.
// Entering all the others would take as long as prefixing a small file.
func (s *Set) parserFor(args []string) *flag.FlagSet {
	parser := &flag.FlagSet{Usage: func() {}}
	parser.SetOutput(io.Discard)
	for _, arg := range args {
		word, _, _ := strings.Cut(arg, "=")
		if e := s.lookup(word); e != nil && parser.Lookup(nameIn(word)) == nil {
			parser.Var(e, nameIn(word), "")
		}
	}
	return parser
}

// blame says why the parser stopped at arg.
func (s *Set) blame(arg string) error {
	for _, e := range s.entries {
		if e.err != nil {
			return fmt.Errorf("--%s %w", e.Name, e.err)
		}
	}
	name, _, _ := strings.Cut(arg, "=")
	if s.lookup(name) == nil {
		return UnknownError(name)
	}
	return fmt.Errorf("%s needs a value", name)
}

// lookup finds a flag that is written with one dash or two.
func (s *Set) lookup(word string) *entry {
	name := nameIn(word)
	if name == word || name == "" {
		return nil
	}
	for _, e := range s.entries {
		if e.Name == name || e.Short == name {
			return e
		}
	}
	return nil
}

func nameIn(word string) string { return strings.TrimPrefix(strings.TrimPrefix(word, "-"), "-") }

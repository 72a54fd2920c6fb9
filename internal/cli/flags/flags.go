// Package flags declares a command's flags once, for parsing, help and completion.
//
// The parser is getopt, because pflag links net. Under "go install" and "go tool"
// that loads the C library, which adds about 1 ms to every start.
package flags

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pborman/getopt/v2"
)

// Flag describes one flag. It takes a value if it has an Arg or Choices.
type Flag struct {
	// Name is written after two dashes, and Short, if any, after one.
	Name  string
	Short rune
	// Arg names the value in the help.
	Arg string
	// Choices lists the values that are allowed.
	Choices []string
	// Optional says that the value may be left out. It then follows "=".
	Optional bool
	// Help is one short line.
	Help string
}

// Set is the flags of one command. The zero value is empty and ready to use.
type Set struct {
	// IsOperand, if set, picks the arguments that start with a dash and yet
	// are no flags.
	IsOperand func(arg string) bool

	entries []*entry
	group   string
}

// entry is a declared flag. It implements [getopt.Value].
type entry struct {
	Flag
	group string
	store func(string) error
}

func (f *Flag) needsValue() bool { return !f.Optional && (f.Arg != "" || f.Choices != nil) }

func (e *entry) String() string { return "" }

func (e *entry) Set(value string, _ getopt.Option) (err error) {
	switch {
	case value == "" && e.needsValue():
		err = errors.New("needs a value")
	case len(value) > 1 && value[0] == '-':
		// In "-o -r" the value was forgotten: nobody wants a file named "-r".
		err = fmt.Errorf("needs a value, but is followed by %s", value)
	default:
		err = e.store(value)
	}
	if err != nil {
		return fmt.Errorf("--%s %w", e.Name, err)
	}
	return nil
}

// Group sets the heading under which the help lists the flags that follow.
func (s *Set) Group(heading string) { s.group = heading }

// Func declares a flag that calls store with its value, which is "" if an
// optional one was left out. An error from store is printed after the name of
// the flag.
func (s *Set) Func(f Flag, store func(string) error) {
	s.entries = append(s.entries, &entry{Flag: f, group: s.group, store: store})
}

// Bool declares a flag without a value.
func (s *Set) Bool(to *bool, f Flag) {
	s.Func(f, func(value string) error {
		if *to = true; value != "" {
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
	for len(args) > 0 {
		arg := args[0]
		name, _, _ := strings.Cut(arg, "=")
		switch {
		case arg == "--":
			return append(operands, args[1:]...), err
		case len(arg) < 2 || arg[0] != '-' || s.IsOperand != nil && s.IsOperand(arg):
			operands = append(operands, arg)
		case s.lookup("-"+name) != nil || arg[1] == '-' && s.lookup(name) == nil:
			err = cmp.Or[error](err, UnknownError(name)) // "-diff" must not mean "-d iff".
		default:
			parser := s.parserFor(name)
			// The library would read all flags in a row, so it gets one, and its value.
			bad := parser.Getopt([]string{"", arg}, nil)
			if e, ok := errors.AsType[*getopt.Error](bad); ok && e.ErrorCode == getopt.MissingParameter && len(args) > 1 {
				args = args[1:]
				bad = parser.Getopt([]string{"", arg, args[0]}, nil)
			}
			err = cmp.Or(err, reword(bad))
		}
		args = args[1:]
	}
	return operands, err
}

// parserFor returns a parser that knows the flags that word may name. The library
// walks the stack for each one, and all of them would add 5% to a short run.
func (s *Set) parserFor(word string) *getopt.Set {
	parser := getopt.New()
	for _, e := range s.entries {
		if word != "--"+e.Name && (strings.HasPrefix(word, "--") || !strings.ContainsRune(word, e.Short)) {
			continue
		}
		if option := parser.FlagLong(e, e.Name, e.Short); !e.needsValue() {
			option.SetFlag()
		}
	}
	return parser
}

// reword puts an error of the parser in our words.
func reword(err error) error {
	switch e, ok := errors.AsType[*getopt.Error](err); {
	case ok && e.ErrorCode == getopt.UnknownOption:
		return UnknownError(e.Name)
	case ok && e.ErrorCode == getopt.MissingParameter:
		return fmt.Errorf("%s needs a value", e.Name)
	}
	return err
}

// lookup finds the flag that word names, as in "--dir" or "-d".
func (s *Set) lookup(word string) *entry {
	long, isLong := strings.CutPrefix(word, "--")
	for _, e := range s.entries {
		if isLong && e.Name == long || e.Short != 0 && word == "-"+string(e.Short) {
			return e
		}
	}
	return nil
}

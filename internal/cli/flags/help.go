package flags

import (
	"fmt"
	"strings"
)

// helpColumn is where the description of a flag starts.
const helpColumn = 26

// Help lists the flags under their headings, in the order of declaration.
func (s *Set) Help() string {
	var b strings.Builder
	group := ""
	for _, e := range s.entries {
		if e.group != group {
			group = e.group
			fmt.Fprintf(&b, "\n%s:\n", group)
		}
		b.WriteString(HelpRow(e.synopsis(), e.Help))
	}
	return b.String()
}

// HelpRow lays out a term and its description as [Set.Help] does.
func HelpRow(term, description string) string {
	term = "  " + term + "  "
	if len(term) > helpColumn {
		return fmt.Sprintf("%s\n%*s%s\n", strings.TrimRight(term, " "), helpColumn, "", description)
	}
	return fmt.Sprintf("%-*s%s\n", helpColumn, term, description)
}

func (f *Flag) synopsis() string {
	text := "    --" + f.Name
	if f.Short != 0 {
		text = "-" + string(f.Short) + ", --" + f.Name
	}
	switch {
	case f.Optional:
		return text + "[=" + f.Arg + "]"
	case f.Choices != nil:
		return text + " " + strings.Join(f.Choices, "|")
	case f.Arg != "":
		return text + " " + f.Arg
	}
	return text
}

// Complete returns the flags or choices that word can become after the word
// previous. It reports false if word is an operand instead.
func (s *Set) Complete(previous, word string) (candidates []string, ok bool) {
	if e := s.lookup(previous); e != nil && e.needsValue() {
		return Matching("", e.Choices, word), true
	}
	if !strings.HasPrefix(word, "-") {
		return nil, false
	}
	name, _, _ := strings.Cut(word, "=")
	if e := s.lookup(name); e != nil && name != word {
		return Matching(name+"=", e.Choices, word), true
	}
	return Matching("--", s.Names(), word), true
}

// Names returns the long names of the flags, without dashes.
func (s *Set) Names() []string {
	names := make([]string, len(s.entries))
	for i, e := range s.entries {
		names[i] = e.Name
	}
	return names
}

// Matching puts prefix before each name, and keeps those that start with word.
func Matching(prefix string, names []string, word string) []string {
	var matches []string
	for _, name := range names {
		if strings.HasPrefix(prefix+name, word) {
			matches = append(matches, prefix+name)
		}
	}
	return matches
}

package explain

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/prefixer"
)

// namesWritten returns the name of the node that an edit adds or removes, and the
// prefixed words in its value.
func namesWritten(edit prefixer.Edit) []string {
	switch edit.Action {
	case "skip":
		return nil
	case "replace":
		return prefixedWords(edit.Value)
	}
	return append([]string{edit.Name}, prefixedWords(edit.Value)...)
}

// prefixedWords returns the names with a prefix in a value, selector or condition,
// of which one edit can write several. A function ends in "()".
func prefixedWords(text string) []string {
	return slices.DeleteFunc(words(text), func(word string) bool {
		// This also finds "min--moz-device-pixel-ratio".
		name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimLeft(word, ":@"), "min-"), "max-")
		return prefix.Of(name) == prefix.None
	})
}

// words returns the names in a text, each with its colons, "@" or "()".
func words(text string) (all []string) {
	for rest := text; rest != ""; {
		name := strings.TrimLeft(rest, ":@")
		after := strings.TrimLeftFunc(name, func(r rune) bool { return css.IsNameByte(byte(min(r, 0xFF))) })
		switch word := rest[:len(rest)-len(after)]; {
		case after == name:
			after = rest[1:]
		case strings.HasPrefix(after, "("):
			all = append(all, word+"()")
		default:
			all = append(all, word)
		}
		rest = after
	}
	return all
}

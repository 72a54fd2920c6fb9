// Package patch prints the difference between two versions of a file.
package patch

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// Unified returns a patch that "git apply" and "patch -p1" accept, or nil if the
// versions are equal.
func Unified(path string, old, content []byte) []byte {
	if bytes.Equal(old, content) {
		return nil
	}
	shortest := hunks(old, content)
	if other := hunksByOccurrence(old, content); len(other) < len(shortest) {
		shortest = other
	}
	return append(fmt.Appendf(nil, "--- %s\n+++ %s\n", quote("a/"+path), quote("b/"+path)), shortest...)
}

// hunks returns a diff without its three lines of names.
func hunks(old, content []byte) []byte {
	return bytes.SplitN(diff.Diff("a", old, "b", content), []byte("\n"), 4)[3]
}

// hunksByOccurrence is hunks for a file that repeats itself, as a bundle may. The
// library is never slow, but aligns only lines that occur once. So a line that
// occurs equally often in both versions gets a number: "a {" becomes "2:a {".
func hunksByOccurrence(old, content []byte) []byte {
	surplus := map[string]int{}
	for line := range bytes.Lines(old) {
		surplus[string(line)]++
	}
	for line := range bytes.Lines(content) {
		surplus[string(line)]--
	}
	number := func(text []byte) (numbered []byte) {
		seen := map[string]int{}
		for line := range strings.Lines(string(text)) {
			if surplus[line] == 0 {
				seen[line]++
			}
			numbered = fmt.Appendf(numbered, "%d:%s", seen[line], line)
		}
		return numbered
	}
	var plain []byte
	for line := range bytes.Lines(hunks(number(old), number(content))) {
		if _, text, numbered := bytes.Cut(line, []byte(":")); numbered {
			plain, line = append(plain, line[0]), text
		}
		plain = append(plain, line...)
	}
	return plain
}

// quote writes a name as git does: in quotes and with C's escapes if it has odd
// bytes. Otherwise a tab ends it, since it may have spaces.
func quote(name string) string {
	const special, letters = "\a\b\t\n\v\f\r\"\\", `abtnvfr"\`
	var escaped []byte
	for _, c := range []byte(name) {
		if i := strings.IndexByte(special, c); i >= 0 {
			escaped = append(escaped, '\\', letters[i])
		} else if c < ' ' || c > '~' {
			escaped = fmt.Appendf(escaped, `\%03o`, c)
		} else {
			escaped = append(escaped, c)
		}
	}
	if string(escaped) == name {
		return name + "\t"
	}
	return `"` + string(escaped) + `"`
}

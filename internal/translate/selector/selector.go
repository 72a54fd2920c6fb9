// Package selector finds and respells pseudo-classes and pseudo-elements.
package selector

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// Text is a selector list, ready to be searched.
type Text struct{ text, masked string }

// Read prepares a selector list.
func Read(text string) Text { return Text{text, css.MaskSelector(text)} }

// String returns the list as it was read.
func (t Text) String() string { return t.text }

// Items returns the selectors of the list.
func (t Text) Items() (items []Text) {
	if !strings.Contains(t.masked, ",") {
		return []Text{t}
	}
	start, depth := 0, 0
	for i := range len(t.masked) + 1 {
		switch {
		case i == len(t.masked) || t.masked[i] == ',' && depth == 0:
			end := i
			for start < end && css.IsSpace(t.masked[start]) {
				start++
			}
			end = start + len(css.TrimSpace(t.masked[start:end]))
			items, start = append(items, Text{t.text[start:end], t.masked[start:end]}), i+1
		case t.masked[i] == '(':
			depth++
		case t.masked[i] == ')' && depth > 0:
			depth--
		}
	}
	return items
}

// MayHave is a quick test for [Text.Has] that may say yes in error.
func MayHave(text, pseudo string) bool { return index(text, pseudo, 0) >= 0 }

// Has reports whether a pseudo, given in lower case with its colons, stands in
// the list. As in Autoprefixer, so does one whose name only starts like it.
func (t Text) Has(pseudo string) bool { return index(t.masked, pseudo, 0) >= 0 }

func index(text, pseudo string, from int) int {
	for from < len(text) {
		i := strings.IndexByte(text[from:], ':')
		if i < 0 {
			break
		}
		i += from
		if (i == 0 || text[i-1] != ':' || i > 1 && text[i-2] == '\\') && css.HasPrefixFold(text[i:], pseudo) {
			return i
		}
		from = i + 1
	}
	return -1
}

// Respelled returns the list with a pseudo written in another way.
func (t Text) Respelled(pseudo, spelled string) string {
	var out strings.Builder
	out.Grow(len(t.text) + len(spelled))
	kept := 0
	// Of two that touch, Autoprefixer respells only the first.
	for i := index(t.masked, pseudo, 0); i >= 0; i = index(t.masked, pseudo, kept+1) {
		out.WriteString(t.text[kept:i])
		out.WriteString(spelled)
		kept = i + len(pseudo)
	}
	out.WriteString(t.text[kept:])
	return out.String()
}

// Prefixed returns the list for a copy of a rule. A browser drops a whole rule
// for one selector that it does not know, so the copy keeps only those with the
// pseudo and those that every browser reads.
func (t Text) Prefixed(pseudo, spelled string) string {
	if !strings.Contains(t.masked, ",") {
		return t.Respelled(pseudo, spelled)
	}
	var kept []string
	for _, text := range css.Commas(t.text) {
		if item := Read(text); strings.Contains(item.masked, pseudo) {
			kept = append(kept, item.Respelled(pseudo, spelled))
		} else if item.isUniversallyKnown() {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, ", ")
}

func (t Text) isUniversallyKnown() bool {
	for i := 0; i < len(t.masked); i++ {
		switch t.masked[i] {
		case '[':
			length := max(0, strings.IndexByte(t.masked[i:], ']'))
			if hasCaseFlag(t.text[i : i+length]) {
				return false
			}
		case ':':
			start := len(t.masked) - len(strings.TrimPrefix(t.masked[i+1:], ":"))
			for i = start; i < len(t.masked) && css.IsNameByte(t.masked[i]); {
				i++
			}
			if !isFromCSS2(t.masked[start:i]) {
				return false
			}
			i--
		}
	}
	return true
}

// hasCaseFlag picks an attribute selector such as [type="a" i].
func hasCaseFlag(attribute string) bool {
	_, value, _ := strings.Cut(css.TrimSpace(attribute), "=")
	n := len(value)
	return n >= 2 && strings.ContainsAny(value[n-1:], "isIS") && (css.IsSpace(value[n-2]) || value[n-2] == '"' || value[n-2] == '\'')
}

func isFromCSS2(pseudo string) bool {
	switch pseudo {
	case "link", "visited", "hover", "active", "focus", "first-child", "first-line", "first-letter", "before", "after":
		return true
	}
	return false
}

// Joined returns a list spaced as [Text.Prefixed] spaces it.
func Joined(list string) string {
	if !strings.Contains(list, ",") {
		return list
	}
	return strings.Join(css.Commas(list), ", ")
}

// Canonical returns one selector in a form that is the same for all ways of
// spacing it, and for any letter case of its pseudos.
func Canonical(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' }) && css.Lower(text) == text {
		return text
	}
	masked := css.MaskSelector(text)
	out := make([]byte, 0, len(text))
	// Space counts only between two compound selectors.
	inPseudo, afterCompound, spaced := false, false, false
	for i := range len(text) {
		c := masked[i]
		inPseudo = c == ':' || inPseudo && css.IsNameByte(c)
		if css.IsSpace(c) {
			spaced = true
			continue
		}
		if spaced && afterCompound && strings.IndexByte(",>+~)", c) < 0 {
			out = append(out, ' ')
		}
		afterCompound, spaced = strings.IndexByte(",>+~(", c) < 0, false
		if !inPseudo || c == '_' {
			c = text[i]
		}
		out = append(out, c)
	}
	return string(out)
}

package browserslist

import (
	"strings"
	"unicode"
)

// entry is one string of a list of queries. It may hold several clauses.
type entry struct {
	text string
	// The text stands at offset in source, which is nil for the caller's own.
	source *source
	offset int
}

func entriesOf(queries ...string) []entry {
	entries := make([]entry, len(queries))
	for i, query := range queries {
		entries[i].text = query
	}
	return entries
}

// clause is a single query, such as "not ie 11".
type clause struct {
	entry
	// intersects is set after "and". After "or" or a comma, a clause adds.
	intersects bool
}

// split cuts entries into clauses. An entry that ends in "and", "or" or a
// comma goes on in the next one; any other ends with an implied "or".
func split(entries []entry) []clause {
	clauses := make([]clause, 0, len(entries))
	var open *clause // the missing clause after a final operator
	for _, e := range entries {
		if e.text == "" {
			continue
		}
		next := clause{entry: e}
		if open != nil {
			next.intersects = open.intersects
		} else if start, end, and := findOperator(e.text); start == 0 && end < len(e.text) {
			// Browserslist lets an entry start with an operator.
			next = clause{e.from(end), and}
		}
		open = nil
		for {
			start, end, and := findOperator(next.text)
			if start < 0 {
				clauses = append(clauses, next.upTo(len(next.text)))
				break
			}
			clauses = append(clauses, next.upTo(start))
			if next = (clause{next.from(end), and}); next.text == "" {
				open = &next
				break
			}
		}
	}
	if open != nil {
		clauses = append(clauses, *open)
	}
	return clauses
}

func (e entry) from(i int) entry { return entry{e.text[i:], e.source, e.offset + i} }

func (e entry) trimmed() entry {
	e = e.from(spaceLen(e.text))
	e.text = strings.TrimRightFunc(e.text, isSpace)
	return e
}

func (c clause) upTo(i int) clause {
	c.text = c.text[:i]
	c.entry = c.trimmed()
	return c
}

// findOperator finds the first comma, " and " or " or ". The end is past the
// space that follows it. The start is -1 if there is none.
func findOperator(text string) (start, end int, and bool) {
	for start < len(text) {
		if text[start] == ',' {
			return start, start + 1 + spaceLen(text[start+1:]), false
		}
		word := start + spaceLen(text[start:])
		if word == start {
			start++
			continue
		}
		if rest, ok := cutKeyword(text[word:], "and"); ok {
			return start, len(text) - len(rest), true
		}
		if rest, ok := cutKeyword(text[word:], "or"); ok {
			return start, len(text) - len(rest), false
		}
		start = word
	}
	return -1, -1, false
}

// cutKeyword removes a leading word, in any letter case, and the space after it.
func cutKeyword(text, word string) (rest string, ok bool) {
	if !hasPrefixFold(text, word) {
		return text, false
	}
	rest = text[len(word):]
	if n := spaceLen(rest); n > 0 || rest == "" {
		return rest[n:], true
	}
	return text, false
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

func spaceLen(text string) int { return len(text) - len(strings.TrimLeftFunc(text, isSpace)) }

// isSpace matches what JavaScript takes for white space, such as the no-break
// space of a query that was pasted from a web page.
func isSpace(r rune) bool { return r == '\uFEFF' || r != '\u0085' && unicode.IsSpace(r) }

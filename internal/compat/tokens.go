package compat

import (
	"iter"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

type tokenKind uint8

const (
	word tokenKind = iota + 1
	// call is a function, or round brackets with no name.
	call
	// square is a pair of square brackets.
	square
	// number may have a unit.
	number
	quoted
	// sign is any other byte.
	sign
)

// token is a piece of a masked text.
type token struct {
	// text is a name with its "#", "$" or "@", a number without its unit, or a sign.
	text, unit string
	// offset is where it starts, and end is where the inside of its brackets ends.
	offset, end int
	// size is how many of the tokens after this one are in its brackets.
	size int
	// parent is the index of the brackets around it, or -1.
	parent int
	kind   tokenKind
	// spaced is whether white space comes before it.
	spaced bool
}

func (t *token) is(kind tokenKind, text string) bool { return t.kind == kind && t.text == text }

// tokens are in the order of the text, with no token for a closing bracket. So
// one loop meets all of them, however deep the brackets nest.
type tokens []token

// tokenize appends the tokens of a text from [css.Mask], which has already dealt
// with strings, URLs, escapes and letter case.
func tokenize(ts tokens, masked string) tokens {
	open, spaced := -1, false
	closeAt := func(end int) { ts[open].size, ts[open].end, open = len(ts)-open-1, end, ts[open].parent }
	for i := 0; i < len(masked); {
		switch c := masked[i]; {
		case css.IsSpace(c):
			i, spaced = i+1, true
		case c == '/' && strings.HasPrefix(masked[i:], "/*"):
			_, rest, _ := strings.Cut(masked[i+2:], "*/")
			i = len(masked) - len(rest)
		case c == ')' || c == ']':
			if open >= 0 {
				closeAt(i)
			}
			i++
		default:
			ts = append(ts, token{})
			t := &ts[len(ts)-1]
			t.offset, t.parent, t.spaced = i, open, spaced
			if i, spaced = t.read(masked), false; t.kind == call || t.kind == square {
				open = len(ts) - 1
			}
		}
	}
	for open >= 0 {
		closeAt(len(masked))
	}
	return ts
}

// read fills in the token that starts at t.offset, and returns its end.
func (t *token) read(s string) (end int) {
	start := t.offset
	c, digits := s[start], start
	if css.IsDigit(c) || c == '.' || c == '+' || c == '-' {
		digits = numberEnd(s, start)
	}
	switch {
	case digits > start:
		if end = css.NameEnd(s, digits); end == digits && strings.HasPrefix(s[end:], "%") {
			end++
		}
		t.kind, t.text, t.unit = number, s[start:digits], s[digits:end]
		return end
	case c == '"' || c == '\'':
		_, rest, _ := strings.Cut(s[start+1:], s[start:start+1])
		t.kind, end = quoted, len(s)-len(rest)
	case c == '(':
		t.kind = call
		return start + 1
	case c == '[':
		t.kind = square
		return start + 1
	case css.IsNameByte(c) || c == '#' || c == '$' || c == '@':
		if t.kind, end = word, css.NameEnd(s, start+1); strings.HasPrefix(s[end:], "(") {
			t.kind, t.text = call, s[start:end]
			return end + 1
		}
	default:
		t.kind, end = sign, start+1
	}
	t.text = s[start:end]
	return end
}

// numberEnd returns start if no number stands there.
func numberEnd(s string, start int) int {
	end := start
	if s[end] == '+' || s[end] == '-' {
		end++
	}
	first := end
	if end = digitsEnd(s, end); end < len(s) && s[end] == '.' && digitsEnd(s, end+1) > end+1 {
		end = digitsEnd(s, end+1)
	}
	if end == first {
		return start
	}
	if exponent := end + 1; exponent < len(s) && s[end] == 'e' {
		if s[exponent] == '+' || s[exponent] == '-' {
			exponent++
		}
		if last := digitsEnd(s, exponent); last > exponent {
			return last
		}
	}
	return end
}

func digitsEnd(s string, i int) int {
	for i < len(s) && css.IsDigit(s[i]) {
		i++
	}
	return i
}

// inside returns the tokens in the brackets of the token at i.
func (ts tokens) inside(i int) tokens { return ts[i+1 : i+1+ts[i].size] }

// at returns the zero token past either end.
func (ts tokens) at(i int) *token {
	if i < 0 || i >= len(ts) {
		return &noToken
	}
	return &ts[i]
}

var noToken token

// outer yields the tokens that are in no brackets, with their indexes.
func (ts tokens) outer() iter.Seq2[int, *token] {
	return func(yield func(int, *token) bool) {
		for i := 0; i < len(ts) && yield(i, &ts[i]); {
			i += 1 + ts[i].size
		}
	}
}

// find returns the first outer token that matches.
func (ts tokens) find(match func(*token) bool) (*token, bool) {
	for _, t := range ts.outer() {
		if match(t) {
			return t, true
		}
	}
	return nil, false
}

// any reports whether an outer token matches.
func (ts tokens) any(match func(*token) bool) bool {
	_, found := ts.find(match)
	return found
}

// has reports whether an outer token is of this kind and text.
func (ts tokens) has(kind tokenKind, text string) bool {
	return ts.any(func(t *token) bool { return t.is(kind, text) })
}

// commas counts the outer ones.
func (ts tokens) commas() (n int) {
	for _, t := range ts.outer() {
		if t.is(sign, ",") {
			n++
		}
	}
	return n
}

// items returns the outer tokens, cut at the commas.
func (ts tokens) items() [][]*token {
	items := [][]*token{nil}
	for _, t := range ts.outer() {
		if t.is(sign, ",") {
			items = append(items, nil)
		} else {
			items[len(items)-1] = append(items[len(items)-1], t)
		}
	}
	return items
}

// isOpaque reports whether t stands for any number of values that are not known
// yet: a var(), a variable of Sass or Less, an interpolation, or the action of a template.
func (t *token) isOpaque() bool {
	return t.is(call, "var") || t.kind == word && (strings.IndexByte("$@_", t.text[0]) >= 0 || strings.Contains(t.text, css.Placeholder))
}

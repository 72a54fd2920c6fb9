package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// span is a range of offsets.
type span struct{ start, end int }

func (s span) in(text string) string { return text[s.start:s.end] }

// findActions returns the "{{ … }}" actions in text. It draws their bounds as
// Go's templates do, where a raw string or a comment may hold quotes and "}}".
func findActions(text string) []span {
	var actions []span
	for i := 0; ; {
		n := strings.Index(text[i:], "{{")
		if n < 0 {
			return actions
		}
		end, closed := actionEnd(text, i+n+2)
		if closed {
			actions = append(actions, span{i + n, end})
		}
		i = end
	}
}

// actionEnd reads an action from after its "{{". If it proves to be none, as in
// a script or in prose, end is where that came to light.
func actionEnd(text string, i int) (end int, closed bool) {
	start := i
	for i < len(text) {
		closed = true
		switch rest := text[i:]; {
		case strings.HasPrefix(rest, "}}"):
			return i + 2, true
		case strings.HasPrefix(rest, "{{"), strings.HasPrefix(rest, "</"):
			return i, false
		case strings.HasPrefix(rest, "/*") && i-start <= len("- "):
			i, closed = past(text, i+2, "*/")
		case rest[0] == '`':
			i, closed = past(text, i+1, "`")
		case rest[0] == '"' || rest[0] == '\'':
			i, closed = quoteEnd(text, i)
		default:
			i++
		}
		if !closed {
			break
		}
	}
	return i, false
}

func past(text string, i int, closer string) (end int, closed bool) {
	if n := strings.Index(text[i:], closer); n >= 0 {
		return i + n + len(closer), true
	}
	return len(text), false
}

func quoteEnd(text string, start int) (end int, closed bool) {
	i := start + 1
	for ; i < len(text) && text[i] != '\n'; i++ {
		switch text[i] {
		case text[start]:
			return i + 1, true
		case '\\':
			i++
		}
	}
	return min(i, len(text)), false
}

// A role is what a piece of markup does inside CSS.
type role uint8

const (
	// literal stands for itself, as an entity does.
	literal role = iota
	// reads prints a field or a variable, and so can be repeated in its scope.
	reads
	// calls prints something else, which might differ a second time.
	calls
	// controls prints nothing: "if", "end", an assignment, a comment.
	controls
)

// isFixed reports whether markup must be neither repeated nor dropped.
func (r role) isFixed() bool { return r >= calls }

// cutWord returns the keyword or operand that an action starts with, and the rest.
func cutWord(action string) (word, rest string) {
	body := css.TrimSpace(strings.Trim(action, "{}-"))
	if n := strings.IndexFunc(body, endsOperand); n >= 0 {
		return body[:n], css.TrimSpace(body[n:])
	}
	return body, ""
}

func roleOf(action string) role {
	word, rest := cutWord(action)
	switch word {
	case "if", "else", "end", "range", "with", "break", "continue", "define", "block":
		return controls
	case "":
		if strings.HasPrefix(rest, "/*") {
			return controls
		}
		return calls
	}
	switch {
	case strings.HasPrefix(rest, ":=") || strings.HasPrefix(rest, "="):
		return controls
	case rest == "" && (word[0] == '.' || word[0] == '$'):
		return reads
	}
	return calls
}

func endsOperand(r rune) bool { return r < 0x80 && r != '.' && r != '$' && !css.IsWordByte(byte(r)) }

// keepsActions reports whether edited has the fixed actions of original in the
// same order, and every other action between the same two of those.
func keepsActions(original, edited string) bool {
	type placed struct {
		action string
		after  int
	}
	known, fixed := map[placed]bool{}, 0
	for _, action := range findActions(original) {
		known[placed{action.in(original), fixed}] = true
		if roleOf(action.in(original)).isFixed() {
			fixed++
		}
	}
	seen := 0
	for _, action := range findActions(edited) {
		if !known[placed{action.in(edited), seen}] {
			return false
		}
		if roleOf(action.in(edited)).isFixed() {
			seen++
		}
	}
	return seen == fixed
}

// keepsOtherTags reports whether an edit neither repeated nor dropped a tag of
// PHP, ERB, Jinja or their like, which the parser may have cut in two.
func keepsOtherTags(original, edited string) bool {
	count := func(text string) int {
		return strings.Count(text, "<?") - strings.Count(text, "<?xml") + strings.Count(text, "<%") + strings.Count(text, "{%")
	}
	return count(original) == count(edited)
}

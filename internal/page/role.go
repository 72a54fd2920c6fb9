package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// A role is what a piece of markup does inside CSS.
type role uint8

const (
	// literal stands for itself, as an entity does.
	literal role = iota
	// reads prints a field or a variable, and so can be repeated in its scope.
	reads
	// calls prints something else, which might differ a second time.
	calls
	// unknown may print anything, or may start or end a branch.
	unknown
	// controls prints nothing: "if", "end", an assignment, a comment.
	controls
)

// isFixed reports whether markup must be neither repeated nor dropped.
func (r role) isFixed() bool { return r >= calls }

// A step is what a mark does to the branches of a template.
type step uint8

const (
	stays step = iota
	opens
	divides
	closes
)

// meaning is what is known of a mark.
type meaning struct {
	role role
	step step
}

func readMark(text string, syntax markSyntax) meaning {
	switch {
	case syntax == vueMarks:
		return meaning{role: reads}
	case syntax != templateMarks:
		if expression := css.TrimSpace(strings.Trim(text, "{}")); !strings.ContainsFunc(expression, endsOperand) {
			return meaning{role: reads}
		}
		return meaning{role: calls}
	case strings.HasPrefix(text, "{{"):
		return readAction(css.TrimSpace(strings.Trim(text, "{}-~")))
	case hasPrefix(text, "${", "{$", "#{", "<%=", "<?="):
		return meaning{role: calls}
	case hasPrefix(text, "{#", "<%--", "<%#", "<#--"):
		return meaning{role: controls}
	case hasPrefix(text, "</"):
		return meaning{controls, closes}
	case startsTag(text) && !strings.HasSuffix(text, "/>"):
		return meaning{controls, opens}
	}
	return readStatement(strings.TrimLeft(strings.TrimPrefix(text, "<?php"), "{<[*|%?#@!-+~ \t\r\n"))
}

// readAction reads what stands in "{{ }}", in Go's templates and in Handlebars.
func readAction(body string) meaning {
	word, rest := cutWord(body)
	switch {
	case hasPrefix(body, "/*", "!"), word == "break", word == "continue", word != "" && hasPrefix(rest, ":=", "="):
		return meaning{role: controls}
	case body == "^", word == "else":
		return meaning{controls, divides}
	case hasPrefix(body, "#", "^"), word == "if", word == "range", word == "with", word == "define", word == "block":
		return meaning{controls, opens}
	case hasPrefix(body, "/"), word == "end":
		return meaning{controls, closes}
	case rest == "" && hasPrefix(word, ".", "$"):
		return meaning{role: reads}
	}
	return meaning{role: calls}
}

// readStatement reads any other mark by the keywords that most languages share.
func readStatement(body string) meaning {
	afterBrace, closesBrace := strings.CutPrefix(body, "}")
	word, _ := cutWord(css.TrimSpace(afterBrace))
	word, ends := strings.CutPrefix(css.Lower(word), "end")
	switch word {
	case "else", "elseif", "elsif", "elif":
		return meaning{controls, divides}
	case "if", "unless", "for", "foreach", "while", "list", "range", "with", "block":
		if ends {
			return meaning{controls, closes}
		}
		return meaning{controls, opens}
	case "":
		if ends || closesBrace {
			return meaning{controls, closes}
		}
	case "echo", "print":
		return meaning{role: calls}
	}
	return meaning{role: unknown}
}

// cutWord returns the keyword or operand that code starts with, and the rest.
func cutWord(code string) (word, rest string) {
	if n := strings.IndexFunc(code, endsOperand); n >= 0 {
		return code[:n], css.TrimSpace(code[n:])
	}
	return code, ""
}

func endsOperand(r rune) bool { return r < 0x80 && r != '.' && r != '$' && !css.IsWordByte(byte(r)) }

func hasPrefix(text string, prefixes ...string) bool {
	for _, prefix := range prefixes {
		if strings.HasPrefix(text, prefix) {
			return true
		}
	}
	return false
}

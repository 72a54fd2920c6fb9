// Package page edits the CSS in the style elements and style attributes of an
// HTML page or a Go template, and keeps every other byte.
package page

import (
	"cmp"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// Rewrite edits a stylesheet. Its error is that of a limit.
type Rewrite func(*css.Sheet) ([]diag.Message, *diag.Message)

// Edit returns a page with each of its styles rewritten. A style that cannot be
// parsed stays as it is, with a warning. All offsets are those of the page.
func Edit(src string, rewrite Rewrite) ([]byte, []diag.Message, *diag.Message) {
	// Any bytes parse as a page, so a binary file is known by its start.
	if err := cmp.Or(css.CheckText(src), css.CheckBinary(src[:min(len(src), 512)])); err != nil {
		return nil, nil, err
	}
	var warnings []diag.Message
	out, copied := make([]byte, 0, len(src)), 0
	for found := range styles(src) {
		e := newEditor(found, found.in(src), rewrite)
		edited, err := e.edit()
		if err != nil {
			return nil, nil, diag.SyntaxError(e.inPage(err.Offset), err.Text)
		}
		out, copied = append(append(out, src[copied:found.start]...), edited...), found.end
		if err := css.CheckGrowth(len(src), len(out)-copied, found.start); err != nil {
			return nil, nil, err
		}
		for _, warning := range e.warnings {
			warning.Offset, warning.Text = e.inPage(warning.Offset), hidePlaceholders(warning.Text)
			warnings = append(warnings, warning)
		}
	}
	return append(out, src[copied:]...), warnings, nil
}

// editor edits one style.
type editor struct {
	style
	text    string
	rewrite Rewrite
	standIn *standIn
	// head is what the stand-in has before the style.
	head string
	// warnings have offsets in the stand-in.
	warnings []diag.Message
}

func newEditor(found style, text string, rewrite Rewrite) *editor {
	e := &editor{style: found, text: text, rewrite: rewrite}
	foot := ""
	switch first := strings.TrimLeft(text, "\n"); {
	case found.attribute:
		e.head, foot = "a{", "}"
		if !css.IsSpace(text[0]) && strings.Contains(text, ": ") {
			e.head += " " // which copies of the first declaration take as their separator
		}
	case first != "" && css.IsSpace(first[0]):
		// A sheet's first rule would lose its indentation to a copy.
		e.head = "/**/"
	}
	e.standIn = newStandIn(e.head, text, foot, found.entities)
	return e
}

func (e *editor) inPage(offset int) int { return min(e.start+e.standIn.origin(offset), e.end) }

func (e *editor) warn(offset int, code diag.Code, message string) {
	e.warnings = append(e.warnings, diag.Message{Offset: offset, Code: code, Text: message})
}

const (
	holdsAction = "this is left as it is, since its prefixes would repeat or drop a template action; " +
		"store the action's result in a variable, or write the prefixes by hand"
	movesMarkup = "this style is left as it is, since its prefixes would disturb a template action or an entity; " +
		"write the prefixes by hand"
)

// edit returns the style with its prefixes. Which nodes the rewrite copies
// shows only afterwards, so if some hold fixed markup it runs once more, with
// those frozen.
func (e *editor) edit() (string, *diag.Message) {
	edited, frozen, err := e.attempt(nil)
	if len(frozen) > 0 {
		edited, _, err = e.attempt(frozen)
	}
	if err != nil || edited == "" {
		return e.text, err
	}
	restored, ok := e.standIn.restore(edited)
	if ok && e.attribute && e.quote == "" && strings.ContainsAny(edited, " \t\n") {
		restored, ok = quoted(restored)
	}
	if !ok || !keepsActions(e.text, restored) || !keepsOtherTags(e.text, restored) {
		e.warn(0, diag.TemplateAction, movesMarkup)
		return e.text, nil
	}
	return restored, nil
}

// attempt rewrites the stand-in, and returns the pins that this disturbed. The
// text is empty if nothing changed.
func (e *editor) attempt(frozen []pin) (edited string, broken []pin, err *diag.Message) {
	sheet, ok := e.parse()
	if !ok {
		return "", nil, nil
	}
	defer sheet.Release()
	for _, p := range frozen {
		sheet.At(p.index).Freeze()
	}
	pins := findPins(sheet, e.standIn)
	if e.warnings, err = e.rewrite(sheet); err != nil {
		return "", nil, err
	}
	for _, p := range frozen {
		e.warn(p.offset, diag.TemplateAction, holdsAction)
	}
	if !sheet.Edited() {
		return "", nil, nil
	}
	return e.print(sheet), disturbed(sheet, pins), nil
}

func (e *editor) parse() (*css.Sheet, bool) {
	sheet, err := css.Parse(e.standIn.css)
	if err == nil && e.attribute {
		if err = checkDeclarations(sheet); err != nil {
			sheet.Release()
		}
	}
	if err != nil {
		e.warn(err.Offset, diag.UnparsedStyle, "this style is left as it is: "+err.Text)
	}
	return sheet, err == nil
}

// checkDeclarations refuses an attribute that is more than the body of one rule.
func checkDeclarations(sheet *css.Sheet) *diag.Message {
	for i := 1; i < sheet.Len(); i++ {
		if n := sheet.At(i); n.HasBlock() && !isBranch(n) || n.Parent() == sheet.Root() {
			return diag.SyntaxError(n.Offset(), "a style attribute holds only declarations: move rules to a stylesheet")
		}
	}
	return nil
}

func (e *editor) print(sheet *css.Sheet) string {
	if !e.attribute {
		return strings.TrimPrefix(string(sheet.Print(nil)), e.head)
	}
	// Rules that the rewrite put beside this one have no place in an attribute.
	rule := sheet.At(0).String()
	return strings.TrimPrefix(rule[len("a{"):len(rule)-len("}")], e.head[len("a{"):])
}

// quoted puts quotes around the value of an attribute that can no longer do
// without them.
func quoted(value string) (string, bool) {
	for _, quote := range []string{`"`, `'`} {
		if !strings.Contains(value, quote) {
			return quote + value + quote, true
		}
	}
	return "", false
}

package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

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
	switch first := strings.TrimLeft(text, "\r\n"); {
	case found.declarations:
		e.head, foot = "a{", "}"
		if !css.IsSpace(text[0]) && strings.Contains(text, ": ") {
			e.head += " " // which copies of the first declaration take as their separator
		}
	case first != "" && css.IsSpace(first[0]):
		// A sheet's first rule would lose its indentation to a copy.
		e.head = "/**/"
	}
	e.standIn = newStandIn(e.head, text, foot, found)
	return e
}

func (e *editor) inPage(offset int) int { return min(e.start+e.standIn.origin(offset), e.end) }

func (e *editor) warn(offset int, code diag.Code, message string) {
	e.warnings = append(e.warnings, diag.Message{Offset: offset, Code: code, Text: message})
}

// edit returns the style with its prefixes. Which nodes the rewrite copies
// shows only afterwards, so if some are pinned it runs once more, with those frozen.
func (e *editor) edit() (string, *diag.Message) {
	if e.unread != "" {
		e.warn(0, diag.UnparsedStyle, "this style is left as it is: goprefix does not read "+css.Quote(e.unread)+"; prefix the compiled CSS")
		return e.text, nil
	}
	edited, broken, err := e.attempt(nil)
	if len(broken) > 0 {
		edited, broken, err = e.attempt(broken)
	}
	if err != nil || edited == "" {
		return e.text, err
	}
	restored, ok := e.standIn.restore(edited)
	if ok && e.unquoted && strings.ContainsAny(edited, " \t\n") {
		restored, ok = quoted(restored)
	}
	if !ok || len(broken) > 0 {
		e.warnOfMissing(0, css.AppendPrefixed(nil, string(e.standIn.css), edited))
		return e.text, nil
	}
	return restored, nil
}

// warnOfMissing is silent if the edit that was held back only removed prefixes.
func (e *editor) warnOfMissing(offset int, names []string) {
	if len(names) > 0 {
		e.warn(offset, diag.TemplateAction, "this goes without "+strings.Join(names, ", ")+
			", since a copy would repeat or move a part of the template; store that part in a variable, or write the prefix by hand")
	}
}

// attempt rewrites the stand-in, and returns the pins that this disturbed. The
// text is empty if nothing changed.
func (e *editor) attempt(frozen []pin) (edited string, broken []pin, err *diag.Message) {
	sheet, ok := e.parse()
	if !ok {
		return "", nil, nil
	}
	defer sheet.Release()
	var stray strays
	if e.marks == templateMarks {
		stray = findStrays(sheet)
	}
	if hides := e.standIn.hidesBranches || len(stray.offsets) > 0; hides || len(e.standIn.pieces) > 0 {
		sheet.SetTemplate(hides)
	}
	pins := findPins(sheet, e.standIn.fixed, stray)
	for _, p := range frozen {
		sheet.At(p.index).Freeze()
	}
	if e.warnings, err = e.rewrite(sheet); err != nil {
		return "", nil, err
	}
	for _, p := range frozen {
		e.warnOfMissing(p.offset, p.missing)
	}
	if !sheet.Edited() {
		return "", nil, nil
	}
	return e.print(sheet), disturbed(sheet, pins), nil
}

func (e *editor) parse() (*css.Sheet, bool) {
	sheet, err := css.ParseDialect(e.standIn.css, e.dialect)
	if err == nil && e.declarations {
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
	if !e.declarations {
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

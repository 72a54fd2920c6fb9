package page

import (
	"slices"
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

// edit returns the style with its prefixes.
func (e *editor) edit() (string, *diag.Message) {
	sheet, ok := e.parse()
	if !ok {
		return e.text, nil
	}
	defer sheet.Release()
	e.describe(sheet)
	var err *diag.Message
	if e.warnings, err = e.rewrite(sheet); err != nil || !sheet.Edited() {
		return e.text, err
	}
	edited := e.print(sheet)
	restored, ok := e.standIn.restore(edited)
	if ok && e.unquoted && strings.ContainsAny(edited, " \t\n") {
		restored, ok = quoted(restored)
	}
	if ok {
		return restored, nil
	}
	// The guards let this happen only in odd cases, but they may be off.
	e.warnings = nil
	if names := css.AppendPrefixed(nil, string(e.standIn.css), edited); len(names) > 0 {
		e.warn(0, diag.TemplateAction, "this style goes without "+strings.Join(names, ", ")+
			", since its copies would disturb the markup in it; write the prefixes by hand")
	}
	return e.text, nil
}

// describe tells the guards what they must know of the template around a sheet.
func (e *editor) describe(sheet *css.Sheet) {
	var stray strays
	if e.marks == templateMarks {
		stray = findStrays(sheet)
	}
	if s := e.standIn; len(s.pieces) > 0 || len(stray.offsets) > 0 {
		fixed := slices.Concat(s.fixed, stray.offsets)
		slices.Sort(fixed)
		sheet.SetTemplate(&css.Template{Fixed: fixed, FixesRules: stray.directives, HidesBranches: s.hidesBranches || len(stray.offsets) > 0})
	}
}

func (e *editor) parse() (*css.Sheet, bool) {
	if e.unread != "" {
		e.warn(0, diag.UnparsedStyle, "this style is left as it is: goprefix does not read "+css.Quote(e.unread)+"; prefix the compiled CSS")
		return nil, false
	}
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
		return strings.TrimPrefix(string(sheet.Print()), e.head)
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

// Package page edits the CSS inside a page, a template or a component, and keeps
// every other byte.
//
// A scanner finds each style. The marks of a template in it are replaced by
// placeholders, which gives a stand-in that the CSS parser can read. After the
// edit the marks are put back.
package page

import (
	"cmp"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// Host is a language that has CSS inside it.
type Host uint8

// The hosts. HTML and XML may also be templates, in any language.
const (
	HTML Host = iota
	XML
	Templ
	Vue
	Svelte
	Astro
)

func (h Host) isComponent() bool { return h >= Templ }

// attributeMarks returns the marks that may stand in the value of an attribute.
func (h Host) attributeMarks() markSyntax {
	switch h {
	case HTML, XML:
		return templateMarks
	case Svelte:
		return svelteMarks
	}
	return noMarks
}

// elementMarks returns the marks that may stand in a style element.
func (h Host) elementMarks() markSyntax {
	switch h {
	case HTML, XML:
		return templateMarks
	case Vue:
		return vueMarks
	}
	return noMarks
}

// Rewrite reads or edits the stylesheet of one style. Its messages have offsets in
// that sheet, and its error is that of a limit.
type Rewrite func(*css.Sheet) ([]diag.Message, *diag.Message)

// Edit returns a page with each of its styles rewritten. A style that cannot be
// parsed stays as it is, with a warning. All offsets are those of the page.
func Edit(src string, host Host, rewrite Rewrite) ([]byte, []diag.Message, *diag.Message) {
	// Any bytes parse as a page, so a binary file is known by its start.
	if err := cmp.Or(css.CheckText(src), css.CheckBinary(src[:min(len(src), 512)])); err != nil {
		return nil, nil, err
	}
	styles := findStyles(src, host)
	if len(styles) > maxStyles {
		return nil, nil, diag.SyntaxError(styles[maxStyles].start, "the page is past the limit on styles, a million")
	}
	var warnings []diag.Message
	out, copied, crlf := make([]byte, 0, len(src)), 0, css.HasOnlyCRLF(src)
	for _, found := range styles {
		e := newEditor(found, found.in(src), rewrite)
		edited, err := e.edit()
		if err != nil {
			return nil, nil, diag.SyntaxError(e.inPage(err.Offset), err.Text)
		}
		if crlf {
			edited = css.WithCRLF(edited)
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

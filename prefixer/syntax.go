package prefixer

import (
	"path/filepath"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/warning"
)

// syntaxOf returns the language of a file, by the option or else by its name.
func (p *Prefixer) syntaxOf(file File) Syntax {
	if p.opts.Syntax != SyntaxAuto {
		return p.opts.Syntax
	}
	switch css.Lower(filepath.Ext(file.Path)) {
	case ".scss":
		return SyntaxSCSS
	case ".less":
		return SyntaxLess
	case ".html", ".htm", ".xhtml", ".svg", ".tmpl", ".tpl", ".gohtml", ".gotmpl":
		return SyntaxHTML
	}
	return SyntaxCSS
}

func (p *Prefixer) process(src []byte, file File, t *targets) (Result, error) {
	switch p.syntaxOf(file) {
	case SyntaxHTML:
		return p.processPage(src, file, t)
	case SyntaxSCSS:
		return p.processSheet(src, css.SCSS, file, t)
	case SyntaxLess:
		return p.processSheet(src, css.Less, file, t)
	}
	return p.processSheet(src, css.CSS, file, t)
}

func (p *Prefixer) processSheet(src []byte, dialect css.Dialect, file File, t *targets) (Result, error) {
	sheet, bad := css.ParseDialect(src, dialect)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	defer sheet.Release()
	notes, bad := p.rewrite(sheet, t)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	result := p.print(sheet, file)
	result.Warnings = append(locate(notes, sheet.Source(), file), result.Warnings...)
	return result, nil
}

// mayCopy reports whether a block can stand twice, and warns if not.
func (w *walker) mayCopy(block css.Node) bool {
	effect := block.SideEffect()
	if effect.Exists() {
		w.Warn(effect, warning.SideEffect, "the block around this gets no prefixed copy, since repeating an extend or a counter "+
			"would change other rules; use a mixin, set the counter inside the block, or prefix the compiled CSS")
	}
	return !effect.Exists()
}

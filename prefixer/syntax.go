package prefixer

import (
	"path/filepath"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/sourcemap"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/internal/walker"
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

func (p *Prefixer) process(src []byte, file File, t *targets.Compiled) (Result, error) {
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

func (p *Prefixer) processSheet(src []byte, dialect css.Dialect, file File, t *targets.Compiled) (Result, error) {
	sheet, bad := css.ParseDialect(src, dialect)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	defer sheet.Release()
	warnings, bad := walker.Rewrite(sheet, t.Plan, &p.walker)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	out, external, unread := sourcemap.Print(sheet, sourcemap.Options{
		Mode: sourcemap.Mode(p.opts.Map), Path: file.Path, OutPath: file.OutPath, SourceURL: file.SourceURL, FS: file.fsys,
	})
	result := Result{CSS: out, Map: external}
	result.add(diag.Locate(append(warnings, unread...), file.Path, sheet.Source()))
	return result, nil
}

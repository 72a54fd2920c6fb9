package prefixer

import (
	"cmp"
	"path/filepath"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/page"
	"github.com/goprefix/goprefix/internal/sourcemap"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/internal/walker"
)

// SyntaxOf returns the language that the extension of a file stands for, in any
// letter case. It is [SyntaxAuto] for a language that is not read, such as that
// of "a.sass", and [SyntaxCSS] for an extension that is not known.
func SyntaxOf(path string) Syntax {
	switch css.Lower(filepath.Ext(path)) {
	case ".scss":
		return SyntaxSCSS
	case ".less":
		return SyntaxLess
	case ".html", ".htm", ".tmpl", ".tpl", ".gohtml", ".gotmpl":
		return SyntaxHTML
	case ".xml", ".xhtml", ".svg":
		return SyntaxXML
	case ".templ":
		return SyntaxTempl
	case ".vue":
		return SyntaxVue
	case ".svelte":
		return SyntaxSvelte
	case ".astro":
		return SyntaxAstro
	}
	if whyUnread(path) != "" {
		return SyntaxAuto
	}
	return SyntaxCSS
}

// whyUnread returns the error for a file that is in another language, or else "".
func whyUnread(path string) string {
	switch ext := css.Lower(filepath.Ext(path)); ext {
	case ".sass", ".styl", ".stylus", ".sss":
		return "goprefix does not read the indented syntax of " + ext + " files; prefix the compiled CSS"
	case ".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx", ".go", ".py", ".rb", ".rs", ".json", ".map",
		".md", ".mdx", ".pug", ".jade", ".haml", ".slim", ".yaml", ".yml", ".toml":
		return "goprefix does not read " + ext + " files; prefix the CSS that they produce"
	case ".hbs", ".handlebars", ".mustache", ".njk", ".jinja", ".jinja2", ".j2", ".twig", ".liquid", ".ftl", ".ftlh",
		".jsp", ".vm", ".php", ".erb", ".ejs", ".heex", ".cshtml", ".razor":
		return "goprefix does not read " + ext + " files by their name; if this is a template of a page, use --syntax html"
	}
	return ""
}

// process reads a file in its language: that of the option, or else of its name.
func (p *Prefixer) process(src []byte, file File, t *targets.Compiled) (Result, error) {
	syntax := cmp.Or(p.opts.Syntax, SyntaxOf(file.Path))
	switch {
	case syntax == SyntaxAuto:
		return Result{}, syntaxError(diag.SyntaxError(0, whyUnread(file.Path)), nil, file)
	case syntax >= SyntaxHTML:
		return p.processPage(src, hosts[syntax], file, t)
	case p.linter != nil:
		return p.lintSheet(src, dialects[syntax], file, t)
	}
	return p.processSheet(src, dialects[syntax], file, t)
}

var (
	dialects = [...]css.Dialect{SyntaxCSS: css.CSS, SyntaxSCSS: css.SCSS, SyntaxLess: css.Less}
	hosts    = [...]page.Host{
		SyntaxHTML: page.HTML, SyntaxXML: page.XML, SyntaxTempl: page.Templ,
		SyntaxVue: page.Vue, SyntaxSvelte: page.Svelte, SyntaxAstro: page.Astro,
	}
)

func (p *Prefixer) processSheet(src []byte, dialect css.Dialect, file File, t *targets.Compiled) (Result, error) {
	sheet, bad := walker.Parse(src, dialect, t.Plan, &p.walker, nil)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	defer sheet.Release()
	warnings, bad := walker.Rewrite(sheet, t.Plan, &p.walker)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	out, external, unread := sourcemap.Print(sheet, sourcemap.Options{
		Mode: sourcemap.Mode(p.opts.Map), Path: file.Path, OutPath: file.OutPath, SourceURL: file.SourceURL, FS: file.fsys, Out: file.out,
	})
	result := Result{CSS: out, Map: external}
	result.add(diag.Locate(append(warnings, unread...), file.Path, sheet.Source()))
	return result, nil
}

func (p *Prefixer) processPage(src []byte, host page.Host, file File, t *targets.Compiled) (Result, error) {
	text := string(src)
	out, messages, bad := page.Edit(text, host, func(sheet *css.Sheet) ([]diag.Message, *diag.Message) { return p.rewrite(sheet, t) })
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	result := Result{CSS: out}
	// No error, so that one run can take both stylesheets and pages.
	if p.opts.Map == MapExternal || p.opts.Map == MapInline {
		result.Warnings = []Warning{{
			File: file.Path, Code: string(diag.SourceMap),
			Message: "a page or component gets no source map; process it without asking for one",
		}}
	}
	result.add(diag.Locate(messages, file.Path, text))
	return result, nil
}

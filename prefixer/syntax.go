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

// language is a dialect of stylesheets, or else the host of a page.
type language struct {
	dialect css.Dialect
	host    page.Host
	isPage  bool
}

// languageOf says how a file is parsed, by the option or else by its name.
func (p *Prefixer) languageOf(file File) (language, error) {
	switch cmp.Or(p.opts.Syntax, SyntaxOf(file.Path)) {
	case SyntaxCSS:
		return language{dialect: css.CSS}, nil
	case SyntaxSCSS:
		return language{dialect: css.SCSS}, nil
	case SyntaxLess:
		return language{dialect: css.Less}, nil
	case SyntaxHTML:
		return language{host: page.HTML, isPage: true}, nil
	case SyntaxXML:
		return language{host: page.XML, isPage: true}, nil
	case SyntaxTempl:
		return language{host: page.Templ, isPage: true}, nil
	case SyntaxVue:
		return language{host: page.Vue, isPage: true}, nil
	case SyntaxSvelte:
		return language{host: page.Svelte, isPage: true}, nil
	case SyntaxAstro:
		return language{host: page.Astro, isPage: true}, nil
	}
	return language{}, syntaxError(diag.SyntaxError(0, whyUnread(file.Path)), nil, file)
}

func (p *Prefixer) process(src []byte, file File, t *targets.Compiled) (Result, error) {
	lang, err := p.languageOf(file)
	switch {
	case err != nil:
		return Result{}, err
	case lang.isPage:
		return p.processPage(src, lang.host, file, t)
	case p.linter != nil:
		return p.lintSheet(src, lang.dialect, file, t)
	}
	return p.processSheet(src, lang.dialect, file, t)
}

func (p *Prefixer) processSheet(src []byte, dialect css.Dialect, file File, t *targets.Compiled) (Result, error) {
	sheet, bad := walker.Parse(src, dialect, t.Plan, &p.walker)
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

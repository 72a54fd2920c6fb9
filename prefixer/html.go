package prefixer

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/page"
	"github.com/goprefix/goprefix/internal/targets"
)

func (p *Prefixer) processPage(src []byte, host page.Host, file File, t *targets.Compiled) (Result, error) {
	text := string(src)
	out, messages, bad := page.Edit(text, host, func(sheet *css.Sheet) ([]diag.Message, *diag.Message) {
		return p.rewrite(sheet, t)
	})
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

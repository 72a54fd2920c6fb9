package prefixer

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/page"
	"github.com/goprefix/goprefix/internal/warning"
)

func (p *Prefixer) processPage(src []byte, file File, t *targets) (Result, error) {
	text := string(src)
	out, notices, bad := page.Edit(text, func(sheet *css.Sheet) ([]page.Notice, *css.Error) {
		notes, bad := p.rewrite(sheet, t)
		notices := make([]page.Notice, len(notes))
		for i, n := range notes {
			notices[i] = page.Notice{Offset: n.offset, Code: n.code, Message: n.message}
		}
		return notices, bad
	})
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	notes := make([]note, len(notices))
	for i, n := range notices {
		notes[i] = note{n.Offset, n.Code, n.Message}
	}
	var warnings []Warning
	// No error, so that one run can take both stylesheets and pages.
	if p.opts.Map == MapExternal || p.opts.Map == MapInline {
		warnings = []Warning{{
			File: file.Path, Code: string(warning.SourceMap),
			Message: "HTML has no source maps, so this file gets none; process pages without asking for a map",
		}}
	}
	return Result{CSS: out, Warnings: append(warnings, locate(notes, text, file)...)}, nil
}

package prefixer

import (
	"cmp"
	"fmt"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/page"
)

func (p *Prefixer) processPage(src []byte, file File, t *targets) (Result, error) {
	if p.opts.Map == MapExternal || p.opts.Map == MapInline {
		return Result{}, fmt.Errorf("%s: HTML has no source maps: process it without one", cmp.Or(file.Path, "<input>"))
	}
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
	return Result{CSS: out, Warnings: locate(notes, text, file)}, nil
}

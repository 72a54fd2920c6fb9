package prefixer

import "github.com/goprefix/goprefix/internal/css"

func (p *Prefixer) print(sheet *css.Sheet, _ File) (Result, error) {
	if p.opts.Map == MapNone {
		sheet.RemoveMapComments()
	}
	return Result{CSS: sheet.Print(nil)}, nil
}

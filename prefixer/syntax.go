package prefixer

import "github.com/goprefix/goprefix/internal/css"

func (p *Prefixer) process(src []byte, file File, t *targets) (Result, error) {
	sheet, bad := css.Parse(src)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	defer sheet.Release()
	notes, bad := p.rewrite(sheet, t)
	if bad != nil {
		return Result{}, syntaxError(bad, src, file)
	}
	result, err := p.print(sheet, file)
	result.Warnings = append(locate(notes, sheet.Source(), file), result.Warnings...)
	return result, err
}

package prefixer

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/goprefix/goprefix/internal/charset"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/targets"
)

// processEncoded reads and writes src in the encoding that it states.
func (p *Prefixer) processEncoded(src []byte, file File, t *targets.Compiled) (Result, error) {
	if len(src) > css.MaxSize {
		return p.process(src, file, t) // which refuses it
	}
	text, encoding := charset.Decode(src)
	if encoding != nil {
		file.out = nil
	}
	result, err := p.process(text, file, t)
	if err == nil && encoding != nil {
		result.CSS = encoding.Encode(result.CSS)
	}
	// No encoding is to blame for a binary file, or for one past a limit.
	if bad, ok := errors.AsType[*SyntaxError](err); ok && bytes.IndexByte(text, 0) < 0 && !strings.Contains(bad.Cause, "limit") {
		if encoding != nil {
			bad.Cause += " (the file was read as " + encoding.Name() + ", which it states)"
		} else if !utf8.Valid(text) {
			bad.Cause += "; the file is not UTF-8, so its encoding is a likely cause: save it as UTF-8, or start it with its @charset"
		}
	}
	return result, err
}

package css

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Error reports input that cannot be parsed, or that is past a limit.
type Error struct {
	// Offset is the place in the source, in bytes.
	Offset int
	// Cause says what is wrong there.
	Cause string
}

// Error returns the cause.
func (e *Error) Error() string { return e.Cause }

const bom = "\uFEFF"

// Locator turns offsets into lines and columns. Ascending offsets take one pass
// over the source in all.
type Locator struct {
	src                  string
	offset, line, column int
}

// NewLocator returns a Locator for src.
func NewLocator(src string) *Locator { return &Locator{src: src} }

// Locate returns the line and the column, in characters, of an offset. Both
// start at 1.
func (l *Locator) Locate(offset int) (line, column int) {
	if offset < l.offset {
		*l = Locator{src: l.src}
	}
	passed := l.src[l.offset:offset]
	if l.offset == 0 {
		passed = strings.TrimPrefix(passed, bom)
	}
	if breaks := strings.Count(passed, "\n"); breaks > 0 {
		l.line, l.column, passed = l.line+breaks, 0, LastLine(passed)
	}
	l.offset, l.column = offset, l.column+utf8.RuneCountInString(passed)
	return l.line + 1, l.column + 1
}

// CheckText refuses input that is no stylesheet at first sight.
func CheckText(src string) *Error {
	switch {
	case len(src) > MaxSize:
		return &Error{Cause: "the file is past the limit on input size, 256 MiB"}
	case strings.HasPrefix(src, "\xFF\xFE\x00\x00") || strings.HasPrefix(src, "\x00\x00\xFE\xFF"):
		return &Error{Cause: "the file is UTF-32; save it as UTF-8"}
	case isUTF16(src):
		return &Error{Cause: "the file is UTF-16, which PowerShell's > writes; save it as UTF-8"}
	}
	return nil
}

// isUTF16 looks for a byte order mark, or for ASCII with a zero beside each byte.
func isUTF16(src string) bool {
	if strings.HasPrefix(src, "\xFF\xFE") || strings.HasPrefix(src, "\xFE\xFF") {
		return true
	}
	head := src[:min(len(src), 8)]
	for i := 2; i < len(head); i++ {
		if (head[i] == 0) != (head[i-2] == 0) {
			return false
		}
	}
	return len(head) >= 4 && (head[0] == 0) != (head[1] == 0)
}

// CheckBinary refuses input with NUL bytes.
func CheckBinary(src string) *Error {
	if strings.IndexByte(src, 0) >= 0 {
		return &Error{Cause: "the file is binary, not text: it has NUL bytes"}
	}
	return nil
}

// Quote puts a piece of the user's text in quotes for a message, clipped and
// with control characters escaped.
func Quote(text string) string {
	const most = 60
	if len(text) > most {
		return strconv.Quote(strings.ToValidUTF8(text[:most], "") + "…")
	}
	return strconv.Quote(text)
}

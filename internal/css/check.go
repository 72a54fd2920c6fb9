package css

import (
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
)

const bom = "\uFEFF"

// CheckText refuses input that is no stylesheet at first sight.
func CheckText(src string) *diag.Message {
	switch {
	case len(src) > MaxSize:
		return diag.SyntaxError(0, "the file is past the limit on input size, 256 MiB")
	case strings.HasPrefix(src, "\xFF\xFE\x00\x00") || strings.HasPrefix(src, "\x00\x00\xFE\xFF"):
		return diag.SyntaxError(0, "the file is UTF-32; save it as UTF-8")
	case isUTF16(src):
		return diag.SyntaxError(0, "the file is UTF-16 with no byte order mark; save it as UTF-8")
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
func CheckBinary(src string) *diag.Message {
	if strings.IndexByte(src, 0) >= 0 {
		return diag.SyntaxError(0, "the file is binary, not text: it has NUL bytes")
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

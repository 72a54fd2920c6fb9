// Package charset reads and writes text in the encoding that it states.
//
// Most encodings need no help: in UTF-8 and Latin-1 an ASCII byte is always
// that character, so the other bytes can pass through unread. That is not so in
// UTF-16, nor in Shift_JIS, Big5 and GBK, where 表 or 功 ends in the byte of a
// backslash.
package charset

import (
	"bytes"
	"unicode/utf8"
)

// Encoding turns edited text back into the bytes of the file that it came from.
type Encoding interface {
	// Name is the name for messages, such as "Shift_JIS".
	Name() string
	// Encode gives each character the bytes that it had in that file.
	Encode(text []byte) []byte
}

// Decode returns src as UTF-8, and its encoding. If src needs no decoding, it
// returns src itself and nil. No byte is lost, even one that is not valid in the
// stated encoding.
func Decode(src []byte) ([]byte, Encoding) {
	if order := utf16Order(src); order != nil {
		return decodeUTF16(src, order)
	}
	// Editors save as UTF-8 and leave an old @charset in place. Such a file
	// works if the server says UTF-8, and `.中{` would lose its brace in GBK.
	if table, ok := doubleByteNamed(label(src)); ok && !utf8.Valid(src) {
		return table.decode(src)
	}
	return src, nil
}

// label returns the name in the @charset rule that src starts with, or "".
func label(src []byte) string {
	const rule = "@charset"
	if len(src) < len(rule) || !bytes.EqualFold(src[:len(rule)], []byte(rule)) {
		return ""
	}
	name, _, _ := bytes.Cut(src[len(rule):min(len(src), 64)], []byte(";"))
	return string(bytes.ToLower(bytes.Trim(name, " \t\"'")))
}

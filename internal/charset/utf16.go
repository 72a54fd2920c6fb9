package charset

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
	"unicode/utf8"
)

type byteOrder interface {
	binary.ByteOrder
	binary.AppendByteOrder
}

// utf16Order returns nil unless src starts with a byte order mark of UTF-16.
func utf16Order(src []byte) byteOrder {
	switch {
	case bytes.HasPrefix(src, []byte("\xFE\xFF")):
		return binary.BigEndian
	case bytes.HasPrefix(src, []byte("\xFF\xFE")) && !bytes.HasPrefix(src[2:], []byte("\x00\x00")): // That is UTF-32.
		return binary.LittleEndian
	}
	return nil
}

// utf16File keeps what golang.org/x/text would replace by U+FFFD: half of a
// surrogate pair, and a last byte that is half of a code unit.
type utf16File struct {
	order    byteOrder
	lastByte []byte
}

// Half of a pair becomes the three bytes that UTF-8 would give it if it could,
// and those start with this one.
const surrogateLead = 0xED

func decodeUTF16(src []byte, order byteOrder) ([]byte, Encoding) {
	text := make([]byte, 0, len(src)/2)
	for ; len(src) >= 2; src = src[2:] {
		r := rune(order.Uint16(src))
		if utf16.IsSurrogate(r) && len(src) >= 4 {
			if pair := utf16.DecodeRune(r, rune(order.Uint16(src[2:]))); pair != utf8.RuneError {
				r, src = pair, src[2:]
			}
		}
		if utf16.IsSurrogate(r) {
			text = append(text, surrogateLead, 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		} else {
			text = utf8.AppendRune(text, r)
		}
	}
	return text, utf16File{order, src}
}

func (utf16File) Name() string { return "UTF-16" }

func (f utf16File) Encode(text []byte) []byte {
	out := make([]byte, 0, 2*len(text)+1)
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if size == 1 && text[0] == surrogateLead && len(text) >= 3 {
			r, size = 0xD000|rune(text[1]&0x3F)<<6|rune(text[2]&0x3F), 3
		}
		if r > 0xFFFF {
			first, second := utf16.EncodeRune(r)
			out, r = f.order.AppendUint16(out, uint16(first)), second
		}
		out, text = f.order.AppendUint16(out, uint16(r)), text[size:]
	}
	return append(out, f.lastByte...)
}

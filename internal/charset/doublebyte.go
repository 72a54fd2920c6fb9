package charset

import (
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// doubleByte is an encoding in which the second byte of a character may look
// like ASCII.
type doubleByte struct {
	name     string
	encoding encoding.Encoding
}

// doubleByteNamed knows the labels of the WHATWG Encoding Standard. The index
// of golang.org/x/text would link the tables of every encoding.
func doubleByteNamed(label string) (doubleByte, bool) {
	switch label {
	case "shift_jis", "shift-jis", "sjis", "x-sjis", "csshiftjis", "ms932", "ms_kanji", "windows-31j":
		return doubleByte{"Shift_JIS", japanese.ShiftJIS}, true
	case "big5", "big5-hkscs", "cn-big5", "csbig5", "x-x-big5":
		return doubleByte{"Big5", traditionalchinese.Big5}, true
	case "gbk", "x-gbk", "gb18030", "gb2312", "gb_2312", "gb_2312-80", "csgb2312", "chinese", "csiso58gb231280", "iso-ir-58":
		return doubleByte{"GBK", simplifiedchinese.GB18030}, true
	}
	return doubleByte{}, false
}

// charLen returns the length of the character that src starts with, which is
// not ASCII. The four-byte characters of GB18030 hold no ASCII but digits, so
// they are safe to take a byte at a time.
func (d doubleByte) charLen(src []byte) int {
	lead := src[0]
	isLead := 0x81 <= lead && lead <= 0xFE
	if d.encoding == japanese.ShiftJIS {
		isLead = 0x81 <= lead && lead <= 0x9F || 0xE0 <= lead && lead <= 0xFC
	}
	if isLead && len(src) > 1 && src[1] >= 0x40 && src[1] != 0x7F {
		return 2
	}
	return 1
}

// doubleByteFile holds the bytes of each character in one file. An encoder
// would not give them back: Shift_JIS has two spellings of 髙, and a byte that
// is not valid has none.
type doubleByteFile struct {
	name    string
	bytesOf map[rune]string
}

func (d doubleByte) decode(src []byte) ([]byte, Encoding) {
	file := doubleByteFile{d.name, map[rune]string{}}
	runeOf, decoder := map[string]rune{}, d.encoding.NewDecoder()
	// Bytes with no character of their own borrow one, from the private use
	// area upward. There are fewer than 25,000 pairs of bytes in all.
	spare := '\uE000'
	text := make([]byte, 0, len(src))
	for len(src) > 0 {
		if src[0] < utf8.RuneSelf {
			text, src = append(text, src[0]), src[1:]
			continue
		}
		char := src[:d.charLen(src)]
		r, known := runeOf[string(char)]
		if !known {
			decoded, _ := decoder.Bytes(char) // A fault gives U+FFFD.
			for r, _ = utf8.DecodeRune(decoded); r == utf8.RuneError || file.bytesOf[r] != ""; spare++ {
				r = spare
			}
			runeOf[string(char)], file.bytesOf[r] = r, string(char)
		}
		text, src = utf8.AppendRune(text, r), src[len(char):]
	}
	return text, file
}

func (f doubleByteFile) Name() string { return f.name }

func (f doubleByteFile) Encode(text []byte) []byte {
	out := make([]byte, 0, len(text))
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if size > 1 && f.bytesOf[r] != "" {
			out = append(out, f.bytesOf[r]...)
		} else {
			out = append(out, text[:size]...)
		}
		text = text[size:]
	}
	return out
}

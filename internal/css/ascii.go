package css

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// spaces are the white space of CSS.
const spaces = " \t\n\r\f"

// A class says what a byte means to the scanner.
type class uint8

const (
	space class = 1 << iota
	// structural bytes can end a statement, or change how it is read.
	structural
	endsWord
	endsAtWord
	// endsPlainCall bytes close round brackets or make them more than one token.
	endsPlainCall
	// masks bytes may start something that [Mask] changes.
	masks
	// inName bytes are the ASCII ones that a name may have.
	inName

	capital = masks | inName
)

var classes = [256]class{
	' ':  space | endsWord | endsAtWord,
	'\t': space | endsWord | endsAtWord,
	'\f': space | endsWord | endsAtWord,
	'\n': space | endsWord | endsAtWord | endsPlainCall,
	'\r': space | endsWord | endsAtWord | endsPlainCall,
	'"':  structural | endsWord | endsAtWord | endsPlainCall | masks,
	'\'': structural | endsWord | endsAtWord | endsPlainCall | masks,
	'(':  structural | endsWord | endsAtWord | endsPlainCall | masks,
	')':  structural | endsWord | endsAtWord | endsPlainCall,
	'\\': structural | endsWord | endsAtWord | endsPlainCall | masks,
	'/':  structural | endsAtWord | endsPlainCall,
	';':  structural | endsWord | endsAtWord,
	'[':  structural | endsWord | endsAtWord,
	']':  structural | endsWord | endsAtWord,
	'{':  structural | endsWord | endsAtWord | masks,
	'}':  structural | endsWord | endsAtWord,
	':':  structural | endsWord,
	'!':  structural | endsWord,
	'@':  structural | endsWord,
	'#':  endsWord | endsAtWord,

	'A': capital, 'B': capital, 'C': capital, 'D': capital, 'E': capital, 'F': capital, 'G': capital, 'H': capital, 'I': capital,
	'J': capital, 'K': capital, 'L': capital, 'M': capital, 'N': capital, 'O': capital, 'P': capital, 'Q': capital, 'R': capital,
	'S': capital, 'T': capital, 'U': capital, 'V': capital, 'W': capital, 'X': capital, 'Y': capital, 'Z': capital,
	'a': inName, 'b': inName, 'c': inName, 'd': inName, 'e': inName, 'f': inName, 'g': inName, 'h': inName, 'i': inName,
	'j': inName, 'k': inName, 'l': inName, 'm': inName, 'n': inName, 'o': inName, 'p': inName, 'q': inName, 'r': inName,
	's': inName, 't': inName, 'u': inName, 'v': inName, 'w': inName, 'x': inName, 'y': inName, 'z': inName,
	'0': inName, '1': inName, '2': inName, '3': inName, '4': inName, '5': inName,
	'6': inName, '7': inName, '8': inName, '9': inName, '-': inName, '_': inName,
}

// skipTo returns the offset of the first byte from i on that is of a class in
// stop, or the length of s.
func skipTo(s string, i int, stop class) int {
	for uint(i) < uint(len(s)) && classes[s[i]]&stop == 0 {
		i++
	}
	return i
}

func skipSpace(s string, i int) int {
	for uint(i) < uint(len(s)) && IsSpace(s[i]) {
		i++
	}
	return i
}

// backOverSpace returns end less the white space before it, down to floor.
func backOverSpace(s string, floor, end int) int {
	for end > floor && IsSpace(s[end-1]) {
		end--
	}
	return end
}

// IsSpace reports whether c is white space.
func IsSpace(c byte) bool { return classes[c]&space != 0 }

// IsDigit reports whether c is a decimal digit.
func IsDigit(c byte) bool { return c-'0' < 10 }

// IsWordByte reports whether c is an ASCII letter, a digit or an underscore.
func IsWordByte(c byte) bool { return (c|0x20)-'a' < 26 || IsDigit(c) || c == '_' }

// IsNameByte reports whether c can stand in a name without an escape.
func IsNameByte(c byte) bool { return classes[c]&inName != 0 || c >= 0x80 }

// NameEnd returns the end of the name bytes that follow one another from offset i on.
func NameEnd(s string, i int) int {
	for i < len(s) && IsNameByte(s[i]) {
		i++
	}
	return i
}

func isHex(c byte) bool { return IsDigit(c) || (c|0x20)-'a' < 6 }

func isUpper(c byte) bool { return c-'A' < 26 }

func lower(c byte) byte {
	if isUpper(c) {
		return c | 0x20
	}
	return c
}

// TrimSpace returns s without white space at its ends.
func TrimSpace(s string) string {
	start := skipSpace(s, 0)
	return s[start:backOverSpace(s, start, len(s))]
}

// IsCustom reports whether name is that of a custom property.
func IsCustom(name string) bool { return strings.HasPrefix(name, "--") }

// Key returns a name in lower case, unless it is a custom property's.
func Key(name string) string {
	if IsCustom(name) {
		return name
	}
	return Lower(name)
}

// Lower returns s with its ASCII letters in lower case. Unlike
// [strings.ToLower] it keeps every other byte, and so every offset.
func Lower(s string) string {
	// Lower-case letters, digits and hyphens all have a bit that capitals lack.
	const bit = 0x2020202020202020
	i := 0
	for i+8 <= len(s) && eightBytes(s[i:i+8])&bit == bit {
		i += 8
	}
	if i > 0 && i+8 > len(s) && eightBytes(s[len(s)-8:])&bit == bit {
		return s
	}
	for ; i < len(s); i++ {
		if isUpper(s[i]) {
			b := []byte(s)
			lowerBytes(b[i:])
			return string(b)
		}
	}
	return s
}

func eightBytes(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }

func lowerBytes(b []byte) {
	for i, c := range b {
		b[i] = lower(c)
	}
}

// EqualFold reports whether s, in any letter case, is the lower-case word.
func EqualFold(s, word string) bool {
	if len(s) != len(word) {
		return false
	}
	for i := range len(s) {
		if lower(s[i]) != word[i] {
			return false
		}
	}
	return true
}

// HasPrefixFold reports whether s, in any letter case, starts with the
// lower-case word.
func HasPrefixFold(s, word string) bool {
	return len(s) >= len(word) && EqualFold(s[:len(word)], word)
}

// HasSuffixFold is [HasPrefixFold] for the end of s.
func HasSuffixFold(s, word string) bool {
	return len(s) >= len(word) && EqualFold(s[len(s)-len(word):], word)
}

// ContainsFold is [HasPrefixFold] for any place in s.
func ContainsFold(s, word string) bool { return IndexFold(s, word) >= 0 }

// IndexFold returns where the lower-case word first stands in s, in any letter
// case, or else -1.
func IndexFold(s, word string) int {
	const ones, caseBits = 0x0101010101010101, 0x2020202020202020
	first, last := uint64(word[0]|0x20)*ones, uint64(word[len(word)-1]|0x20)*ones
	i := 0
	// Pass over eight places at a time where the first or the last byte differs.
	for ends := s[min(len(word)-1, len(s)):]; i <= len(ends)-8; i += 8 {
		differ := (eightBytes(s[i:i+8]) | caseBits ^ first) | (eightBytes(ends[i:i+8]) | caseBits ^ last)
		for same := (differ - ones) &^ differ & (0x80 * ones); same != 0; same &= same - 1 {
			if at := i + bits.TrailingZeros64(same)/8; HasPrefixFold(s[at:], word) {
				return at
			}
		}
	}
	for ; i+len(word) <= len(s); i++ {
		if s[i]|0x20 == word[0]|0x20 && EqualFold(s[i:i+len(word)], word) {
			return i
		}
	}
	return -1
}

// Letters is a set of letters, in either case, and of other ASCII bytes. Two of
// those may count as one.
type Letters uint64

// LettersOf returns the letters of s. A text that lacks one of a word's does not
// contain the word, which is quicker to see than to search for several words.
func LettersOf(s string) (set Letters) {
	for i := range len(s) {
		set |= LetterOf(s[i])
	}
	return set
}

// Has reports whether the set has all the letters of another.
func (l Letters) Has(all Letters) bool { return all&^l == 0 }

// LetterOf returns the set of one byte.
func LetterOf(c byte) Letters { return 1 << (c&31 | c>>1&32) }

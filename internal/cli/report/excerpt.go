package report

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf8"

	"github.com/goprefix/goprefix/internal/charset"
)

// excerptRadius is how many characters an excerpt shows on each side of its place.
// Twice that, with the gutter, fits a terminal of 100 columns.
const excerptRadius = 44

// sniffLength is how far past an excerpt a NUL byte marks it as binary.
const sniffLength = 1024

// excerpt is a line of source, cut at the place of a message. A long line is
// clipped at both ends.
type excerpt struct {
	before, from string
}

// Source cuts excerpts from a file. Asked for places in order, it reads the
// file once, however many warnings a minified line has.
type Source struct {
	text         []byte
	line, column int
	lineStart    int
	offset       int
}

// NewSource returns a Source for the content of a file.
func NewSource(text []byte) *Source {
	text, _ = charset.Decode(text)
	return &Source{text: bytes.TrimPrefix(text, []byte("\uFEFF")), line: 1, column: 1}
}

// excerpt returns the source around a line and a column, which start at 1.
// It is empty if there is no such line, or if that is not text.
func (s *Source) excerpt(line, column int) excerpt {
	if s == nil || line < 1 || !s.seek(line, column) {
		return excerpt{}
	}
	start, end := s.offset, s.offset
	for n := 0; n < excerptRadius && start > s.lineStart; n++ {
		_, size := utf8.DecodeLastRune(s.text[:start])
		start -= size
	}
	for n := 0; n < excerptRadius && !s.endsLine(end); n++ {
		_, size := utf8.DecodeRune(s.text[end:])
		end += size
	}
	if bytes.IndexByte(s.text[start:min(end+sniffLength, len(s.text))], 0) >= 0 {
		return excerpt{}
	}
	e := excerpt{before: string(s.text[start:s.offset]), from: string(s.text[s.offset:end])}
	if start > s.lineStart {
		e.before = "..." + e.before
	}
	if !s.endsLine(end) {
		e.from += "..."
	}
	return e
}

func (s *Source) seek(line, column int) bool {
	if line < s.line || line == s.line && column < s.column {
		*s = Source{text: s.text, line: 1, column: 1}
	}
	for s.line < line {
		length := bytes.IndexByte(s.text[s.offset:], '\n')
		if length < 0 {
			return false
		}
		s.offset += length + 1
		s.line, s.column, s.lineStart = s.line+1, 1, s.offset
	}
	for s.skipASCII(column); s.column < column && !s.endsLine(s.offset); s.skipASCII(column) {
		_, size := utf8.DecodeRune(s.text[s.offset:])
		s.offset, s.column = s.offset+size, s.column+1
	}
	return true
}

// skipASCII moves towards a column eight characters at a time, as far as they are
// printable ASCII. A minified sheet is one long line.
func (s *Source) skipASCII(column int) {
	const ones = 0x0101010101010101
	rest := s.text[s.offset:min(s.offset+max(column-s.column, 0), len(s.text))]
	passed := 0
	for ; len(rest)-passed >= 8; passed += 8 {
		if word := binary.LittleEndian.Uint64(rest[passed:]); (word|(word-' '*ones))&(0x80*ones) != 0 {
			break
		}
	}
	s.offset, s.column = s.offset+passed, s.column+passed
}

func (s *Source) endsLine(offset int) bool {
	rest := s.text[offset:]
	return len(rest) == 0 || rest[0] == '\n' || bytes.HasPrefix(rest, []byte("\r\n"))
}

// blank returns white space as wide as text.
func blank(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			b.WriteByte('\t')
		case isWide(r):
			b.WriteString("  ")
		default:
			b.WriteByte(' ')
		}
	}
	return b.String()
}

// isWide reports whether r is in the main blocks of East Asian scripts or
// emoji, to which terminals give two cells.
func isWide(r rune) bool {
	return 0x2E80 <= r && r <= 0xA4CF || 0xAC00 <= r && r <= 0xD7A3 ||
		0xFF01 <= r && r <= 0xFF60 || 0x1F300 <= r && r <= 0x1FAFF
}

package sourcemap

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"unicode/utf8"
)

// plainLen returns how many bytes at the start of text are ASCII that a JSON
// string holds without an escape.
func plainLen(text []byte) int {
	n := 0
	// Eight bytes at once: each term sets the high bit of the first byte of
	// one kind (not ASCII, control, quote, backslash), and of none before it.
	for ; n+8 <= len(text); n += 8 {
		w := binary.LittleEndian.Uint64(text[n:])
		special := w | (w - ' '*ones) | ((w ^ '"'*ones) - ones) | ((w ^ '\\'*ones) - ones)
		if special&highs != 0 {
			return n + bits.TrailingZeros64(special&highs)/8
		}
	}
	for n < len(text) && text[n] >= ' ' && text[n] < utf8.RuneSelf && text[n] != '"' && text[n] != '\\' {
		n++
	}
	return n
}

// jsonReader steps through JSON and hands out strings undecoded. A map is
// mostly source text that only has to be copied, and encoding/json takes
// longer over it than prefixing takes over the stylesheet; see BenchmarkParse.
//
// After the first error every method does nothing.
type jsonReader struct {
	text  []byte
	at    int
	depth int
	err   error
}

func (r *jsonReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

// expected fails without quoting the text, which may not be a map at all.
func (r *jsonReader) expected(what string) {
	if r.err == nil {
		at := newIndex(r.text[:r.at]).position(int32(r.at))
		r.err = fmt.Errorf("expected %s at line %d, column %d of its JSON", what, at.line+1, at.column+1)
	}
}

// peek skips white space and returns the next byte, or 0.
func (r *jsonReader) peek() byte {
	for ; r.err == nil && r.at < len(r.text); r.at++ {
		if c := r.text[r.at]; c != ' ' && c != '\n' && c != '\r' && c != '\t' {
			return c
		}
	}
	return 0
}

func (r *jsonReader) accept(token string) bool {
	if r.peek() != token[0] || !bytes.HasPrefix(r.text[r.at:], []byte(token)) {
		return false
	}
	r.at += len(token)
	return true
}

func (r *jsonReader) expect(token string) {
	if !r.accept(token) {
		r.expected(strconv.Quote(token))
	}
}

func (r *jsonReader) list(open, end string, item func()) {
	r.expect(open)
	if r.accept(end) {
		return
	}
	if r.depth++; r.depth > maxDepth {
		r.fail(fmt.Errorf("its JSON is past the limit of %d levels", maxDepth))
	}
	for more := r.err == nil; more; more = r.accept(",") {
		item()
	}
	r.depth--
	r.expect(end)
}

// array calls item to read each element. It takes null for an empty array.
func (r *jsonReader) array(item func()) {
	if !r.accept("null") {
		r.list("[", "]", item)
	}
}

// object calls value to read the value of each key.
func (r *jsonReader) object(value func(key string)) {
	r.list("{", "}", func() {
		key := r.quoted().decode()
		r.expect(":")
		value(string(key))
	})
}

// optional reads a string, or null as nil.
func (r *jsonReader) optional() quoted {
	if r.accept("null") {
		return nil
	}
	return r.quoted()
}

func (r *jsonReader) quoted() quoted {
	if r.peek() != '"' {
		r.expected("a string")
		return nil
	}
	start, ascii := r.at, true
	for r.at++; ; {
		r.at = skipLines(r.text, r.at)
		rest := r.text[r.at:]
		if n := escapeLen(rest); n > 0 {
			r.at += n
			continue
		}
		if len(rest) == 0 || rest[0] < ' ' || rest[0] == '\\' {
			r.expected("the end of a string")
			return nil
		}
		r.at++
		if rest[0] == '"' {
			break
		}
		ascii = false
	}
	s := r.text[start:r.at]
	if !ascii && !utf8.Valid(s) {
		return quoted(string(bytes.Runes(s)))
	}
	return s
}

// skipLines passes over plain text and escaped line breaks, from at on. It may
// stop early, but only at a byte that is not plain.
func skipLines(text []byte, at int) int {
	// Lines are short, so stopping at each would cost more than reading it.
	for ; at+9 <= len(text); at += 8 {
		b := text[at : at+9]
		w, after := binary.LittleEndian.Uint64(b), binary.LittleEndian.Uint64(b[1:])
		escapes := zeroBytes(w^'\\'*ones) &^ zeroBytes(after^'n'*ones)
		if special := (w | (w - ' '*ones) | ((w ^ '"'*ones) - ones) | escapes) & highs; special != 0 {
			return at + bits.TrailingZeros64(special)/8
		}
	}
	return at + plainLen(text[at:])
}

// zeroBytes sets the high bit of each byte of w that is zero, and of no other.
func zeroBytes(w uint64) uint64 { return highs &^ ((w&^highs + 0x7f*ones) | w) }

// escapeLen returns the length of the JSON escape that text starts with, or 0.
func escapeLen(text []byte) int {
	if len(text) < 2 || text[0] != '\\' {
		return 0
	}
	switch text[1] {
	case '"', '\\', '/', 'b', 'f', 'n', 'r', 't':
		return 2
	case 'u':
		if len(text) >= 6 && len(bytes.TrimLeft(text[2:6], hexDigits+"abcdef")) == 0 {
			return 6
		}
	}
	return 0
}

func (q quoted) decode() []byte {
	if q == nil {
		return nil
	}
	if bytes.IndexByte(q, '\\') < 0 {
		return q[1 : len(q)-1]
	}
	var s string
	_ = json.Unmarshal(q, &s) // q is a valid string
	return []byte(s)
}

func (r *jsonReader) number() []byte {
	r.peek()
	start := r.at
	for r.err == nil && r.at < len(r.text) && strings.IndexByte("0123456789+-.eE", r.text[r.at]) >= 0 {
		r.at++
	}
	return r.text[start:r.at]
}

func (r *jsonReader) count() int32 {
	n, err := strconv.ParseUint(string(r.number()), 10, 31)
	if err != nil {
		r.expected("a whole number")
	}
	return int32(n)
}

func (r *jsonReader) skip() {
	switch r.peek() {
	case '{':
		r.object(func(string) { r.skip() })
	case '[':
		r.array(r.skip)
	case '"':
		r.quoted()
	default:
		if !r.accept("null") && !r.accept("true") && !r.accept("false") && !json.Valid(r.number()) {
			r.expected("a value")
		}
	}
}

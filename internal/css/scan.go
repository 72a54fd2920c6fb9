package css

import (
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
)

// scanner finds where statements end. It draws the bounds of strings, comments,
// escapes and brackets as PostCSS does, which is not quite as browsers do.
type scanner struct {
	src     string
	bitmaps bitmaps
	// filter is zero in a full parse.
	filter Filter

	// openUntil is the first ")" after a "(" that is no plain call. Up to
	// there, no "(" is one either.
	openUntil int
	// closers are the brackets that the statement in hand has yet to close.
	closers []byte
	// passed holds some declarations that did not matter, by their hash.
	passed [256]span
	// run is the memory for [scanner.simpleRun].
	run [maxRun]simpleDecl
}

// reset prepares the scanner for a source, and keeps its memory.
func (s *scanner) reset(src string) {
	s.src, s.openUntil = src, 0
	clear(s.passed[:])
	s.bitmaps.classify(src)
}

// statement is what one pass over a statement learns.
type statement struct {
	start int
	// end is the offset of the ";", "{" or "}" that ends it, or of the end of
	// the source.
	end int
	// escapeEnd is the end of its last escape. The space in "\31 " is not trimmed.
	escapeEnd int
	// colon is its first colon outside brackets, and bang its last "!".
	colon, bang int
	// bracket is its outermost unclosed bracket.
	bracket int
	colons  int
	// openUntil is the scanner's at its start, for a second pass.
	openUntil int

	hasCall, hasComment bool
}

// braces says when "{" opens a bracket rather than a block.
type braces uint8

const (
	bracesNever      braces = iota
	bracesAfterColon        // in a custom property
	bracesInBrackets        // in an at-rule
)

const (
	unclosedURL    = `unclosed url(: add the ")"`
	unclosedString = "unclosed string: add the closing quote"
)

func (s *scanner) fail(offset int, cause string) {
	panic(bailout{diag.SyntaxError(offset, cause)})
}

func (s *scanner) byteAt(i int) byte {
	if uint(i) < uint(len(s.src)) {
		return s.src[i]
	}
	return 0
}

// scan reads the statement at st.start from offset i on. All that is rare is
// only noted here.
func (s *scanner) scan(st *statement, i int, mode braces) {
	src := s.src
	s.closers = s.closers[:0]
	for {
		if i = s.bitmaps.structural.next(i); i >= len(src) {
			st.end = len(src)
			return
		}
		switch c := src[i]; c {
		case ';', '{', '}':
			switch {
			case c == '{' && (mode == bracesAfterColon && st.colon >= 0 || mode == bracesInBrackets && len(s.closers) > 0):
				s.open(st, i, '}')
			case len(s.closers) == 0:
				st.end = i
				return
			default:
				s.close(c)
			}
		case ':':
			if st.colons++; st.colon < 0 && len(s.closers) == 0 {
				st.colon = i
			}
		case '(':
			st.hasCall = true
			if end := s.callEnd(i); end > i {
				i = end
				continue
			}
			s.open(st, i, ')')
		case '[':
			s.open(st, i, ']')
		case ')', ']':
			s.close(c)
		case '!':
			st.bang = i
		case '"', '\'':
			i = s.stringEnd(i)
			continue
		case '\\':
			i = s.escapeEnd(i)
			st.escapeEnd = i
			continue
		case '@':
			i = skipTo(src, i+1, endsAtWord)
			continue
		case '/':
			if s.opensComment(i) {
				st.hasComment = true
				i = s.commentEnd(i)
				continue
			}
		}
		i++
	}
}

func (s *scanner) open(st *statement, at int, closer byte) {
	if len(s.closers) == 0 {
		st.bracket = at
	}
	s.closers = append(s.closers, closer)
}

// close ends the innermost bracket, if c is what it waits for.
func (s *scanner) close(c byte) {
	if last := len(s.closers) - 1; last >= 0 && s.closers[last] == c {
		s.closers = s.closers[:last]
	}
}

// callEnd returns the end of the round brackets at i if they are one token: an
// unquoted URL, or a plain call with nothing in it to scan. Otherwise it
// returns i.
func (s *scanner) callEnd(i int) int {
	src := s.src
	if s.opensURL(i) {
		return s.closedBy(')', i, unclosedURL)
	}
	if i < s.openUntil {
		return i
	}
	stop := skipTo(src, i+1, endsPlainCall)
	if stop < len(src) && src[stop] == ')' {
		return stop + 1
	}
	s.openUntil = len(src)
	if n := strings.IndexByte(src[stop:], ')'); n >= 0 {
		s.openUntil = stop + n
	}
	return i
}

func (s *scanner) opensURL(i int) bool {
	src := s.src
	if i < 3 || src[i-1]|0x20 != 'l' || !HasSuffixFold(src[:i], "url") {
		return false
	}
	if head := src[:i-3]; head != "" && head != bom && !strings.ContainsAny(head[len(head)-1:], spaces+`"'(),/:;[]{}`) {
		return false
	}
	next := skipSpace(src, i+1)
	return next == len(src) || src[next] != '"' && src[next] != '\''
}

func (s *scanner) stringEnd(i int) int {
	return s.closedBy(s.src[i], i, unclosedString)
}

// closedBy returns the offset after the first unescaped closer past start.
func (s *scanner) closedBy(closer byte, start int, cause string) int {
	for i := start + 1; ; {
		n := strings.IndexByte(s.src[i:], closer)
		if n < 0 {
			s.fail(start, cause)
		}
		i += n + 1
		if !escapesNext(s.src[:i-1]) {
			return i
		}
	}
}

// escapesNext reports whether text ends in a backslash that is not itself escaped.
func escapesNext(text string) bool {
	slashes := 0
	for slashes < len(text) && text[len(text)-1-slashes] == '\\' {
		slashes++
	}
	return slashes%2 == 1
}

func (s *scanner) opensComment(i int) bool { return strings.HasPrefix(s.src[i:], "/*") }

func (s *scanner) commentEnd(i int) int {
	n := strings.Index(s.src[i+2:], "*/")
	if n < 0 {
		s.fail(i, `unclosed comment: add the "*/"`)
	}
	return i + n + 4
}

// escapeEnd returns the end of the backslashes at i and of what they escape.
func (s *scanner) escapeEnd(i int) int {
	src, start := s.src, i
	for i < len(src) && src[i] == '\\' {
		i++
	}
	if (i-start)%2 == 0 || i == len(src) || src[i] == '/' || IsSpace(src[i]) {
		return i
	}
	if !isHex(src[i]) {
		return i + 1
	}
	for i < len(src) && isHex(src[i]) {
		i++
	}
	if strings.HasPrefix(src[i:], "\r\n") {
		return i + 2
	}
	if i < len(src) && IsSpace(src[i]) {
		i++
	}
	return i
}

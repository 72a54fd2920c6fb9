package css

import (
	"math/bits"
	"strings"
)

// simpleDecl is a declaration that is laid out as nearly all are: "name: value;",
// where the value has nothing to scan but strings and round brackets, and may end
// in "!important". Its offsets are those of a [node].
type simpleDecl struct {
	name, nameEnd, value, valueEnd, headEnd, end int32
	// calls holds the last letter of each function that it calls.
	calls Letters
}

// maxRun is the most declarations in a run, and so in a folded block.
const maxRun = 128

// simpleRun returns the simple declarations that follow one another from offset i
// on. They are good until the next call. This is the loop that most bytes go through.
func (s *scanner) simpleRun(i int) []simpleDecl {
	const outside = 1 << windowBits
	for count := range s.run {
		// One look at each bitmap finds the name, the colon, the start of the value,
		// and most often its end.
		delimiters, spaces := s.bitmaps.structural.from(i), s.bitmaps.space.from(i)
		name := bits.TrailingZeros64(^spaces | outside)
		colon := bits.TrailingZeros64(delimiters | spaces&(spaces+1) | outside)
		value := colon + 1 + bits.TrailingZeros64(^(spaces>>(colon&63)>>1)|outside)
		end := bits.TrailingZeros64(delimiters&(delimiters-1) | outside)
		rest := s.src[i:]
		if colon == name || value >= min(windowBits, len(rest)) || rest[colon] != ':' || rest[name] == '*' || rest[name] == '_' {
			return s.run[:count]
		}
		d := &s.run[count]
		d.name, d.nameEnd, d.value, d.calls = int32(i+name), int32(i+colon), int32(i+value), 0
		if end < min(windowBits, len(rest)) && rest[end] == ';' {
			end += i
		} else {
			end = s.simpleValue(d)
		}
		d.valueEnd, d.headEnd, d.end = int32(end), int32(end), int32(end+1)
		if (s.byteAt(end) != ';' || d.valueEnd == d.value || s.src[end-1] <= ' ') && !s.simpleEnd(d) {
			return s.run[:count]
		}
		i = int(d.end)
	}
	return s.run[:]
}

// simpleValue returns the first byte after d's strings and brackets that means
// something to the scanner, or the end of the source if the value is not simple.
func (s *scanner) simpleValue(d *simpleDecl) int {
	src, depth := s.src, 0
	for i := s.bitmaps.structural.next(int(d.value)); i < len(src); i = s.bitmaps.structural.next(i + 1) {
		switch c := src[i]; {
		case c == '(':
			d.calls |= letterOf(src[i-1])
			if src[i-1]|0x20 == 'l' && s.opensURL(i) {
				i = s.closedBy(')', i, unclosedURL) - 1
			} else {
				depth++
			}
		case c == ')' && depth > 0:
			depth--
		case c == '"' || c == '\'':
			i = s.stringEnd(i) - 1
		case c == '/' && !s.opensComment(i):
		case depth == 0 && i-int(d.name) < maxSeparators:
			return i
		default:
			return len(src)
		}
	}
	return len(src)
}

// simpleEnd completes a declaration whose value runs up to "!important", or up to
// the end of its block, as in "a { top: 0 }". It reports whether that is so.
func (s *scanner) simpleEnd(d *simpleDecl) bool {
	const important = "!important"
	src, end := s.src, int(d.valueEnd)
	valueEnd := backOverSpace(src, int(d.value), end)
	if strings.HasPrefix(src[end:], important) {
		end += len(important)
	} else {
		end = valueEnd
	}
	d.valueEnd, d.headEnd, d.end = int32(valueEnd), int32(end), int32(end)
	switch next := s.byteAt(end); {
	case d.valueEnd == d.value:
		return false
	case next == ';':
		d.end++
		return true
	case next == '}':
		return true
	}
	// The space in "--a: b }" is part of the value.
	return s.byteAt(skipSpace(src, end)) == '}' && !IsCustom(src[d.name:])
}

// addSimple adds a simple declaration to the open block.
func (p *parser) addSimple(d *simpleDecl, f flags) {
	if d.calls != 0 {
		f |= hasCall
	}
	p.add(Decl, f, int(d.name), layout{int(d.nameEnd), int(d.value), int(d.valueEnd), int(d.headEnd)}, int(d.end))
	p.semicolon = d.end > d.headEnd
}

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
	// flags are hasCall and notPicked.
	flags flags
}

// maxRun is the most declarations in a run, and so in a folded block.
const maxRun = 256

// simpleRun returns the simple declarations that follow one another from offset i
// on, which are good until the next call. If a "}" follows them and none matters to
// the filter, it also returns the end of that. Most bytes go through this loop.
func (s *scanner) simpleRun(i int) (run []simpleDecl, blockEnd int) {
	// outside stops a search at the end of the window on a bitmap.
	const outside = 1 << windowBits
	// shared holds the flags that all the declarations have.
	src, count, shared := s.src, 0, notPicked
	for ; count < maxRun; count++ {
		spaces := s.bitmaps.space.from(i)
		name := i + bits.TrailingZeros64(^spaces|outside)
		if uint(name) >= uint(len(src)) {
			break
		}
		first := src[name]
		if first == '}' {
			if shared&notPicked != 0 && !s.filter.AsksAll || s.filter.Matters != nil && !s.matters(s.run[:count]) {
				blockEnd = name + 1
			}
			break
		}
		// The name ends at the next structural byte or space, which must be a colon.
		// Adding one to the spaces clears those that come before the name.
		delimiters := s.bitmaps.structural.from(i)
		colon := i + bits.TrailingZeros64(delimiters|spaces&(spaces+1)|outside)
		if colon <= name || uint(colon) >= uint(len(src)) || src[colon] != ':' || first == '*' || first == '_' {
			break
		}
		d := &s.run[count]
		switch d.flags = 0; {
		case s.filter.PicksAll || colon == name+1:
		case first == '-' && src[name+1] == '-', first != '-' && !s.filter.Properties.mayHave(src[name:colon]):
			d.flags = notPicked
		}
		value := skipSpace(src, colon+1)
		d.name, d.nameEnd, d.value = int32(name), int32(colon), int32(value)

		// Most often the next structural byte is the semicolon, right after the value.
		end := i + bits.TrailingZeros64(delimiters&(delimiters-1)|outside)
		if uint(end) >= uint(len(src)) || src[end] != ';' {
			end = s.simpleValue(d, min(end, len(src)))
		}
		d.valueEnd, d.headEnd, d.end = int32(end), int32(end), int32(end+1)
		if (uint(end) >= uint(len(src)) || src[end] != ';' || end <= value || src[end-1] <= ' ') && !s.simpleEnd(d) {
			break
		}
		i, shared = int(d.end), shared&d.flags
	}
	return s.run[:count], blockEnd
}

// simpleValue passes d's strings and brackets from offset i on, and returns the
// next structural byte. If the value is not simple, it returns the end of the source.
func (s *scanner) simpleValue(d *simpleDecl, i int) int {
	src, structural := s.src, s.bitmaps.structural
	for depth := 0; ; i++ {
		if i = structural.next(i); uint(i) >= uint(len(src)) {
			return len(src)
		}
		switch c := src[i]; {
		case c == '(':
			last := src[i-1]
			if d.flags |= hasCall; s.filter.CallEnds&LetterOf(last) != 0 {
				d.flags &^= notPicked
			}
			if last|0x20 == 'l' && s.opensURL(i) {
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

// simpleSelector returns where the block of a rule opens, if its selector
// has nothing to scan but pseudos, strings, escapes and brackets that pair up.
// Otherwise it returns 0.
func (s *scanner) simpleSelector(start int) (brace int, f flags) {
	src, structural := s.src, s.bitmaps.structural
	// open has a bit for each open bracket, which is set for "[", below a leading one.
	open, f := uint64(1), notPicked
	for i := structural.next(start); i+2 < len(src) && open < 1<<62; i = structural.next(i + 1) {
		switch c := src[i]; {
		case c == '{' && open == 1 && i-start < maxSeparators:
			return i, f
		case c == ':' && src[start] != '-':
			if f |= hasColon; src[i+1] == '-' || s.filter.PseudoThirds&LetterOf(src[i+2]) != 0 {
				f &^= notPicked
			}
		case c == '\\':
			if i = s.escapeEnd(i) - 1; IsSpace(src[i]) {
				return 0, 0
			}
		case c == '(' && !s.opensURL(i):
			open, f = open<<1, f|hasColon
		case c == '[':
			open = open<<1 | 1
		case open > 1 && c == ")]"[open&1]:
			open >>= 1
		case c == '"' || c == '\'':
			i = s.stringEnd(i) - 1
		case c != '/' || s.opensComment(i):
			return 0, 0
		}
	}
	return 0, 0
}

// addSimple adds a run of declarations to the open block.
func (p *parser) addSimple(run []simpleDecl) {
	for i := range run {
		d := &run[i]
		p.add(Decl, d.flags, int(d.name), layout{int(d.nameEnd), int(d.value), int(d.valueEnd), int(d.headEnd)}, int(d.end))
		p.semicolon = d.end > d.headEnd
	}
}

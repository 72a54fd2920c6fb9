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
// on, and whether the filter picks any. They are good until the next call. This is
// the loop that most bytes go through.
func (s *scanner) simpleRun(i int) (run []simpleDecl, picked bool) {
	const outside = 1 << windowBits
	src, filter := s.src, &s.filter
	for count := range s.run {
		// One look at each bitmap finds the name, the colon and the start of the value.
		spaces := s.bitmaps.space.from(i)
		colon := bits.TrailingZeros64(s.bitmaps.structural.from(i) | spaces&(spaces+1) | outside)
		value := colon + 1 + bits.TrailingZeros64(^(spaces>>(colon&63)>>1)|outside)
		if value >= windowBits || i+value >= len(src) || src[i+colon] != ':' {
			return s.run[:count], picked
		}
		name := src[i+bits.TrailingZeros64(^spaces|outside) : i+colon]
		if name == "" || name[0] == '*' || name[0] == '_' {
			return s.run[:count], picked
		}
		d := &s.run[count]
		d.name, d.nameEnd, d.value, d.flags = int32(i+colon-len(name)), int32(i+colon), int32(i+value), notPicked
		if len(name) < 2 || name[0] == '-' && name[1] != '-' || name[0] != '-' && filter.Properties.mayHave(name) || filter.PicksAll {
			d.flags = 0
		}

		end := s.bitmaps.structural.next(i + value)
		if s.byteAt(end) != ';' {
			end = s.simpleValue(d, end)
		}
		d.valueEnd, d.headEnd, d.end = int32(end), int32(end), int32(end+1)
		if (s.byteAt(end) != ';' || d.valueEnd == d.value || src[end-1] <= ' ') && !s.simpleEnd(d) {
			return s.run[:count], picked
		}
		i, picked = int(d.end), picked || d.flags&notPicked == 0
	}
	return s.run[:], picked
}

// simpleValue passes d's strings and brackets from offset i on, and returns the
// next structural byte. If the value is not simple, it returns the end of the source.
func (s *scanner) simpleValue(d *simpleDecl, i int) int {
	src, structural := s.src, s.bitmaps.structural
	for depth := 0; i < len(src); i = structural.next(i + 1) {
		if c := src[i]; c == '(' {
			last := src[i-1]
			if d.flags |= hasCall; s.filter.CallEnds&LetterOf(last) != 0 {
				d.flags &^= notPicked
			}
			if last|0x20 == 'l' && s.opensURL(i) {
				i = s.closedBy(')', i, unclosedURL) - 1
			} else {
				depth++
			}
		} else if c == ')' && depth > 0 {
			depth--
		} else if c == '"' || c == '\'' {
			i = s.stringEnd(i) - 1
		} else if c != '/' || s.opensComment(i) {
			if depth == 0 && i-int(d.name) < maxSeparators {
				return i
			}
			break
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

// simpleSelector returns where the block of the rule at i opens, if its selector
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

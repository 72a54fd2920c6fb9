package sourcemap

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goprefix/goprefix/internal/css"
)

// Handover is a printed stylesheet on its way into esbuild.
type Handover struct {
	// CSS and Map are as [Print] gave them, less the comment that names the map.
	CSS, Map []byte
	// Edited, if set, was parsed from CSS and goes in its place.
	Edited *css.Sheet
	// Input is the text that Map points at, unless it came with a map itself.
	Input []byte
	// OmitText leaves out the text of the sources, which is most of a map.
	OmitText bool
	// Dir, if set, is where esbuild looks for a source whose text is left out.
	Dir string
}

// Inline returns the stylesheet with an inline map that is fit for esbuild: it
// counts lines as esbuild does, and has only the segments that esbuild reads.
func (h Handover) Inline() ([]byte, error) {
	m, err := parse(h.Map)
	if err != nil {
		return nil, err
	}
	out := h.CSS
	if h.Edited != nil {
		t := newTrace(h.CSS)
		defer t.release()
		out = h.Edited.PrintMapped(t.mark)
		m = t.compose(out, m)
	}
	m.dropBlankSegments(out)
	inOutput, inInput := extraLineStarts(out), extraLineStarts(h.Input)
	for i := range m.segments {
		s := &m.segments[i]
		s.generated, s.origin.position = s.generated.counting(inOutput), s.origin.counting(inInput)
	}
	for i, s := range m.sources {
		// esbuild reads a text from the disk much faster than from a comment.
		if h.OmitText || h.Dir != "" && s.isOnDisk(h.Dir) {
			m.sources[i].quoted = nil
		}
	}
	return appendInline(out, m), nil
}

// isOnDisk reports whether the file that s names in dir has the text of s.
func (s source) isOnDisk(dir string) bool {
	if scheme(s.url) != "" || strings.HasPrefix(s.url, "/") || strings.ContainsAny(s.url, `?#\`) {
		return false
	}
	path := filepath.Join(dir, string(unescape(s.url)))
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > int64(len(s.quoted)) {
		return false
	}
	text, err := os.ReadFile(path)
	return err == nil && bytes.Equal(appendQuoted(make([]byte, 0, len(s.quoted)), text), s.quoted)
}

// dropBlankSegments drops the segments that cover only white space. esbuild
// asks for the origin of tokens alone, so the map of the bundle stays the same.
func (m *sourceMap) dropBlankSegments(text []byte) {
	kept := m.segments[:0]
	var at position // where text starts
	for i, s := range m.segments {
		for ; at.line < s.generated.line; at = (position{at.line + 1, 0}) {
			_, text, _ = bytes.Cut(text, []byte("\n"))
		}
		plain := skipASCII(text[:min(max(int(s.generated.column-at.column), 0), len(text))], 0)
		text, at.column = text[plain:], at.column+int32(plain)
		for len(text) > 0 && (at.column < s.generated.column || text[0] != '\n' && css.IsSpace(text[0])) {
			size := 1
			if text[0] >= utf8.RuneSelf {
				_, size = utf8.DecodeRune(text)
			}
			// Four bytes of UTF-8 are two code units, and fewer are one.
			text, at.column = text[size:], at.column+int32(1+size/utf8.UTFMax)
		}
		isLast := i+1 == len(m.segments)
		if len(text) > 0 && text[0] != '\n' && (isLast || at.compare(m.segments[i+1].generated) < 0) {
			kept = append(kept, s)
		}
	}
	m.segments = kept
}

// extraLineStarts returns the places where esbuild starts a line and we do not:
// after a lone CR, U+2028 and U+2029.
func extraLineStarts(text []byte) []position {
	var offsets []int32
	for _, lineEnd := range []string{"\r", "\u2028", "\u2029"} {
		for rest, found := text, true; found; {
			_, rest, found = bytes.Cut(rest, []byte(lineEnd))
			if found && (lineEnd != "\r" || !bytes.HasPrefix(rest, []byte("\n"))) {
				offsets = append(offsets, int32(len(text)-len(rest)))
			}
		}
	}
	if offsets == nil {
		return nil
	}
	slices.Sort(offsets)
	x, starts := newIndex(text), make([]position, len(offsets))
	for i, offset := range offsets {
		starts[i] = x.position(offset)
	}
	return starts
}

// counting returns where p is if lines also start at the ascending starts.
func (p position) counting(starts []position) position {
	n, found := slices.BinarySearchFunc(starts, p, position.compare)
	if found {
		n++
	}
	if n > 0 && starts[n-1].line == p.line {
		p.column -= starts[n-1].column
	}
	p.line += int32(n)
	return p
}

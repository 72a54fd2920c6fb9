package css

import "strings"

// HasOnlyCRLF reports whether text has line breaks, and all of them are CRLF.
func HasOnlyCRLF(text string) bool {
	first := strings.IndexByte(text, '\n')
	return first > 0 && text[first-1] == '\r' && !hasBareLF(text)
}

func hasBareLF(text string) bool { return strings.Count(text, "\r\n") != strings.Count(text, "\n") }

// WithCRLF returns text with each bare LF turned into CRLF.
func WithCRLF(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\n", "\r\n")
}

// KeepLineEnds ends the edits of a sheet. If its source has only CRLF, the line
// breaks that the edits brought in become CRLF too.
func (s *Sheet) KeepLineEnds() {
	// The first line break rules out most sheets, and a look at the edits most others.
	if first := strings.IndexByte(s.src, '\n'); first > 0 && s.src[first-1] == '\r' && s.Root().hasBareLF() && HasOnlyCRLF(s.src) {
		s.Root().useCRLF()
	}
}

func (n Node) hasBareLF() bool {
	for child := range n.Children() {
		if !child.Edited() {
			continue
		}
		if child.data().text != 0 {
			t := child.filled()
			for _, piece := range [...]span{t.before, t.between, t.raw, t.tail, t.footer} {
				if piece.len() > 0 && hasBareLF(n.sheet.read(piece)) {
					return true
				}
			}
		}
		if child.HasBlock() && child.hasBareLF() {
			return true
		}
	}
	return false
}

func (n Node) useCRLF() {
	for child := range n.Children() {
		if child.data().flags&edited == 0 {
			continue
		}
		withCRLF := func(p span) span { return child.sheet.store(WithCRLF(child.sheet.read(p))) }
		filled, t := child.filled(), child.ownText()
		t.before, t.between, t.raw = withCRLF(filled.before), withCRLF(filled.between), withCRLF(filled.raw)
		t.tail, t.footer, t.unset = withCRLF(filled.tail), withCRLF(filled.footer), t.unset&pieceSemicolon
		child.useCRLF()
	}
}

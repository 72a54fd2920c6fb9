package css

import (
	"cmp"
	"io"
	"strings"
	"unsafe"
)

// Print returns the text of the sheet.
func (s *Sheet) Print() []byte { return s.PrintMapped(nil) }

// PrintMapped is [Sheet.Print], and tells mark where each node starts, and
// where each declaration and block ends, in the output and in the source. The
// offsets in the output ascend.
func (s *Sheet) PrintMapped(mark func(generated, original int)) []byte {
	// Unlike make, a builder does not clear the memory that it is about to fill.
	var out strings.Builder
	out.Grow(len(s.src) + s.added + roomForComment)
	p := printer{sheet: s, out: &out, mark: mark}
	p.all()
	length := out.Len()
	out.Write(make([]byte, roomForComment))
	return unsafe.Slice(unsafe.StringData(out.String()), out.Len())[:length]
}

// roomForComment lets the address of a source map be appended with no copy.
const roomForComment = 128

// PrintTo writes the sheet in pieces, of which the long ones are parts of the
// source. It ignores errors, so give it a writer that keeps them, as bufio's does.
func (s *Sheet) PrintTo(out io.StringWriter) {
	p := printer{sheet: s, out: out}
	p.all()
}

// String returns n as it prints, without the space before it or a semicolon.
func (n Node) String() string {
	if d := n.data(); d.flags&edited == 0 && d.kind == Decl && d.flags&hasBlock == 0 {
		return n.sheet.src[d.name:d.headEnd]
	}
	var out strings.Builder
	p := printer{sheet: n.sheet, out: &out}
	p.node(n, false)
	p.flush()
	return out.String()[len(n.Before()):]
}

type printer struct {
	sheet *Sheet
	out   io.StringWriter
	mark  func(generated, original int)

	// written is the length of the output so far, and last is its last piece.
	written int
	last    string
	// pending is yet to be written, so that neighbours go out as one piece.
	pending span
}

func (p *printer) all() {
	root := p.sheet.Root()
	if p.mark == nil && root.data().flags&edited == 0 {
		p.write(p.sheet.src)
		return
	}
	p.copy(span{0, root.data().name})
	p.children(root)
	p.copy(span{root.data().footer, root.data().end})
	p.flush()
}

func (p *printer) copy(piece span) {
	if piece.from == p.pending.to {
		p.pending.to = piece.to
	} else if piece.from != piece.to {
		p.flush()
		p.pending = piece
	}
}

func (p *printer) flush() {
	p.write(p.sheet.read(p.pending))
	p.pending.from = p.pending.to
}

// write needs a flush before it.
func (p *printer) write(s string) {
	if s != "" {
		p.last, p.written = s, p.written+len(s)
		_, _ = p.out.WriteString(s)
	}
}

// unescape keeps a stray backslash from escaping what comes next: "a\ ;", not "a\;".
func (p *printer) unescape() {
	if end := int(p.pending.to); p.pending.len() > 0 && end <= len(p.sheet.src) && p.sheet.src[end-1] != '\\' {
		return
	}
	if escapesNext(cmp.Or(p.sheet.read(p.pending), p.last)) {
		p.flush()
		p.write(" ")
	}
}

// punctuate writes one byte, from the source if that goes on with it.
func (p *printer) punctuate(c string) {
	p.unescape()
	if next := int(p.pending.to); next < len(p.sheet.src) && p.sheet.src[next] == c[0] {
		p.pending.to++
	} else {
		p.flush()
		p.write(c)
	}
}

func (p *printer) markAt(original int32) {
	if p.mark != nil {
		p.mark(p.written+p.pending.len(), int(original))
	}
}

// markClean marks a subtree that is copied whole, shift bytes from where it was.
func (p *printer) markClean(d *node, shift int) {
	s := p.sheet
	p.mark(int(d.name)+shift, int(d.name))
	if d.flags&folded != 0 {
		for _, decl := range s.foldedDecls(d) {
			p.mark(int(decl.name)+shift, int(decl.name))
			p.mark(int(decl.end)+shift, int(decl.end))
		}
	}
	for child := d.first; child != 0; child = s.nodes[child].next {
		p.markClean(&s.nodes[child], shift)
	}
	if d.kind != Comment {
		p.mark(int(d.end)+shift, int(d.end))
	}
}

func (p *printer) children(block Node) {
	last := block.Last()
	for last.Kind() == Comment {
		last = last.Prev()
	}
	for child := p.cleanBlocks(block.First()); child.Exists(); child = p.cleanBlocks(child.Next()) {
		semicolon := child.Kind() != Comment && !child.HasBlock()
		if semicolon && child == last {
			semicolon = block.keepsLastSemicolon() || child.Next().Exists() && child.swallowsComments()
		}
		p.node(child, semicolon)
		if child.isLineComment() {
			p.endLine(child)
		}
	}
}

// cleanBlocks copies the run of unedited blocks that starts at n, and returns the
// node after it. Most of a sheet goes out here.
func (p *printer) cleanBlocks(n Node) Node {
	for d := n.data(); d.flags&(hasBlock|edited) == hasBlock && p.mark == nil; d = n.data() {
		p.copy(span{d.start, d.end})
		n.id = d.next
	}
	return n
}

// endLine keeps the CSS that follows a line comment out of it, after an edit took the
// line break away.
func (p *printer) endLine(comment Node) {
	var after string
	if next := comment.Next(); next.isLineComment() {
		return
	} else if next.Exists() {
		after = next.Before()
	} else if after = p.sheet.read(comment.Parent().filled().footer); after == "" {
		return
	}
	if lineEnd(after, 0) > 0 || after == "" {
		p.flush()
		p.write(lineBreakAt(p.sheet.src, int(comment.data().end)))
	}
}

// swallowsComments reports whether n needs a semicolon before a comment. In
// "--a: b /* c */" the comment is part of the value.
func (n Node) swallowsComments() bool {
	before := n.Before()
	return n.Kind() == AtRule || IsCustom(n.Name()) && (before == "" || strings.ContainsAny(before[len(before)-1:], spaces+";"))
}

func (p *printer) node(n Node, semicolon bool) {
	d := n.data()
	if d.flags&edited == 0 && (d.flags&hasBlock != 0 || semicolon == (d.end > d.headEnd)) {
		if p.mark != nil {
			p.markClean(d, p.written+p.pending.len()-int(d.start))
		}
		p.copy(span{d.start, d.end})
		return
	}
	t := n.sheet.texts.at(d.text)
	if d.text == 0 || t.unset != 0 {
		t = new(n.filled())
	}
	p.copy(t.before)
	p.markAt(d.name)
	p.copy(t.name)
	p.copy(t.between)
	if d.kind == AtRule && t.between.len() == 0 {
		if raw := n.sheet.read(t.raw); raw != "" && classes[raw[0]]&endsAtWord == 0 && raw != p.sheet.src[d.value:d.valueEnd] {
			p.punctuate(" ")
		}
	}
	p.copy(t.raw)
	p.copy(t.tail)
	if d.flags&hasBlock != 0 {
		p.punctuate("{")
		p.children(n)
		if footer := n.sheet.read(t.footer); footer != "" && !IsSpace(footer[0]) {
			p.unescape()
		}
		p.copy(t.footer)
	} else if semicolon {
		p.punctuate(";")
	}
	if d.kind != Comment {
		p.markAt(d.end)
	}
}

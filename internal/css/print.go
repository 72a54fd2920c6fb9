package css

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/bulk"
)

// Print appends the sheet to dst.
func (s *Sheet) Print(dst []byte) []byte { return s.PrintMapped(dst, nil) }

// PrintMapped is [Sheet.Print], and tells mark where each node starts, and
// where each declaration and block ends, in the output and in the source. The
// offsets in the output ascend, and count from the start of dst.
func (s *Sheet) PrintMapped(dst []byte, mark func(generated, original int)) []byte {
	if dst == nil {
		dst = bulk.Make[byte](len(s.src) + s.added)
	}
	root := s.Root()
	if mark == nil && root.data().flags&edited == 0 {
		return append(dst, s.src...)
	}
	p := printer{src: s.src, out: slices.Grow(dst, len(s.src)+s.added), mark: mark}
	p.copy(0, root.data().name)
	p.children(root)
	p.copy(root.data().footer, root.data().end)
	p.flush()
	return p.out
}

// String returns n as it prints, without the space before it or a semicolon.
func (n Node) String() string {
	p := printer{src: n.sheet.src}
	p.node(n, false)
	p.flush()
	return string(p.out[len(n.Before()):])
}

type printer struct {
	src  string
	mark func(generated, original int)

	out []byte
	// src[from:to] is yet to be written, so that neighbours go out as one copy.
	from, to int32
}

func (p *printer) copy(from, to int32) {
	if from != p.to {
		p.flush()
		p.from = from
	}
	p.to = to
}

func (p *printer) flush() {
	p.out = append(p.out, p.src[p.from:p.to]...)
	p.from = p.to
}

func (p *printer) write(s string) {
	p.flush()
	p.out = append(p.out, s...)
}

// punctuate writes s so that a stray backslash does not escape it: "a\ ;", not "a\;".
func (p *printer) punctuate(s string) {
	p.flush()
	if escapesNext(p.out) && s != "" && !IsSpace(s[0]) {
		p.out = append(p.out, ' ')
	}
	p.out = append(p.out, s...)
}

func (p *printer) markAt(original int32) {
	if p.mark != nil {
		p.mark(len(p.out), int(original))
	}
}

// markClean marks a subtree that is copied whole, shift bytes from where it was.
func (p *printer) markClean(nodes []node, d *node, shift int) {
	p.mark(int(d.name)+shift, int(d.name))
	for child := d.first; child != 0; child = nodes[child].next {
		p.markClean(nodes, &nodes[child], shift)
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
	for child := range block.Children() {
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

// endLine keeps the CSS that follows a line comment out of it, after an edit took the
// line break away.
func (p *printer) endLine(comment Node) {
	var after string
	if next := comment.Next(); next.isLineComment() {
		return
	} else if next.Exists() {
		after = next.Before()
	} else if after = comment.Parent().filled().footer; after == "" {
		return
	}
	if lineEnd(after, 0) > 0 || after == "" {
		p.write(lineBreakAt(p.src, int(comment.data().end)))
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
			p.markClean(n.sheet.nodes, d, len(p.out)+int(p.to-p.from)-int(d.start))
		}
		p.copy(d.start, d.end)
		return
	}
	t := n.sheet.texts.at(d.text)
	if d.text == 0 || t.unset != 0 {
		t = new(n.filled())
	}
	between := t.between
	if d.kind == AtRule && between == "" && t.raw != "" && classes[t.raw[0]]&endsAtWord == 0 && t.raw != p.src[d.value:d.valueEnd] {
		between = " "
	}
	p.write(t.before)
	p.markAt(d.name)
	p.out = append(append(append(append(p.out, t.name...), between...), t.raw...), t.tail...)
	if d.flags&hasBlock != 0 {
		p.punctuate("{")
		p.children(n)
		p.punctuate(t.footer)
	} else if semicolon {
		p.punctuate(";")
	}
	if d.kind != Comment {
		p.markAt(d.end)
	}
}

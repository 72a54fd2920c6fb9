package sourcemap

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"
)

// trace records where the pieces of an output came from, while it is printed.
type trace struct {
	input []byte
	marks []mark
	// The rest is working memory, which a released trace passes on.
	in, out  index
	segments []segment
}

// Clearing and collecting that memory would take a tenth of the time.
var traces = sync.Pool{New: func() any { return new(trace) }}

type mark struct{ generated, original int32 }

// bytesPerMark is a little below what formatted CSS has, so that the marks
// rarely outgrow their first allocation.
const bytesPerMark = 16

// newTrace starts the trace of an output made from input. Both must be
// shorter than 2 GiB.
func newTrace(input []byte) *trace {
	t, _ := traces.Get().(*trace)
	t.input, t.marks = input, slices.Grow(t.marks[:0], len(input)/bytesPerMark)
	return t
}

// release ends the use of t, and of any map that it composed.
func (t *trace) release() {
	t.input = nil
	traces.Put(t)
}

// mark records that the output from one byte offset on came from another in
// the input. Calls come in ascending generated order, and of two at the same
// offset the later counts.
func (t *trace) mark(generated, original int) {
	t.marks = append(t.marks, mark{int32(generated), int32(original)})
}

// toInput returns the map from output to the input, which it names url.
// It encodes as it goes, since a list of segments would be larger than the input.
func (t *trace) toInput(output []byte, url string) *sourceMap {
	in, out, e := t.in.of(t.input), t.out.of(output), newEncoder(len(t.marks))
	original := int32(none) // of the last segment
	for i, k := range t.marks {
		if i+1 < len(t.marks) && t.marks[i+1].generated == k.generated {
			continue
		}
		at := out.position(k.generated)
		if original != none && at.line == e.last.generated.line && (k.original == original || at.column <= e.last.generated.column) {
			continue // It says nothing new.
		}
		e.add(at, origin{position: in.position(k.original), name: none})
		original = k.original
	}
	return &sourceMap{sources: []source{{url: url, text: bytes.TrimPrefix(t.input, []byte(bom))}}, mappings: e.text}
}

// compose returns the map from output to the sources of incoming, which is
// the map of the input. What incoming leaves unmapped stays so.
func (t *trace) compose(output []byte, incoming *sourceMap) *sourceMap {
	m := &sourceMap{
		sources:  slices.Clone(incoming.sources),
		names:    incoming.names,
		segments: slices.Grow(t.segments[:0], len(t.marks)),
	}
	known := withoutBOMColumn(incoming.segments, t.input)
	in, out := t.in.of(t.input), t.out.of(output)
	next := 0
	for i, k := range t.marks {
		if i+1 < len(t.marks) && t.marks[i+1].generated == k.generated {
			continue
		}
		from, to := in.position(k.original), out.position(k.generated)
		next = firstAfter(known, next, from)
		if next > 0 && known[next-1].generated.line == from.line {
			m.add(segment{to, known[next-1].origin})
		} else {
			m.add(segment{to, nowhere()})
		}
		if next == len(known) || known[next].generated.line != from.line {
			continue
		}

		// The incoming map may be finer than the marks: Sass maps a value to
		// the variable that held it. That holds as far as the text is the same.
		piece := output[k.generated:]
		if i+1 < len(t.marks) {
			piece = output[k.generated:t.marks[i+1].generated]
		}
		end := in.position(k.original + int32(sameOnLine(piece, t.input[k.original:])))
		for ; next < len(known) && known[next].generated.compare(end) < 0; next++ {
			column := to.column + known[next].generated.column - from.column
			m.add(segment{position{to.line, column}, known[next].origin})
		}
	}
	t.segments = m.segments
	return m
}

// firstAfter returns the index of the first segment that starts after p.
func firstAfter(segments []segment, hint int, p position) int {
	if hint == 0 || segments[hint-1].generated.compare(p) <= 0 {
		for i := hint; i < hint+nearby; i++ {
			if i == len(segments) || segments[i].generated.compare(p) > 0 {
				return i
			}
		}
	}
	i, found := slices.BinarySearchFunc(segments, p, func(s segment, p position) int {
		return s.generated.compare(p)
	})
	if found {
		i++
	}
	return i
}

// sameOnLine returns the length of the common prefix of the first lines of a
// and b.
func sameOnLine(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a) && n+8 <= len(b); n += 8 {
		if w := binary.LittleEndian.Uint64(a[n:]); w != binary.LittleEndian.Uint64(b[n:]) || zeroBytes(w^'\n'*ones) != 0 {
			break
		}
	}
	for n < len(a) && n < len(b) && a[n] == b[n] && a[n] != '\n' {
		n++
	}
	return n
}

// withoutBOMColumn corrects a map that gives a column to the BOM of text, as
// Sass does when it compresses. Browsers do not, and one column off, every
// declaration would get the origin of the one before it.
func withoutBOMColumn(segments []segment, text []byte) []segment {
	text, hasBOM := bytes.CutPrefix(text, []byte(bom))
	startsAtOnce := len(text) > 0 && text[0] > ' ' && text[0] != ';'
	if !hasBOM || !startsAtOnce || len(segments) == 0 || segments[0].generated != (position{0, 1}) {
		return segments
	}
	segments = slices.Clone(segments)
	for i := 0; i < len(segments) && segments[i].generated.line == 0; i++ {
		segments[i].generated.column--
	}
	return segments
}

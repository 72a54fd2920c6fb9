// Package sourcemap reads, composes and writes source maps (ECMA-426).
//
// Callers deal in byte offsets. Lines and columns, which start at 0 and count
// UTF-16 code units, exist only inside this package.
package sourcemap

import "cmp"

// sourceMap says where each part of a generated text came from.
type sourceMap struct {
	// file is the URL of the generated text, or empty.
	file string

	sources  []source
	names    []quoted
	segments []segment // in strictly ascending generated order
	// mappings, if set, holds the segments as they are written, in their place.
	mappings []byte
}

// source is one original text. The text is most of a map's bytes, so it stays
// in the form in which it came and is never decoded.
type source struct {
	url     string
	text    []byte
	quoted  quoted
	unnamed bool // its URL is null, which is not the same as ""
	ignored bool // debuggers should step over it
}

// quoted is a valid JSON string, with its quotes.
type quoted []byte

type position struct{ line, column int32 }

func (p position) compare(q position) int {
	return cmp.Compare(int64(p.line)<<32|int64(p.column), int64(q.line)<<32|int64(q.column))
}

// none stands for an absent index into a map's sources or names.
const none = -1

type origin struct {
	position
	source, name int32
}

// nowhere is the origin of text that came from no source.
func nowhere() origin { return origin{source: none, name: none} }

// A segment gives the origin of the text from generated to the next segment
// or the end of the line.
type segment struct {
	generated position
	origin    origin
}

// add appends s in place of any segments at or after it, unless it says
// nothing new.
func (m *sourceMap) add(s segment) {
	n := len(m.segments)
	for n > 0 && m.segments[n-1].generated.compare(s.generated) >= 0 {
		n--
	}
	m.segments = m.segments[:n]
	current := nowhere()
	if n > 0 && m.segments[n-1].generated.line == s.generated.line {
		current = m.segments[n-1].origin
	}
	if s.origin != current {
		m.segments = append(m.segments, s)
	}
}

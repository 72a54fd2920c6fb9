package sourcemap

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
)

// The "mappings" field is a list of lines split by ";", each a list of
// segments split by ",". A segment is one, four or five differences from the
// previous one, each written five bits to a base64 digit, low bits first.
const (
	base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	vlqBits      = 5
	vlqMore      = 1 << vlqBits
	vlqMaxShift  = 30
)

// mappingsEncoder writes the "mappings" field.
type mappingsEncoder struct {
	text []byte
	last segment
}

// add writes a segment, which must start after the one before it.
func (e *mappingsEncoder) add(at position, from origin) {
	dst, last := e.text, &e.last
	if at.line > last.generated.line {
		for range at.line - last.generated.line {
			dst = append(dst, ';')
		}
		last.generated.column = 0
	} else if len(dst) > 0 {
		dst = append(dst, ',')
	}
	dst = appendVLQ(dst, at.column-last.generated.column)
	last.generated = at
	if from.source != none {
		dst = appendVLQ(dst, from.source-last.origin.source)
		dst = appendVLQ(dst, from.line-last.origin.line)
		dst = appendVLQ(dst, from.column-last.origin.column)
		last.origin.source, last.origin.position = from.source, from.position
		if from.name != none {
			dst = appendVLQ(dst, from.name-last.origin.name)
			last.origin.name = from.name
		}
	}
	e.text = dst
}

// bytesPerSegment is a little above what most maps take.
const bytesPerSegment = 6

func newEncoder(segments int) mappingsEncoder {
	return mappingsEncoder{text: make([]byte, 0, bytesPerSegment*segments)}
}

func appendVLQ(dst []byte, n int32) []byte {
	bits := uint32(n) << 1
	if n < 0 {
		bits = uint32(-n)<<1 | 1
	}
	for ; bits >= vlqMore; bits >>= vlqBits {
		dst = append(dst, base64Digits[bits%vlqMore|vlqMore])
	}
	return append(dst, base64Digits[bits])
}

// mappingsDecoder reads the "mappings" field.
type mappingsDecoder struct {
	text           []byte
	digits         [256]int8 // the value of each base64 digit plus one
	sources, names int32

	at     int
	line   int32
	fields [5]int32 // generated column, source, line, column, name
}

// decodeMappings returns the segments in the order in which they are written,
// and fails if there is no room for that many.
func decodeMappings(text []byte, sources, names, room int) ([]segment, error) {
	d := mappingsDecoder{text: text, sources: int32(sources), names: int32(names)}
	for i := range len(base64Digits) {
		d.digits[base64Digits[i]] = int8(i + 1)
	}
	const shortestMapped = len("AAAA,")
	separators := bytes.Count(text, []byte(",")) + bytes.Count(text, []byte(";"))
	segments := make([]segment, 0, min(separators, len(text)/shortestMapped, room)+1)
	for d.at < len(text) {
		switch text[d.at] {
		case ';':
			d.line++
			d.fields[0] = 0
			d.at++
		case ',':
			d.at++
		default:
			s, err := d.segment()
			if err != nil {
				return nil, fmt.Errorf(`the "mappings" of line %d %w`, d.line+1, err)
			}
			if len(segments) == room {
				return nil, fmt.Errorf("it is past the limit of %d mappings", maxSegments)
			}
			segments = append(segments, s)
		}
	}
	return segments, nil
}

func (d *mappingsDecoder) segment() (segment, error) {
	n := 0
	for ; n < len(d.fields) && d.at < len(d.text); n++ {
		// Most numbers have one digit, whose lowest bit is the sign.
		digit := int64(d.digits[d.text[d.at]]) - 1
		delta := (digit>>1 ^ -(digit & 1)) + digit&1
		if uint64(digit) < vlqMore {
			d.at++
		} else if d.atSeparator() {
			break
		} else if long, ok := d.vlq(); ok {
			delta = long
		} else {
			return segment{}, errors.New("are not base64 VLQ")
		}
		sum := int64(d.fields[n]) + delta
		if sum < 0 || sum > math.MaxInt32 {
			return segment{}, errors.New("have a number out of range")
		}
		d.fields[n] = int32(sum)
	}
	s := segment{position{d.line, d.fields[0]}, nowhere()}
	if n == 2 || n == 3 || !d.atSeparator() {
		return s, errors.New("have a segment that is not 1, 4 or 5 numbers")
	}
	if n >= 4 {
		s.origin.source, s.origin.position = d.fields[1], position{d.fields[2], d.fields[3]}
	}
	if n == 5 {
		s.origin.name = d.fields[4]
	}
	if s.origin.source >= d.sources || s.origin.name >= d.names {
		return s, errors.New("use a source or name that is not listed")
	}
	return s, nil
}

func (d *mappingsDecoder) atSeparator() bool {
	return d.at == len(d.text) || d.text[d.at] == ',' || d.text[d.at] == ';'
}

func (d *mappingsDecoder) vlq() (int64, bool) {
	var bits int64
	for shift := 0; d.at < len(d.text); shift += vlqBits {
		digit := int64(d.digits[d.text[d.at]]) - 1
		// Any number of zeros may pad a number.
		if digit < 0 || shift > vlqMaxShift && digit&(vlqMore-1) != 0 {
			break
		}
		d.at++
		bits |= digit & (vlqMore - 1) << shift
		if digit < vlqMore {
			if bits&1 != 0 {
				return -(bits >> 1), true
			}
			return bits >> 1, true
		}
	}
	return 0, false
}

// sortSegments orders segments, and keeps the first of those at one place.
func sortSegments(segments []segment) []segment {
	order := func(a, b segment) int { return a.generated.compare(b.generated) }
	if !slices.IsSortedFunc(segments, order) {
		slices.SortStableFunc(segments, order)
	}
	return slices.CompactFunc(segments, func(a, b segment) bool { return a.generated == b.generated })
}

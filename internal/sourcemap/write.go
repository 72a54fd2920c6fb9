package sourcemap

import (
	"slices"
	"strconv"
	"unicode/utf8"
)

// json returns the map as it is stored in a file.
func (m *sourceMap) json() []byte {
	mappings := m.mappings
	if mappings == nil {
		e := newEncoder(len(m.segments))
		for _, s := range m.segments {
			e.add(s.generated, s.origin)
		}
		mappings = e.text
	}
	dst := append(make([]byte, 0, len(mappings)+m.estimateSize()), `{"version":3`...)
	if m.file != "" {
		dst = appendQuoted(append(dst, `,"file":`...), []byte(m.file))
	}
	dst = appendList(dst, "sources", m.sources, func(dst []byte, s source) []byte {
		if s.unnamed {
			return append(dst, "null"...)
		}
		return appendQuoted(dst, []byte(s.url))
	})
	dst = appendList(dst, "names", m.names, func(dst []byte, name quoted) []byte {
		return append(dst, name...)
	})
	dst = append(dst, `,"mappings":"`...)
	dst = append(append(dst, mappings...), '"')
	if slices.ContainsFunc(m.sources, func(s source) bool { return s.text != nil || s.quoted != nil }) {
		dst = appendList(dst, "sourcesContent", m.sources, appendContent)
	}
	var ignored []int64
	for i, s := range m.sources {
		if s.ignored {
			ignored = append(ignored, int64(i))
		}
	}
	if ignored != nil {
		dst = appendList(dst, "ignoreList", ignored, func(dst []byte, i int64) []byte {
			return strconv.AppendInt(dst, i, 10)
		})
	}
	return append(dst, '}')
}

// estimateSize leaves out the mappings.
func (m *sourceMap) estimateSize() int {
	size := 256
	for _, s := range m.sources {
		size += 8 + len(s.url) + len(s.quoted) + len(s.text) + len(s.text)/8
	}
	return size
}

func appendList[T any](dst []byte, key string, items []T, appendItem func([]byte, T) []byte) []byte {
	dst = append(dst, `,"`...)
	dst = append(dst, key...)
	dst = append(dst, `":[`...)
	for i, item := range items {
		if i > 0 {
			dst = append(dst, ',')
		}
		dst = appendItem(dst, item)
	}
	return append(dst, ']')
}

func appendContent(dst []byte, s source) []byte {
	switch {
	case s.quoted != nil:
		return append(dst, s.quoted...)
	case s.text != nil:
		return appendQuoted(dst, s.text)
	}
	return append(dst, "null"...)
}

// appendQuoted appends text as a JSON string. Each byte that is not UTF-8
// becomes one U+FFFD, which agrees with the columns of [index].
func appendQuoted(dst, text []byte) []byte {
	dst = append(dst, '"')
	for {
		n := plainLen(text)
		dst, text = append(dst, text[:n]...), text[n:]
		if len(text) == 0 {
			return append(dst, '"')
		}
		size := 1
		switch c := text[0]; {
		case c == '\n':
			dst = append(dst, `\n`...)
		case c == '\r':
			dst = append(dst, `\r`...)
		case c == '\t':
			dst = append(dst, `\t`...)
		case c == '"' || c == '\\':
			dst = append(dst, '\\', c)
		case c < ' ':
			dst = append(dst, '\\', 'u', '0', '0', hexDigits[c>>4], hexDigits[c&15])
		default:
			var r rune
			r, size = utf8.DecodeRune(text)
			dst = utf8.AppendRune(dst, r)
		}
		text = text[size:]
	}
}

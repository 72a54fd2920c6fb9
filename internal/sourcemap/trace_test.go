package sourcemap

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// describe lists the segments of m as "line:column source:line:column name".
func describe(m *sourceMap) []string {
	if m.mappings != nil {
		m, _ = parse(m.json())
	}
	lines := []string{}
	for _, s := range m.segments {
		line := fmt.Sprintf("%d:%d", s.generated.line, s.generated.column)
		if o := s.origin; o.source != none {
			line += fmt.Sprintf(" %s:%d:%d", m.sources[o.source].url, o.line, o.column)
		}
		if s.origin.name != none {
			line += " " + string(m.names[s.origin.name].decode())
		}
		lines = append(lines, line)
	}
	return lines
}

// traceOf marks pairs of offsets, generated and original.
func traceOf(input string, offsets ...int) *trace {
	trace := newTrace([]byte(input))
	for i := 0; i < len(offsets); i += 2 {
		trace.mark(offsets[i], offsets[i+1])
	}
	return trace
}

func mustParse(t testing.TB, text string) *sourceMap {
	t.Helper()
	m, err := parse([]byte(text))
	require.NoError(t, err)
	return m
}

func TestMapJSON(t *testing.T) {
	m := traceOf("a{\n b:c}", 0, 0, 4, 4, 13, 4).toInput([]byte("a{\n -x-b:c;\n b:c}"), "in.css")
	m.file = `"out".css`
	assert.JSONEq(t, `{"version":3,"file":"\"out\".css","sources":["in.css"],"names":[],
		"mappings":"AAAA;CACC;CAAA","sourcesContent":["a{\n b:c}"]}`, string(m.json()))
}

func TestMapColumns(t *testing.T) {
	for text, want := range map[string]string{
		"abX":             "0:2",
		"\uFEFFabX":       "0:2",
		"a\uFEFFbX":       "0:3",
		"é→X":             "0:2",
		"😀X":              "0:2",
		"\xE9\xE9X":       "0:2",
		"\xF0\x9FX":       "0:2",
		"\uFEFF😀\r\n é X": "1:3",
	} {
		at := strings.IndexByte(text, 'X')
		m := traceOf(text, at, at).toInput([]byte(text), "in")
		assert.Equal(t, []string{want + " in:" + want}, describe(m), "%q", text)
	}
}

func TestLaterMarkAtOneOffsetCounts(t *testing.T) {
	m := traceOf("abcdef", 0, 0, 2, 5, 2, 1).toInput([]byte("abcdef"), "in")
	assert.Equal(t, []string{"0:0 in:0:0", "0:2 in:0:1"}, describe(m))
}

func textPieces() *rapid.Generator[[]string] {
	return rapid.SliceOf(rapid.SampledFrom([]string{
		"a", "abcdefghi", " ", "!", "#", "[", "]", "\x7F", "\n", "\r\n", "\t", "\x00", "\x1F", `"`, `\`,
		"é", "→", "😀", "\u2028", "\xE9", "\xFF",
	}))
}

func TestIndexAgreesWithCountingFromTheStart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pieces := textPieces().Draw(t, "pieces")
		x := newIndex([]byte(strings.Join(pieces, "")))
		for _, n := range rapid.SliceOf(rapid.IntRange(0, len(pieces))).Draw(t, "cuts") {
			before := strings.Join(pieces[:n], "")
			lines := strings.Split(before, "\n")
			want := position{int32(len(lines) - 1), int32(len(utf16.Encode([]rune(lines[len(lines)-1]))))}
			require.Equal(t, want, x.position(int32(len(before))))
		}
	})
}

func TestQuotedTextReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(textPieces().Draw(t, "pieces"), "")
		written := appendQuoted(nil, []byte(text))
		var got string
		require.NoError(t, json.Unmarshal(written, &got))
		require.Equal(t, string([]rune(text)), got)
		r := jsonReader{text: written}
		require.Equal(t, got, string(r.quoted().decode()))
	})
}

func TestCompose(t *testing.T) {
	// Line 0 has a rule from a.scss, whose value "red" is the variable on its
	// line 9. Line 1 is unmapped.
	const input = "a{b:red}\nc{}"
	incoming := mustParse(t, `{"version":3,"sources":["a.scss"],"names":["$tint"],"mappings":"AAAA,EACE,EAQFA"}`)
	const output = "a{-x-b:red;b:red}\nc{}"
	trace := traceOf(input, 0, 0, 2, 2, 11, 2, 18, 9)
	assert.Equal(t, []string{"0:0 a.scss:0:0", "0:2 a.scss:1:2", "0:13 a.scss:9:0 $tint"},
		describe(trace.compose([]byte(output), incoming)))
}

func TestComposeEndsAMappedRun(t *testing.T) {
	incoming := mustParse(t, `{"version":3,"sources":["a"],"mappings":"AAAA"}`)
	m := traceOf("a\nb", 0, 0, 1, 2).compose([]byte("ab"), incoming)
	assert.Equal(t, []string{"0:0 a:0:0", "0:1"}, describe(m))
	assert.Contains(t, string(m.json()), `"mappings":"AAAA,C"`)
}

func TestComposeWithAndWithoutAColumnForTheBOM(t *testing.T) {
	const text = "\uFEFFa{b:c}"
	for _, mappings := range []string{"AAAA,EACA", "CAAA,EACA"} {
		incoming := mustParse(t, `{"version":3,"sources":["s"],"mappings":"`+mappings+`"}`)
		m := traceOf(text, 3, 3, 5, 5).compose([]byte(text), incoming)
		assert.Equal(t, []string{"0:0 s:0:0", "0:2 s:1:0"}, describe(m), mappings)
	}
}

// sample returns a stylesheet of about the size of Bootstrap, and its trace.
func sample() ([]byte, *trace) {
	const rule = ".card > .list-group {\n  content: \"→\";\n  border-top-width: var(--bs-width);\n}\n"
	text := []byte(strings.Repeat(rule, 3500))
	trace := newTrace(text)
	for at := 0; at < len(text); at += len(rule) {
		for _, offset := range []int{0, 24, 39, 42, 76, 78} {
			trace.mark(at+offset, at+offset)
		}
	}
	return text, trace
}

func BenchmarkMap(b *testing.B) {
	text, trace := sample()
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		trace.toInput(text, "in.css").json()
	}
}

func BenchmarkCompose(b *testing.B) {
	text, trace := sample()
	incoming := mustParse(b, string(trace.toInput(text, "in.css").json()))
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		trace.compose(text, incoming)
	}
}

func BenchmarkParse(b *testing.B) {
	css, trace := sample()
	text := trace.toInput(css, "in.css").json()
	b.Run("with mappings decoded", func(b *testing.B) {
		for b.Loop() {
			_, _ = parse(text)
		}
	})
	b.Run("encoding/json without", func(b *testing.B) {
		for b.Loop() {
			var fields map[string]json.RawMessage
			_ = json.Unmarshal(text, &fields)
		}
	})
}

package report

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func printerOn(device terminal) (*Printer, *strings.Builder) {
	out := new(strings.Builder)
	device.probed = true
	return &Printer{out: out, terminal: device}, out
}

func TestExcerpt(t *testing.T) {
	long := strings.Repeat("é", 100)
	tests := map[string]struct {
		text         string
		line, column int
		want         Excerpt
	}{
		"middle line":    {"a\nbcd\ne", 2, 2, Excerpt{"b", "cd"}},
		"CRLF":           {"a\r\nbcd\r\n", 2, 3, Excerpt{"bc", "d"}},
		"BOM":            {"\uFEFFabc", 1, 2, Excerpt{"a", "bc"}},
		"past its end":   {"ab\nc", 1, 9, Excerpt{"ab", ""}},
		"no such line":   {"ab", 2, 1, Excerpt{}},
		"the whole file": {"ab", 0, 0, Excerpt{}},
		"minified":       {long + "x" + long, 1, 101, Excerpt{"..." + long[:2*reach], "x" + long[:2*(reach-1)] + "..."}},
	}
	for name, tt := range tests {
		assert.Equal(t, tt.want, NewSource([]byte(tt.text)).Excerpt(tt.line, tt.column), name)
	}
}

func TestExcerptsInAnyOrder(t *testing.T) {
	source := NewSource([]byte("abc\ndef"))
	assert.Equal(t, Excerpt{"de", "f"}, source.Excerpt(2, 3))
	assert.Equal(t, Excerpt{"d", "ef"}, source.Excerpt(2, 2))
	assert.Equal(t, Excerpt{"a", "bc"}, source.Excerpt(1, 2))
	assert.Equal(t, Excerpt{"", "def"}, source.Excerpt(2, 1))
}

func TestCaretStandsUnderItsPlace(t *testing.T) {
	p, out := printerOn(terminal{})
	p.Print(Message{File: "a.css", Line: 123456, Column: 5, Severity: Error, Text: "bad", Excerpt: Excerpt{"\t日本é", "x"}})
	assert.Equal(t, "a.css:123456:5: error: bad\n123456 | \t日本éx\n       | \t     ^\n", out.String())
}

func TestColour(t *testing.T) {
	p, out := printerOn(terminal{escapes: true, colour: true})
	p.Print(Message{File: "a.css", Severity: Warning, Code: "c", Text: "hm"})
	assert.Equal(t, "\x1b[1ma.css:\x1b[0m \x1b[1;33mwarning:\x1b[0m hm \x1b[2m[c]\x1b[0m\n", out.String())
}

func TestUsersTextStaysText(t *testing.T) {
	const name = "a\x1b[2J\"<&>\\.css"
	m := Message{File: name, Line: 1, Column: 1, Severity: Error, Text: name, Excerpt: Excerpt{From: name}}

	p, out := printerOn(terminal{})
	p.Print(m)
	assert.NotContains(t, out.String(), "\x1b")

	p, out = printerOn(terminal{})
	p.JSON = true
	p.Print(m)
	p.Note("not JSON")
	var got Message
	require.NoError(t, json.Unmarshal([]byte(out.String()), &got))
	m.Excerpt = Excerpt{}
	assert.Equal(t, m, got)
}

func TestProgress(t *testing.T) {
	run := func(device terminal) string {
		p, out := printerOn(device)
		p.Progress(0, 4)
		p.progress.due = time.Now().Add(time.Hour)
		p.Progress(1, 4)
		p.progress.due = time.Time{}
		p.Progress(2, 4)
		p.Note("done")
		return out.String()
	}
	assert.Equal(t, "2/4 files (50%)\r\x1b[Kdone\n", run(terminal{escapes: true}))
	assert.Equal(t, "done\n", run(terminal{}))
}

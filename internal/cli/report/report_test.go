package report

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/diag"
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
		want         excerpt
	}{
		"middle line":            {"a\nbcd\ne", 2, 2, excerpt{"b", "cd"}},
		"CRLF":                   {"a\r\nbcd\r\n", 2, 3, excerpt{"bc", "d"}},
		"BOM":                    {"\uFEFFabc", 1, 2, excerpt{"a", "bc"}},
		"past its end":           {"ab\nc", 1, 9, excerpt{"ab", ""}},
		"no such line":           {"ab", 2, 1, excerpt{}},
		"the whole file":         {"ab", 0, 0, excerpt{}},
		"long ASCII":             {strings.Repeat("abcdefghijklmnopqrsté\t", 10) + "x\nabcdefgh", 1, 221, excerpt{"..." + strings.Repeat("abcdefghijklmnopqrsté\t", 2), "x"}},
		"past the end of a line": {"abcdefghijk\r\nabcdefghijklmnop", 1, 25, excerpt{"abcdefghijk", ""}},
		"minified":               {long + "x" + long, 1, 101, excerpt{"..." + long[:2*excerptRadius], "x" + long[:2*(excerptRadius-1)] + "..."}},
	}
	for name, tt := range tests {
		assert.Equal(t, tt.want, NewSource([]byte(tt.text)).excerpt(tt.line, tt.column), name)
	}
}

func TestExcerptsInAnyOrder(t *testing.T) {
	source := NewSource([]byte("abc\ndef"))
	assert.Equal(t, excerpt{"de", "f"}, source.excerpt(2, 3))
	assert.Equal(t, excerpt{"d", "ef"}, source.excerpt(2, 2))
	assert.Equal(t, excerpt{"a", "bc"}, source.excerpt(1, 2))
	assert.Equal(t, excerpt{"", "def"}, source.excerpt(2, 1))
}

func TestCaretStandsUnderItsPlace(t *testing.T) {
	p, out := printerOn(terminal{})
	p.Print(diag.Message{File: "a.css", Line: 123456, Column: 5, Severity: diag.Error, Text: "bad"}, NewSource([]byte(strings.Repeat("\n", 123455)+"\t日本éx")))
	assert.Equal(t, "a.css:123456:5: error: bad\n123456 | \t日本éx\n       | \t     ^\n", out.String())
}

func TestColour(t *testing.T) {
	p, out := printerOn(terminal{escapes: true, colour: true})
	p.Print(diag.Message{File: "a.css", Severity: diag.Warning, Code: "c", Text: "hm"}, nil)
	assert.Equal(t, "\x1b[1ma.css:\x1b[0m \x1b[1;33mwarning:\x1b[0m hm \x1b[2m[c]\x1b[0m\n", out.String())
}

func TestUsersTextStaysText(t *testing.T) {
	const name = "a\x1b[2J\u009b\n\"<&>\\.css"
	m := diag.Message{File: name, Line: 1, Column: 1, Severity: diag.Error, Text: name}

	p, out := printerOn(terminal{})
	p.Print(m, NewSource([]byte(name)))
	assert.NotRegexp(t, "[\x1b\u009b]", out.String())
	assert.Equal(t, 3, strings.Count(out.String(), "\n"))

	p, out = printerOn(terminal{})
	p.Format = JSON
	p.Print(m, NewSource([]byte(name)))
	p.Note("not JSON")
	assert.NotRegexp(t, "[\x1b\u009b]", out.String())
	var got Record
	require.NoError(t, json.Unmarshal([]byte(out.String()), &got))
	assert.Equal(t, NewRecord(m), got)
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

func TestGitHub(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("GITHUB_WORKSPACE", filepath.Dir(dir))
	t.Chdir(dir)
	p, out := printerOn(terminal{})
	p.Format = GitHub
	p.Print(diag.Message{File: "a,b:c.css", Line: 2, Column: 3, Code: "c", Text: "50%\n::x"}, nil)
	p.Print(diag.Message{Severity: diag.Error, Code: "d", Text: "bad"}, nil)
	assert.Equal(t, "::warning title=goprefix (c),file="+filepath.Base(dir)+"/a%2Cb%3Ac.css,line=2,col=3::a,b:c.css:2:3: 50%25%0A::x\n"+
		"::error title=goprefix (d)::goprefix: bad\n", out.String())
}

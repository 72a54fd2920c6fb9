package prefixer_test

import (
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func TestProcessToWritesWhatProcessReturns(t *testing.T) {
	const rule = "a{hyphens:none;display:box}"
	for _, maps := range []prefixer.MapMode{prefixer.MapNone, prefixer.MapInline, prefixer.MapExternal} {
		p := newPrefixer(t, prefixer.Options{Browsers: []string{"safari 10"}, Map: maps})
		for path, src := range map[string]string{
			"small.css":  rule,
			"large.css":  strings.Repeat(rule+strings.Repeat("b{top:0}", 5000), 3),
			"utf-16.css": "\xFF\xFE" + strings.Join(strings.Split(rule, ""), "\x00") + "\x00",
			"page.html":  "<style>" + rule + "</style>",
		} {
			want, err := p.Process([]byte(src), prefixer.File{Path: path})
			require.NoError(t, err)
			var out bytes.Buffer
			got, err := p.ProcessTo(&out, []byte(src), prefixer.File{Path: path})
			require.NoError(t, err)
			assert.Nil(t, got.CSS)
			got.CSS = out.Bytes()
			assert.Equal(t, want, got, path)
		}
	}
}

func TestProcessToReportsErrors(t *testing.T) {
	p := newPrefixer(t, prefixer.Options{Browsers: []string{"safari 10"}})
	var out bytes.Buffer
	_, err := p.ProcessTo(&out, []byte(strings.Repeat("b{top:0}", 10_000)+"}"), prefixer.File{})
	require.Error(t, err)
	assert.Zero(t, out.Len())

	reader, closed := io.Pipe()
	require.NoError(t, reader.Close())
	_, err = p.ProcessTo(closed, []byte("b{top:0}"), prefixer.File{})
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

package prefixer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/prefixer"
)

func TestBadInputGivesItsPlaceAndCause(t *testing.T) {
	var wide []byte
	for _, unit := range utf16.Encode([]rune("a { top: 0 }")) {
		wide = append(wide, byte(unit), 0)
	}
	for src, want := range map[string]prefixer.SyntaxError{
		"a {\n  top: 0;\n":              {Line: 1, Column: 1, Cause: "unclosed block"},
		"\uFEFF/* é */ }":               {Line: 1, Column: 9, Cause: `unexpected "}"`},
		"a {\r\n  content: 'x;\r\n}":    {Line: 2, Column: 12, Cause: "unclosed string"},
		string(wide):                    {Line: 1, Column: 1, Cause: "UTF-16"},
		"\x89PNG\r\n\x1a\n\x00\x00\x00": {Line: 1, Column: 1, Cause: "binary"},
	} {
		_, err := oldestBrowsers(t).Process([]byte(src), prefixer.File{Path: "app.css"})
		var got *prefixer.SyntaxError
		require.ErrorAs(t, err, &got, "%q", src)
		assert.Contains(t, got.Cause, want.Cause)
		assert.EqualError(t, got, fmt.Sprintf("app.css:%d:%d: %s", want.Line, want.Column, got.Cause))
	}
}

func TestBadOptionsAreRefused(t *testing.T) {
	_, err := prefixer.New(prefixer.Options{Browsers: []string{"chrom 100"}})
	var query *browserslist.Error
	require.ErrorAs(t, err, &query)

	_, err = prefixer.New(prefixer.Options{Grid: 9})
	assert.ErrorContains(t, err, "Grid 9")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "/* cafe */\n.g {\n  display: grid;\n  grid-template-areas: \"a\";\n  hyphens: none;\n}\n\n.a::selection {\n  grid-area: a;\n}\n"
	p := oldestBrowsers(t)
	run := func(src string) string {
		res, err := p.Process([]byte(src), prefixer.File{})
		require.NoError(t, err)
		return string(res.CSS)
	}
	for name, save := range map[string]func(string) string{
		"BOM":              func(s string) string { return "\uFEFF" + s },
		"CRLF":             func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"Latin-1":          func(s string) string { return strings.ReplaceAll(s, "cafe", "caf\xE9") },
		"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	} {
		assert.Equal(t, save(run(clean)), run(save(clean)), name)
	}
}

// More sets of targets are in use here than the cache holds.
func TestOnePrefixerServesManyGoroutinesAndConfigs(t *testing.T) {
	const configs, lastWithPrefix = 100, 68
	root := t.TempDir()
	path := func(version int) string { return filepath.Join(root, fmt.Sprint(version), "app.css") }
	for version := 2; version < 2+configs; version++ {
		folder := filepath.Dir(path(version))
		require.NoError(t, os.Mkdir(folder, 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, ".browserslistrc"), fmt.Appendf(nil, "firefox %d", version), 0o644))
	}
	p := newPrefixer(t, prefixer.Options{})
	var workers sync.WaitGroup
	for worker := range 8 {
		workers.Go(func() {
			for i := range configs {
				version := 2 + (i+13*worker)%configs
				res, err := p.Process([]byte("@supports (user-select:none){}a{user-select:none}"), prefixer.File{Path: path(version)})
				assert.NoError(t, err)
				assert.Equal(t, version <= lastWithPrefix, strings.Contains(string(res.CSS), "a{-moz-user-select"), "firefox %d", version)
			}
		})
	}
	workers.Wait()
}

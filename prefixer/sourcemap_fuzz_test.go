package prefixer

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
)

// FuzzSourceMap checks that no map, good or bad, affects the CSS: the output is
// that of a run with no map, and then a comment that holds a valid map.
func FuzzSourceMap(f *testing.F) {
	const (
		stored  = `{"version":3,"sources":["a.scss"],"names":["n"],"mappings":"AAAA,EACAA;EAUA,C"}`
		comment = "/*# sourceMappingURL=data:application/json;base64,"
	)
	for _, src := range []string{
		"a{user-select:none}\n/*# sourceMappingURL=a.map */\n",
		"\uFEFF/*é*/::placeholder{\r\n  display:flex;\r\n  -o-transition:a;transition:a}\r\n/*# sourceMappingURL=./a.map?v=1 */",
		"@import 'a';@keyframes k{to{transform:none}}/*# sourceMappingURL=file:///b.map */a{--b:{};c:d;;};",
		`a{display:grid;grid-template:"x y"/1fr 1fr}b{grid-area:x;content:"` + "\xE9😀" + `"}`,
		"@layer a/*b*//*# sourceMappingURL=a.map */\n",
		"a{}" + comment + base64.StdEncoding.EncodeToString([]byte(stored)) + " */",
		"a{}/*# sourceMappingURL=data:,%7B%22version%22:3,%22mappings%22:%22A%22%7D */",
	} {
		f.Add([]byte(src), []byte(stored))
	}
	options := Options{Browsers: []string{">= 0%"}, Grid: GridAutoplace, Map: MapNone}
	plain, err := New(options)
	require.NoError(f, err)
	options.Map = MapInline
	mapping, err := New(options)
	require.NoError(f, err)

	f.Fuzz(func(t *testing.T, src, incoming []byte) {
		file := File{Path: "a.css", OutPath: "a.css", fsys: fstest.MapFS{"a.map": {Data: incoming}}}
		padded := slices.Concat(src, []byte("past the end"))
		got, err := mapping.Process(padded[:len(src)], file)
		require.Equal(t, string(src)+"past the end", string(padded))
		want, wantErr := plain.Process(src, file)
		require.Equal(t, wantErr, err)
		if err != nil {
			return
		}

		at := bytes.LastIndex(got.CSS, []byte(comment))
		require.GreaterOrEqual(t, at, 0)
		require.Equal(t, css.TrimSpace(string(want.CSS)), css.TrimSpace(string(got.CSS[:at])))
		text, err := base64.StdEncoding.DecodeString(strings.TrimSuffix(string(got.CSS[at+len(comment):]), " */"))
		require.NoError(t, err)
		require.True(t, json.Valid(text) && utf8.Valid(text), "%q", text)
		again, err := mapping.Process(append([]byte("a{}"), got.CSS[at:]...), file)
		require.NoError(t, err)
		require.Empty(t, again.Warnings, "we must be able to read our own map")

		sheet, bad := css.Parse(got.CSS)
		require.Nil(t, bad, "%q", got.CSS)
		defer sheet.Release()
		// "--a:b" and "@a" at the end of a file are not CSS, and swallow the comment.
		if last := sheet.Root().Last(); last.Kind() == css.Decl || last.Kind() == css.AtRule && last.Value() == "" {
			return
		}
		_, offset, _ := sheet.MapComment()
		require.Equal(t, at, offset, "the next run must find the map in %q", got.CSS)
	})
}

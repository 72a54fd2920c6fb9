package prefixer_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-sourcemap/sourcemap"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

const (
	unselectable       = "a {\n  user-select: none;\n  top: 0;\n}\n"
	unselectableInOld  = "a {\n  -webkit-user-select: none;\n  user-select: none;\n  top: 0;\n}\n"
	inlineMapComment   = "/*# sourceMappingURL=data:application/json;base64,"
	externalMapComment = "/*# sourceMappingURL=a.css.map */"

	// unselectableMap puts the three statements on lines 11, 21 and 31 of a Sass file.
	unselectableMap = `{"version":3,"sources":["../scss/a.scss"],"sourcesContent":["$a: 1;"],"mappings":"AAUA;EAUA;EAUA"}`
)

func oldSafari(t testing.TB, mode prefixer.MapMode) *prefixer.Prefixer {
	t.Helper()
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 14"}, NoCascade: true, Map: mode})
	require.NoError(t, err)
	return p
}

func processWithMap(t *testing.T, mode prefixer.MapMode, src string, file prefixer.File) prefixer.Result {
	t.Helper()
	res, err := oldSafari(t, mode).Process([]byte(src), file)
	require.NoError(t, err)
	return res
}

func inlined(sourceMap string) string {
	return inlineMapComment + base64.StdEncoding.EncodeToString([]byte(sourceMap)) + " */"
}

// mapOf returns the map of a result, wherever that holds it.
func mapOf(t *testing.T, res prefixer.Result) []byte {
	t.Helper()
	if res.Map != nil {
		return res.Map
	}
	_, encoded, ok := strings.Cut(string(res.CSS), inlineMapComment)
	require.True(t, ok, "no map in %q", res.CSS)
	text, err := base64.StdEncoding.DecodeString(strings.TrimSpace(strings.TrimSuffix(encoded, "*/")))
	require.NoError(t, err)
	return text
}

// mappedOrigin asks an independent reader where a place in the output came from.
func mappedOrigin(t *testing.T, res prefixer.Result, line, column int) string {
	t.Helper()
	reader, err := sourcemap.Parse("", mapOf(t, res))
	require.NoError(t, err)
	source, _, line, column, ok := reader.Source(line, column)
	require.True(t, ok)
	return fmt.Sprintf("%s:%d:%d", source, line, column)
}

// storeMap moves to a new folder that holds css/a.css.map.
func storeMap(t *testing.T, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("css", 0o700))
	require.NoError(t, os.WriteFile(filepath.Join("css", "a.css.map"), []byte(text), 0o600))
}

func TestExternalMap(t *testing.T) {
	res := processWithMap(t, prefixer.MapExternal, unselectable, prefixer.File{Path: "src/a b.css", OutPath: "dist/é*.css"})
	assert.Equal(t, unselectableInOld+"\n/*# sourceMappingURL=%C3%A9%2A.css.map */", string(res.CSS))
	assert.Equal(t, "../src/a%20b.css:2:2", mappedOrigin(t, res, 2, 2), "the added declaration")
	assert.Equal(t, "../src/a%20b.css:2:2", mappedOrigin(t, res, 3, 2))
	assert.Equal(t, "../src/a%20b.css:3:2", mappedOrigin(t, res, 4, 2))

	var fields struct {
		File           string
		SourcesContent []string
	}
	require.NoError(t, json.Unmarshal(res.Map, &fields))
	assert.Equal(t, "%C3%A9%2A.css", fields.File)
	assert.Equal(t, []string{unselectable}, fields.SourcesContent)
}

func TestExternalMapWithoutOutPath(t *testing.T) {
	res := processWithMap(t, prefixer.MapExternal, unselectable, prefixer.File{Path: "css/a.css"})
	assert.Equal(t, unselectableInOld+"\n"+externalMapComment, string(res.CSS))

	res = processWithMap(t, prefixer.MapExternal, unselectable, prefixer.File{})
	assert.Equal(t, unselectableInOld, string(res.CSS))
	assert.Equal(t, "<input>:3:2", mappedOrigin(t, res, 4, 2))
}

func TestMapCountsUTF16Columns(t *testing.T) {
	res := processWithMap(t, prefixer.MapInline, "\uFEFF.😀\xE9{user-select:none;top:0}", prefixer.File{SourceURL: "virtual:a"})
	assert.Nil(t, res.Map)
	assert.Equal(t, "virtual:a:1:5", mappedOrigin(t, res, 1, 5))
	assert.Equal(t, "virtual:a:1:5", mappedOrigin(t, res, 1, 46))
	assert.Equal(t, "virtual:a:1:22", mappedOrigin(t, res, 1, 47))
}

func TestIncomingMapIsComposed(t *testing.T) {
	indexMap := `{"version":3,"sections":[{"offset":{"line":0,"column":0},"map":` + unselectableMap + `}]}`
	for name, c := range map[string]struct {
		comment, stored string
		mode            prefixer.MapMode
		wantExternal    bool
	}{
		"file":           {externalMapComment, unselectableMap, prefixer.MapAuto, true},
		"no space":       {"/*#sourceMappingURL=a.css.map*/", unselectableMap, prefixer.MapAuto, true},
		"at sign":        {"/*@ sourceMappingURL=a.css.map */", unselectableMap, prefixer.MapAuto, true},
		"index map":      {externalMapComment, indexMap, prefixer.MapAuto, true},
		"inline":         {inlined(unselectableMap), "", prefixer.MapAuto, false},
		"file to inline": {externalMapComment, unselectableMap, prefixer.MapInline, false},
		"inline to file": {inlined(unselectableMap), "", prefixer.MapExternal, true},
	} {
		t.Run(name, func(t *testing.T) {
			storeMap(t, c.stored)
			res := processWithMap(t, c.mode, unselectable+c.comment, prefixer.File{Path: "css/a.css", OutPath: "dist/css/a.css"})
			assert.Empty(t, res.Warnings)
			assert.Equal(t, c.wantExternal, res.Map != nil)
			assert.Equal(t, 1, strings.Count(string(res.CSS), "sourceMappingURL"))
			assert.Equal(t, "../../scss/a.scss:21:0", mappedOrigin(t, res, 2, 2))
			assert.Equal(t, "../../scss/a.scss:21:0", mappedOrigin(t, res, 3, 2))
			assert.Equal(t, "../../scss/a.scss:31:0", mappedOrigin(t, res, 4, 2))
			assert.Contains(t, string(mapOf(t, res)), `"sourcesContent":["$a: 1;"]`)
		})
	}
}

func TestMapCommentWithoutAMapOut(t *testing.T) {
	src := unselectable + externalMapComment + "\n"
	res := processWithMap(t, prefixer.MapAuto, src, prefixer.File{Path: "a.css"})
	assert.Equal(t, unselectableInOld+externalMapComment+"\n", string(res.CSS))
	assert.Empty(t, res.Warnings, "the map is missing, but is not looked for")

	res = processWithMap(t, prefixer.MapNone, src, prefixer.File{Path: "a.css", OutPath: "b.css"})
	assert.Equal(t, unselectableInOld, string(res.CSS))
	assert.Empty(t, res.Warnings)
	assert.Nil(t, res.Map)
}

func TestMapCommentAfterAnAtRuleWithNoSemicolon(t *testing.T) {
	storeMap(t, unselectableMap)
	const src = `@import"b.css"` + externalMapComment + "\n"
	file := prefixer.File{Path: "css/a.css", OutPath: "css/c.css"}
	res := processWithMap(t, prefixer.MapAuto, src, file)
	assert.Equal(t, "@import\"b.css\"\n/*# sourceMappingURL=c.css.map */", string(res.CSS))
	assert.Equal(t, "../scss/a.scss:11:0", mappedOrigin(t, res, 1, 0))
	assert.Equal(t, `@import"b.css"`, string(processWithMap(t, prefixer.MapNone, src, file).CSS))
}

func TestUnusableMapIsAWarning(t *testing.T) {
	storeMap(t, `{"version":3,`)
	file := prefixer.File{Path: "css/a.css", OutPath: "css/b.css"}
	for url, want := range map[string]string{
		"gone.map":                     `the source map "gone.map" is ignored: it does not exist`,
		"a.css.map":                    "expected a string at line 1, column 14",
		"a.css":                        "only a .map file",
		"https://example.com/a.map":    "no URL is fetched",
		"data:application/json;base64": "the inline source map is ignored",
	} {
		src := unselectable + "/*# sourceMappingURL=" + url + " */\n"
		res := processWithMap(t, prefixer.MapAuto, src, file)
		assert.Equal(t, unselectableInOld, string(res.CSS))
		assert.Nil(t, res.Map)
		require.Len(t, res.Warnings, 1)
		assert.Regexp(t, `^css/a.css:5:1: .* \[source-map\]$`, res.Warnings[0].String())
		assert.Contains(t, res.Warnings[0].Message, want)

		res = processWithMap(t, prefixer.MapExternal, src, file)
		assert.Len(t, res.Warnings, 1)
		assert.Equal(t, "a.css:3:2", mappedOrigin(t, res, 4, 2))
	}
}

func TestSecondRunKeepsTheMap(t *testing.T) {
	file := prefixer.File{Path: "css/a.css", OutPath: "css/a.css"}
	for _, mode := range []prefixer.MapMode{prefixer.MapInline, prefixer.MapExternal} {
		for _, src := range []string{
			"",
			unselectable,
			unselectable + externalMapComment,
			"\n",
			"@import 'a'",
			"@layer a, b /* c */\n",
			strings.ReplaceAll(unselectable, "\n", "\r\n"),
			"\uFEFF/*é*/::placeholder{user-select:none;-webkit-border-radius:0;border-radius:0}@media print{a{}}",
		} {
			storeMap(t, unselectableMap)
			first := processWithMap(t, mode, src, file)
			storeMap(t, string(first.Map))
			second := processWithMap(t, prefixer.MapAuto, string(first.CSS), file)
			assert.Empty(t, second.Warnings)
			assert.Equal(t, string(first.CSS), string(second.CSS))
			assert.Equal(t, string(first.Map), string(second.Map))
		}
	}
}

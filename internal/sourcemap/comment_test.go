package sourcemap

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAppendCommentFollowsLineEnds(t *testing.T) {
	assert.Equal(t, "a{}\n\n/*# sourceMappingURL=a.map */", string(appendComment([]byte("a{}\n"), "a.map")))
	assert.Equal(t, "a{\r\n}\r\n/*# sourceMappingURL=a.map */", string(appendComment([]byte("a{\r\n}"), "a.map")))
}

func TestParseInline(t *testing.T) {
	encoded := base64.StdEncoding.EncodeToString([]byte(simple))
	written := string(appendInline(nil, mustParse(t, simple)))
	for _, url := range []string{
		strings.TrimSuffix(strings.TrimPrefix(written, "\n"+commentStart), commentEnd),
		"DATA:application/json;charset=utf-8;BASE64," + encoded,
		"data:application/json;base64," + strings.TrimRight(encoded, "="),
		"data:application/json;base64," + strings.ReplaceAll(encoded, "=", "%3D"),
		"data:application/json;charset=utf-8," + escape(simple),
	} {
		require.True(t, isInline(url), url)
		m, err := parseInline(url)
		require.NoError(t, err, url)
		assert.Equal(t, []string{"0:0 a:0:0"}, describe(m), url)
	}
	_, err := parseInline("data:application/json;base64,e30!")
	assert.ErrorContains(t, err, "not valid base64")
	_, err = parseInline("data:")
	assert.ErrorContains(t, err, "no comma")
}

func TestLocate(t *testing.T) {
	for url, want := range map[string]string{
		"a.css.map":             "css/a.css.map",
		"../maps/a.css.MAP?v=2": "maps/a.css.MAP",
		"caf%C3%A9%20b.map#x":   "css/café b.map",
		"100%.map":              "css/100%.map",
	} {
		got, err := locate("css", url)
		require.NoError(t, err, url)
		assert.Equal(t, filepath.FromSlash(want), got)
	}
	abs := filepath.Join(t.TempDir(), "a.map")
	got, err := locate("css", "file:///"+escape(strings.TrimPrefix(filepath.ToSlash(abs), "/")))
	require.NoError(t, err)
	assert.Equal(t, abs, got)

	for url, want := range map[string]string{
		"https://example.com/a.map": "no URL is fetched",
		"//example.com/a.map":       "no URL is fetched",
		`%5C%5Cexample.com\a.map`:   "no URL is fetched",
		"file://example.com/a.map":  "no URL is fetched",
		"package.json":              "only a .map file",
		"package.json?.map":         "only a .map file",
		"":                          "only a .map file",
	} {
		_, err := locate("css", url)
		assert.ErrorContains(t, err, want, url)
	}
}

func TestRelativeURL(t *testing.T) {
	t.Chdir(t.TempDir())
	wd, err := os.Getwd()
	require.NoError(t, err)
	for _, c := range [][3]string{
		{".", "a.css", "a.css"},
		{"dist", "src/a.css", "../src/a.css"},
		{"dist", filepath.Join(wd, "a.css"), "../a.css"},
		{"..", "a.css", filepath.Base(wd) + "/a.css"},
		{".", "é #?%*/a.css", "%C3%A9%20%23%3F%25%2A/a.css"},
	} {
		assert.Equal(t, c[2], relativeURL(c[0], c[1]))
	}
}

func TestRebase(t *testing.T) {
	m := mustParse(t, `{"version":3,"mappings":"","sources":["../scss/a.scss","/b","webpack://app/./c","file:///d",null]}`)
	m.rebase("../css")
	assert.Contains(t, string(m.json()), `["../scss/a.scss","/b","webpack://app/./c","file:///d",null]`)
	m.rebase("up/and/away")
	assert.Contains(t, string(m.json()), `["up/and/scss/a.scss","/b",`)
}

func TestReadFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.map", "large.map", "private.json"} {
		require.NoError(t, os.WriteFile(name, []byte(simple), 0o600))
	}
	require.NoError(t, os.Truncate("large.map", maxSize+1))
	require.NoError(t, os.Mkdir("folder.map", 0o700))

	m, err := readFile("a.map")
	require.NoError(t, err)
	assert.Equal(t, []string{"0:0 a:0:0"}, describe(m))

	bad := map[string]string{"gone.map": "does not exist", "large.map": "limit of 64 MiB", "folder.map": "not a regular file"}
	if os.Symlink("private.json", "link.map") == nil { // Windows may refuse
		bad["link.map"] = "only a .map file"
	}
	for name, want := range bad {
		_, err := readFile(name)
		assert.ErrorContains(t, err, want, name)
	}
}

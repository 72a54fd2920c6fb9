package esbuildplugin_test

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func TestMapsCountLinesAsEsbuildDoes(t *testing.T) {
	for _, lineEnd := range []string{"\r", "\u2028", "\u2029", "\r\n", "\r\r\n\u2028😀"} {
		p := newProject(t, "app.css", map[string]string{
			"app.css": "a { user-select: none; /*" + lineEnd + "*/ top: 0 }\nb { user-select: all; /*" + lineEnd + "é*/ left: 0;\n right: 0 }",
		})
		p.Sourcemap = api.SourceMapLinked
		with := p.build()
		p.Plugins = nil
		without := p.build()
		for _, text := range []string{"top", "b {", "left", "right"} {
			assert.Equal(t, origin(t, without, text), origin(t, with, text), "%q after %q", text, lineEnd)
		}
	}
}

// The plugin thins the map that it hands over. A whole one must give the same.
func TestThinnedMapGivesTheSameBundleMap(t *testing.T) {
	const sheet = "a {\n  user-select: none;\n  content: '😀é';  top: 0;  }  b{left:0}\r\n@media print {\n  c,\n  d { user-select: all }\n}\n"
	p := newProject(t, "app.css", map[string]string{"app.css": sheet})
	p.Sourcemap = api.SourceMapLinked
	thinned := output(p.build(), ".map")

	inline, err := prefixer.New(prefixer.Options{Map: prefixer.MapInline})
	require.NoError(t, err)
	whole, err := inline.Process([]byte(sheet), prefixer.File{Path: p.path("app.css"), OutPath: p.path("app.css")})
	require.NoError(t, err)
	p.write("app.css", string(whole.CSS))
	p.Plugins = nil
	assert.JSONEq(t, output(p.build(), ".map"), thinned)
}

func TestIncomingMapIsAsQuietAsInEsbuild(t *testing.T) {
	for address, warnings := range map[string]int{"gone.css.map": 0, "https://example.com/a.css.map": 0, "bad.css.map": 1} {
		p := newProject(t, "app.css", map[string]string{"app.css": unselectable + "/*# sourceMappingURL=" + address + " */", "bad.css.map": "{"})
		p.Sourcemap = api.SourceMapLinked
		result := p.build()
		assert.Len(t, result.Warnings, warnings, address)
		assert.Equal(t, "../app.css:3:2", origin(t, result, "top"))
	}
}

func TestStdinKeepsItsName(t *testing.T) {
	p := newProject(t, "", nil)
	p.Stdin = &api.StdinOptions{Contents: unselectable, Loader: api.LoaderCSS}
	p.Write, p.Sourcemap = true, api.SourceMapInlineAndExternal
	p.build()

	external, err := os.ReadFile(p.path("dist/stdin.css.map"))
	require.NoError(t, err)
	assert.Contains(t, string(external), `"sources": ["<stdin>"]`)
	css, err := os.ReadFile(p.path("dist/stdin.css"))
	require.NoError(t, err)
	assert.True(t, strings.HasSuffix(string(css), base64.StdEncoding.EncodeToString(external)+" */\n"))
}

func TestBundleMapHasTheTextThatTheIncomingMapHas(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{
		"app.css":     unselectable + "/*# sourceMappingURL=app.css.map */",
		"app.css.map": `{"version":3,"sources":["a b.scss","edited.scss","gone.scss"],"sourcesContent":["same","old","kept"],"mappings":"AAAA"}`,
		"a b.scss":    "same", "edited.scss": "new",
	})
	p.Sourcemap = api.SourceMapLinked
	assert.Contains(t, output(p.build(), ".map"), `"sourcesContent": ["same", "old", "kept"]`)
}

package esbuildplugin_test

import (
	"archive/zip"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDisabledStylesheetsStayOut(t *testing.T) {
	p := newProject(t, "app.js", map[string]string{
		"package.json": `{"browser": {"./a.css": false, "css/b.css": false, "./gone.css": false, "lib/c.css": false, "lib/d.css": false, "whole": false, "fs": false}}`,
		"app.js": `import "./a.css"; import "./css/b.css"; import "./gone.css"; import "lib/c.css"; import "lib/d.css"
			import "whole"; import "lib"; import "fs"`,
		"a.css": "a{user-select:none}", "css/b.css": "b{user-select:none}",
		"node_modules/lib/package.json": `{"browser": {"./e.css": false}}`,
		"node_modules/lib/index.js":     `import "./d.css"; import "./e.css"`,
		"node_modules/lib/c.css":        "c{user-select:none}", "node_modules/lib/d.css": "d{user-select:none}",
		"node_modules/lib/e.css":          "e{user-select:none}",
		"node_modules/whole/package.json": `{"main": "f.css"}`, "node_modules/whole/f.css": "f{user-select:none}",
	})
	p.MinifyWhitespace = true
	result := p.build()
	assert.Equal(t, "d{-webkit-user-select:none;user-select:none}\n", output(result, ".css"))
	assert.Empty(t, result.Warnings)

	p.Platform = api.PlatformNode
	p.write("app.js", `import "./a.css"`)
	assert.Contains(t, p.css(), "a{-webkit-user-select")
}

func TestFileInAnArchive(t *testing.T) {
	var archive strings.Builder
	w := zip.NewWriter(&archive)
	require.NoError(t, w.AddFS(fstest.MapFS{"a.css": {Data: []byte(unselectable)}}))
	require.NoError(t, w.Close())
	p := newProject(t, "app.css", map[string]string{"app.css": "@import './lib.zip/a.css';", "lib.zip": archive.String()})
	result := p.build()
	assert.Contains(t, output(result, ".css"), "-webkit-user-select")
	assert.Empty(t, result.Warnings)
}

func TestDataURLs(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{
		"app.css": `@import "data:text/css,a%7Buser-select:none%7D"; @import "data:text/css;charset=utf-8;base64,Ynt1c2VyLXNlbGVjdDphbGx9";`,
	})
	p.MinifyWhitespace = true
	assert.Equal(t, "a{-webkit-user-select:none;user-select:none}b{-webkit-user-select:all;user-select:all}\n", p.css())
}

func TestStdinWarnsOfNewTargets(t *testing.T) {
	p := newProject(t, "", nil)
	p.Stdin = &api.StdinOptions{Contents: unselectable, Loader: api.LoaderCSS}
	ctx := p.context()
	assert.Empty(t, ctx.Rebuild().Warnings)
	p.write(".browserslistrc", "firefox 50")
	warnings := ctx.Rebuild().Warnings
	require.Len(t, warnings, 1)
	assert.Contains(t, warnings[0].Text, "restart")
}

func TestOtherEncodingsAreReadAsEsbuildReadsThem(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": "@charset \"Shift_JIS\"; /* \x95\\ */ a { user-select: none; top: 0 }"})
	p.Sourcemap = api.SourceMapLinked
	with := p.build()
	assert.Contains(t, output(with, ".css"), "-webkit-user-select")
	p.Plugins = nil
	assert.Equal(t, origin(t, p.build(), "top"), origin(t, with, "top"))
}

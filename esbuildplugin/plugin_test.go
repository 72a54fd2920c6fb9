package esbuildplugin_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

func TestImportsGetTheirNearestConfig(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{
		"app.css":             `@import "old/b.css"; a { user-select: none }`,
		"old/b.css":           `@import "./c.css"; b::placeholder { top: 0 }`,
		"old/c.css":           `c { user-select: all }`,
		"old/.browserslistrc": "firefox 50",
	})
	p.MinifyWhitespace, p.MinifySyntax, p.MinifyIdentifiers = true, true, true
	assert.Equal(t, "c{-moz-user-select:all;user-select:all}b::-moz-placeholder{top:0}b::placeholder{top:0}"+
		"a{-webkit-user-select:none;user-select:none}\n", p.css())
}

func TestWithoutBundling(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": unselectable})
	p.Bundle = false
	assert.Contains(t, p.css(), "-webkit-user-select")
}

func TestFilesAreChosenByLoader(t *testing.T) {
	p := newProject(t, "app.js", map[string]string{
		"app.js": `import "./a.css?v=1"; import "./b.pcss"; import "./c"; import "./d.global.css"
			import e from "./e.raw.css"; import f from "./f.css" with { type: "text" }
			console.log(e, f)`,
		"a.css": "a{user-select:none}", "b.pcss": "b{user-select:all}", "c": "c{user-select:text}",
		"d.global.css": "d{user-select:auto}", "e.raw.css": unselectable, "f.css": unselectable,
	})
	p.MinifyWhitespace = true
	p.Loader = map[string]api.Loader{
		".pcss": api.LoaderCSS, "": api.LoaderCSS, ".global.css": api.LoaderGlobalCSS, ".raw.css": api.LoaderText,
	}
	result := p.build()
	for _, want := range []string{"a{-webkit-", "b{-webkit-", "c{-webkit-", "d{-webkit-"} {
		assert.Contains(t, output(result, ".css"), want)
	}
	assert.Contains(t, output(result, ".js"), "user-select")
	assert.NotContains(t, output(result, ".js"), "-webkit-")
}

func TestCSSModules(t *testing.T) {
	p := newProject(t, "app.js", map[string]string{
		"app.js":       `import styles from "./a.module.css"; console.log(styles.label)`,
		"a.module.css": `.base { top: 0 } .label { composes: base; user-select: none }`,
	})
	p.MinifyWhitespace = true
	result := p.build()
	assert.Contains(t, output(result, ".css"), ".a_label{-webkit-user-select:none;user-select:none}")
	assert.Contains(t, output(result, ".js"), `"a_base a_label"`)
}

func TestEsbuildAddsNoSecondCopy(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": unselectable})
	p.MinifyWhitespace, p.Engines = true, []api.Engine{{Name: api.EngineSafari, Version: "14"}}
	assert.Equal(t, "a{-webkit-user-select:none;user-select:none;top:0}\n", p.css())
}

func TestStdin(t *testing.T) {
	p := newProject(t, "", map[string]string{"old/.browserslistrc": "firefox 50"})
	p.Sourcemap = api.SourceMapLinked

	p.Stdin = &api.StdinOptions{Contents: unselectable, Loader: api.LoaderCSS}
	assert.Equal(t, "<stdin>:2:2", origin(t, p.build(), "-webkit-user-select"))
	assert.Equal(t, unselectable, p.Stdin.Contents, "the caller's options are not written to")

	p.Stdin = &api.StdinOptions{Contents: unselectable, Loader: api.LoaderDefault, Sourcefile: "in.css", ResolveDir: "old"}
	assert.Equal(t, "../old/in.css:2:2", origin(t, p.build(), "-moz-user-select"))

	p.Stdin = &api.StdinOptions{Contents: outdated, Loader: api.LoaderCSS}
	warnings := p.build().Warnings
	require.Len(t, warnings, 1)
	assert.Equal(t, "<stdin>", warnings[0].Location.File)

	p.Stdin = &api.StdinOptions{Contents: "if (a) { userSelect: none }", Sourcefile: "in.css"}
	assert.Empty(t, p.build().Warnings, "with no loader it is JavaScript")
}

func TestHashedNamesFollowThePrefixes(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": unselectable})
	p.Write, p.EntryNames = true, "[name]-[hash]"
	first := p.build().OutputFiles[0].Path
	p.write(".browserslistrc", "firefox 50")
	second := p.build().OutputFiles[0].Path

	assert.NotEqual(t, first, second)
	for path, want := range map[string]string{first: "-webkit-user-select", second: "-moz-user-select"} {
		written, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(written), want)
	}
}

func TestSourceMaps(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{
		"app.css":       `@import "css/a b.css"; @import "css/bom.css"; @import "css/c.css";`,
		"css/a b.css":   unselectable,
		"css/bom.css":   "\uFEFFb{user-select:all;left:0}\r\n",
		"css/c.css":     "c{user-select:text;right:0}\n/*# sourceMappingURL=c.css.map */\n",
		"css/c.css.map": `{"version":3,"sources":["../scss/c.scss"],"mappings":"AAAA,EAUA,iBAUA"}`,
	})
	p.Sourcemap = api.SourceMapLinked
	for _, p.MinifyWhitespace = range []bool{false, true} {
		result := p.build()
		assert.Empty(t, result.Warnings)
		assert.Equal(t, "../css/a b.css:2:2", origin(t, result, "-webkit-user-select"))
		assert.Equal(t, "../css/a b.css:3:2", origin(t, result, "top"))
		assert.Equal(t, "../css/bom.css:1:18", origin(t, result, "left"))
		assert.Equal(t, "../scss/c.scss:21:0", origin(t, result, "right"))
		assert.NotContains(t, output(result, ".css.map"), "-webkit-", "the map holds the original text")
	}
}

func TestUnchangedFilesAreLeftToLaterPlugins(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": "\uFEFFa { top: 0 }\n/*# sourceMappingURL=gone.map */\n"})
	p.Plugins = append(p.Plugins, loader(`\.css$`, api.OnLoadResult{Contents: new("later{top:0}"), Loader: api.LoaderCSS}))
	for _, p.Sourcemap = range []api.SourceMap{api.SourceMapNone, api.SourceMapLinked} {
		result := p.build()
		assert.Contains(t, output(result, ".css"), "later")
		assert.Empty(t, result.Warnings)
	}
}

func TestConfigIsRelativeToTheBuild(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": unselectable, "etc/targets": "[legacy]\nfirefox 50"})
	p.Plugins = []api.Plugin{esbuildplugin.New(prefixer.Options{Config: filepath.Join("etc", "targets"), Env: "legacy"})}
	assert.Contains(t, p.css(), "-moz-user-select")
}

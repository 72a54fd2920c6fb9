package esbuildplugin_test

import (
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

func TestWarnings(t *testing.T) {
	const line = ".é{display:box}.ü{display:box}"
	p := newProject(t, "app.css", map[string]string{
		"app.css":                "@import 'lib/a.css';\r\n" + line + "\r\n",
		"node_modules/lib/a.css": outdated,
	})
	result := p.build()
	assert.Contains(t, output(result, ".css"), "-webkit-user-select", "a dependency is prefixed, in silence")
	require.Len(t, result.Warnings, 2)
	for i, column := range []int{4, 20} {
		warning := result.Warnings[i]
		assert.Equal(t, &api.Location{File: "app.css", Namespace: "file", Line: 2, Column: column, LineText: line}, warning.Location)
		assert.Equal(t, "goprefix", warning.PluginName)
		assert.Contains(t, warning.Text, "[outdated-syntax]")
		assert.IsType(t, prefixer.Warning{}, warning.Detail)
	}

	p.LogOverride = map[string]api.LogLevel{"outdated-syntax": api.LogLevelSilent}
	assert.Empty(t, p.build().Warnings)
	p.LogOverride = map[string]api.LogLevel{"outdated-syntax": api.LogLevelError}
	assert.Len(t, api.Build(p.BuildOptions).Errors, 2)
}

func TestRefusedCSSPassesThrough(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": "a { top: 0 }\nb { user-select: none"})
	result := p.build()
	assert.Contains(t, output(result, ".css"), "user-select: none")
	require.NotEmpty(t, result.Warnings)
	assert.Contains(t, result.Warnings[0].Text, "not prefixed")
	assert.Equal(t, 2, result.Warnings[0].Location.Line)

	p.LogOverride = map[string]api.LogLevel{"not-prefixed": api.LogLevelError}
	assert.Len(t, api.Build(p.BuildOptions).Errors, 1)
}

func TestBadTargetsFailTheBuildOnce(t *testing.T) {
	p := newProject(t, "*.css", map[string]string{"a.css": "a{}", "b.css": "b{}", ".browserslistrc": "defaults\nnetscape 4\n"})
	errs := api.Build(p.BuildOptions).Errors
	require.Len(t, errs, 1)
	assert.Equal(t, &api.Location{File: ".browserslistrc", Namespace: "file", Line: 2, LineText: "netscape 4"}, errs[0].Location)

	p.Plugins = []api.Plugin{esbuildplugin.New(prefixer.Options{Browsers: []string{"mosaic 1"}})}
	errs = api.Build(p.BuildOptions).Errors
	require.Len(t, errs, 1)
	assert.Contains(t, errs[0].Text, "mosaic")
}

func TestSkippedConfigIsReportedOnce(t *testing.T) {
	const line = `  "browserslist": ["ie 11"],}`
	p := newProject(t, "", map[string]string{"site/package.json": "{\n" + line})
	// esbuild reads the package.json above a file itself, and fails on this one.
	p.EntryPoints = []string{"virtual:a", "virtual:b"}
	p.wrap("^[ab]$", api.OnLoadResult{Contents: new(unselectable), Loader: api.LoaderCSS, ResolveDir: p.path("site")})
	result := p.build()
	assert.Contains(t, output(result, ".css"), "-webkit-user-select", "the config above it applies")
	require.Len(t, result.Warnings, 1)
	assert.Contains(t, result.Warnings[0].Text, "[skipped-config]")
	assert.Equal(t, &api.Location{File: "site/package.json", Namespace: "file", Line: 2, Column: 28, LineText: line}, result.Warnings[0].Location)
}

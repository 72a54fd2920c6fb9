package esbuildplugin_test

import (
	"encoding/base64"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

// loader returns a plugin that answers with result for the matching paths, and
// puts imports of "virtual:name" in a namespace of its own.
func loader(filter string, result api.OnLoadResult) api.Plugin {
	return api.Plugin{Name: "loader", Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^virtual:"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			return api.OnResolveResult{Path: args.Path[len("virtual:"):], Namespace: "virtual"}, nil
		})
		build.OnLoad(api.OnLoadOptions{Filter: filter}, func(api.OnLoadArgs) (api.OnLoadResult, error) { return result, nil })
	}}
}

func (p *project) wrap(filter string, result api.OnLoadResult) {
	p.Plugins = []api.Plugin{esbuildplugin.Wrap(loader(filter, result), prefixer.Options{}), esbuildplugin.New(prefixer.Options{})}
}

func TestWrapCompiler(t *testing.T) {
	const sassMap = `{"version":3,"sources":["_part.scss"],"mappings":"AAUA;EAUA;EAUA"}`
	compiled := unselectable + "/*# sourceMappingURL=data:application/json;base64," +
		base64.StdEncoding.EncodeToString([]byte(sassMap)) + " */"
	p := newProject(t, "scss/app.scss", map[string]string{"scss/app.scss": ""})
	p.Sourcemap = api.SourceMapLinked
	p.wrap(`\.scss$`, api.OnLoadResult{Contents: &compiled, Loader: api.LoaderCSS, Warnings: []api.Message{{Text: "its own"}}})

	result := p.build()
	assert.Equal(t, "../scss/_part.scss:21:0", origin(t, result, "-webkit-user-select"))
	assert.Equal(t, "../scss/_part.scss:31:0", origin(t, result, "top"))
	require.Len(t, result.Warnings, 1)
	assert.Equal(t, "loader", result.Warnings[0].PluginName)
}

func TestWrapVirtualModule(t *testing.T) {
	p := newProject(t, "virtual:theme", map[string]string{"old/.browserslistrc": "firefox 50"})
	p.Sourcemap = api.SourceMapLinked
	p.wrap("^theme$", api.OnLoadResult{Contents: new(unselectable), Loader: api.LoaderCSS})
	assert.Equal(t, "virtual:theme:2:2", origin(t, p.build(), "-webkit-user-select"))

	p.wrap("^theme$", api.OnLoadResult{Contents: new(outdated), Loader: api.LoaderLocalCSS, ResolveDir: p.path("old")})
	result := p.build()
	assert.Contains(t, output(result, ".css"), "-moz-user-select")
	require.Len(t, result.Warnings, 1)
	assert.Equal(t, "goprefix", result.Warnings[0].PluginName)
	assert.Equal(t, "virtual:theme", result.Warnings[0].Location.File)
}

func TestWrapLeavesWhatIsNotCSS(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": ""})
	p.wrap(`\.css$`, api.OnLoadResult{Contents: new(unselectable), Loader: api.LoaderText})
	assert.NotContains(t, output(p.build(), ".js"), "-webkit-")

	p.wrap(`\.css$`, api.OnLoadResult{Contents: new(unselectable), Loader: api.LoaderDefault})
	assert.Contains(t, p.css(), "-webkit-")

	p.wrap(`\.css$`, api.OnLoadResult{Contents: new("a{"), Loader: api.LoaderCSS, Errors: []api.Message{{Text: "failed"}}})
	result := api.Build(p.BuildOptions)
	assert.Len(t, result.Errors, 1)
	assert.Empty(t, result.Warnings)
}

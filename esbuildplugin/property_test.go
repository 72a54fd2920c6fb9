package esbuildplugin_test

import (
	"flag"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/internal/testkit/cssgen"
)

var cases = flag.Int("cases", 20, "how many random stylesheets of each kind to build")

func TestPluginBreaksNoBuild(t *testing.T) {
	p := newProject(t, "", nil)
	built := 0
	for _, kind := range cssgen.Kinds() {
		for i := range *cases {
			c := cssgen.Generate(kind, 1, i)
			p.Stdin = &api.StdinOptions{Contents: c.CSS, Loader: []api.Loader{api.LoaderCSS, api.LoaderLocalCSS}[i%2]}
			p.Sourcemap = []api.SourceMap{api.SourceMapNone, api.SourceMapLinked}[i/2%2]
			p.Plugins = nil
			if len(api.Build(p.BuildOptions).Errors) > 0 {
				continue
			}
			built++
			p.Plugins = []api.Plugin{esbuildplugin.PrefixAndLower(c.Options)}
			result := api.Build(p.BuildOptions)
			require.Empty(t, result.Errors, "%s %d:\n%s", kind, i, c.CSS)
			for _, warning := range result.Warnings {
				if kind != cssgen.Syntax {
					require.NotContains(t, warning.Text, "[not-prefixed]", "%s %d:\n%s", kind, i, c.CSS)
				}
			}
		}
	}
	require.Greater(t, built, *cases)
}

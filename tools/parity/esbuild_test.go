//go:build parity

package parity

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

func bundle(t testing.TB, options api.BuildOptions, entry string, plugins ...api.Plugin) []api.OutputFile {
	options.EntryPoints, options.Bundle, options.Plugins = []string{entry}, true, plugins
	result := api.Build(options)
	require.Empty(t, result.Errors)
	return result.OutputFiles
}

// bootstraps returns Bootstrap as it ships, and as Sass compiles it with no
// prefixes and no map.
func bootstraps(t testing.TB) []npm.Sheet {
	require.NoError(t, npm.PinEnvironment())
	return []npm.Sheet{
		{Name: "shipped", Path: npm.Path("bootstrap5/dist/css/bootstrap.css")},
		{Name: "compiled", Path: compileBootstrap(t, "--no-source-map")},
	}
}

func TestBundleHasThePrefixesOfTheCommand(t *testing.T) {
	rules := func(entry string, plugins ...api.Plugin) []string {
		minified := api.BuildOptions{MinifyWhitespace: true, MinifySyntax: true, LegalComments: api.LegalCommentsNone}
		return strings.SplitAfter(string(bundle(t, minified, entry, plugins...)[0].Contents), "}")
	}
	for _, sheet := range bootstraps(t) {
		for _, query := range []string{"defaults", ">= 0%"} {
			prefixed := filepath.Join(t.TempDir(), "bootstrap.css")
			command := exec.Command("go", "run", "../../cmd/goprefix", "--no-map", "--browsers", query, sheet.Path, "-o", prefixed)
			messages, err := command.CombinedOutput()
			require.NoError(t, err, "%s", messages)

			got := rules(sheet.Path, esbuildplugin.New(prefixer.Options{Browsers: []string{query}}))
			require.Equal(t, rules(prefixed), got, "%s, %s", sheet.Name, query)
			require.NotEqual(t, rules(sheet.Path), got, "%s, %s", sheet.Name, query)
		}
	}
}

func TestBundleMapPointsAtOriginalLines(t *testing.T) {
	ask := startMapReader(t)
	for _, sheet := range bootstraps(t) {
		t.Run(sheet.Name, func(t *testing.T) {
			options := api.BuildOptions{Outfile: filepath.Join(t.TempDir(), "out.css"), Write: true, Sourcemap: api.SourceMapLinked}
			bundle(t, options, sheet.Path)
			before := ask(mapRequest{Path: options.Outfile}).Origins
			bundle(t, options, sheet.Path, esbuildplugin.New(prefixer.Options{Browsers: []string{">= 0%"}, NoRemove: true}))
			requireOriginsKept(t, before, ask(mapRequest{Path: options.Outfile}).Origins)
		})
	}
}

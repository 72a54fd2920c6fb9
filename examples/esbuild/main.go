// Esbuild bundles src/app.css into dist, with the prefixes and the syntax
// that .browserslistrc asks for. In this folder:
//
//	go run .
package main

import (
	"os"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

func main() {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{"src/app.css"},
		Outdir:      "dist",
		Bundle:      true,
		Write:       true,
		Sourcemap:   api.SourceMapLinked,
		LogLevel:    api.LogLevelInfo,
		Plugins:     []api.Plugin{esbuildplugin.PrefixAndLower(prefixer.Options{})},
	})
	if len(result.Errors) > 0 {
		os.Exit(1)
	}
}

package esbuildplugin_test

import (
	"fmt"
	"log"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

func ExampleNew() {
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{"testdata/app.css"},
		Bundle:           true,
		MinifyWhitespace: true,
		Plugins:          []api.Plugin{esbuildplugin.New(prefixer.Options{})},
	})
	fmt.Printf("%s", result.OutputFiles[0].Contents)
	// Output: .search{&::-moz-placeholder{color:gray}&::placeholder{color:gray}}
}

func ExamplePrefixAndLower() {
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{"testdata/app.css"},
		Bundle:           true,
		MinifyWhitespace: true,
		Plugins:          []api.Plugin{esbuildplugin.PrefixAndLower(prefixer.Options{})},
	})
	fmt.Printf("%s", result.OutputFiles[0].Contents)
	// Output: .search::-moz-placeholder{color:gray}.search::placeholder{color:gray}
}

func ExampleEngines() {
	engines, err := esbuildplugin.Engines("testdata", prefixer.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{"testdata/app.css"},
		MinifyWhitespace: true,
		Engines:          engines,
		Plugins:          []api.Plugin{esbuildplugin.New(prefixer.Options{})},
	})
	fmt.Printf("%s", result.OutputFiles[0].Contents)
	// Output: .search::-moz-placeholder{color:gray}.search::placeholder{color:gray}
}

func ExampleWrap() {
	sass := api.Plugin{Name: "sass", Setup: func(build api.PluginBuild) {
		build.OnLoad(api.OnLoadOptions{Filter: `\.scss$`}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
			compiled := "a{user-select:none}" // a real plugin runs the compiler
			return api.OnLoadResult{Contents: &compiled, Loader: api.LoaderCSS}, nil
		})
	}}

	var opts prefixer.Options
	result := api.Build(api.BuildOptions{
		EntryPoints:      []string{"testdata/theme.scss"},
		MinifyWhitespace: true,
		Plugins:          []api.Plugin{esbuildplugin.Wrap(sass, opts), esbuildplugin.PrefixAndLower(opts)},
	})
	fmt.Printf("%s", result.OutputFiles[0].Contents)
	// Output: a{-moz-user-select:none;user-select:none}
}

package esbuildplugin

import (
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"
)

// esbuild bundles what a url() names, and leaves the strings of an image-set()
// as they are. But the copy of an image-set() has to wrap those in url():
//
//	background: -webkit-image-set(url("a.png") 1x);
//	background: image-set("a.png" 1x);
//
// So that both name the same image, and no build fails over it, a URL that the
// author did not write as url() stays out of the bundle.

// module is how esbuild names a file to plugins.
type module struct{ namespace, path string }

func (b *builder) leaveAddedURLs(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "^"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.Kind != api.ResolveCSSURLToken {
			return api.OnResolveResult{}, nil
		}
		added, ok := b.addedURLs.Load(module{args.Namespace, args.Importer})
		return api.OnResolveResult{External: ok && added.(map[string]bool)[args.Path]}, nil
	})
}

// noteAddedURLs records the URLs that out has and the input lacks.
func (b *builder) noteAddedURLs(in input, out string) {
	key := module{in.namespace, in.name}
	if !b.options.Bundle || !strings.Contains(out, "-image-set(") {
		b.addedURLs.Delete(key)
		return
	}
	added := urlsOf(out)
	for url := range urlsOf(string(in.src)) {
		delete(added, url)
	}
	b.addedURLs.Store(key, added)
}

// urlsOf returns what esbuild would resolve in a stylesheet, as it spells that.
func urlsOf(sheet string) map[string]bool {
	var mu sync.Mutex
	urls := map[string]bool{}
	list := api.Plugin{Name: pluginName, Setup: func(build api.PluginBuild) {
		build.OnResolve(api.OnResolveOptions{Filter: "^"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
			mu.Lock()
			defer mu.Unlock()
			urls[args.Path] = true
			return api.OnResolveResult{External: true}, nil
		})
	}}
	api.Build(api.BuildOptions{Stdin: &api.StdinOptions{Contents: sheet, Loader: api.LoaderCSS}, Bundle: true, Plugins: []api.Plugin{list}})
	return urls
}

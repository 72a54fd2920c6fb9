// Package esbuildplugin gives the CSS of an esbuild build the vendor prefixes
// that its Browserslist targets need.
//
// [New] prefixes the stylesheets that esbuild reads itself, and [Wrap] those
// that another plugin produces. [PrefixAndLower] is New that also has esbuild
// lower CSS for the same targets.
//
// Of [prefixer.Options], Map and Syntax are ignored: source maps follow the
// build's Sourcemap, and what esbuild loads as CSS is read as CSS. Config and
// Stats are relative to the build's working directory.
package esbuildplugin

import (
	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/prefixer"
)

const pluginName = "goprefix"

// New returns a plugin that prefixes every file that the build loads as CSS,
// and its Stdin if that is CSS. List it last, since esbuild asks no further
// plugin about a file that one has loaded.
func New(opts prefixer.Options) api.Plugin {
	return api.Plugin{Name: pluginName, Setup: func(build api.PluginBuild) {
		newBuilder(build, opts).prefixAll(build)
	}}
}

// PrefixAndLower is [New], and also has esbuild lower the CSS syntax that the
// targets of the entry points lack, such as nesting. JavaScript is left alone.
//
// If the build's Engines name a browser, they decide what is lowered instead.
// So does each entry of its Supported.
func PrefixAndLower(opts prefixer.Options) api.Plugin {
	return api.Plugin{Name: pluginName, Setup: func(build api.PluginBuild) {
		b := newBuilder(build, opts)
		b.lower()
		b.prefixAll(build)
	}}
}

// Wrap returns plugin with prefixes added to the CSS that it loads, such as
// compiled Sass. That CSS never reaches [New] or [PrefixAndLower], one of which
// is still needed for the files that plugin does not load.
func Wrap(plugin api.Plugin, opts prefixer.Options) api.Plugin {
	return api.Plugin{Name: plugin.Name, Setup: func(build api.PluginBuild) {
		b := newBuilder(build, opts)
		register := build.OnLoad
		build.OnLoad = func(filter api.OnLoadOptions, load func(api.OnLoadArgs) (api.OnLoadResult, error)) {
			register(filter, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
				result, err := load(args)
				if err == nil && len(result.Errors) == 0 && result.Contents != nil {
					if in, ok := b.moduleInput(args, result); ok {
						b.prefix(in, &result)
					}
				}
				return result, err
			})
		}
		plugin.Setup(build)
	}}
}

// prefixAll prefixes the stylesheets that esbuild would load by itself.
func (b *builder) prefixAll(build api.PluginBuild) {
	if b.options.Stdin != nil {
		b.prefixStdin(build)
	}
	b.emptyDisabledImports(build)
	// Any extension can have a CSS loader, and a later plugin may yet set one.
	build.OnLoad(api.OnLoadOptions{Filter: "^"}, func(args api.OnLoadArgs) (result api.OnLoadResult, _ error) {
		// With no new contents, the file is left to later plugins and to esbuild.
		if in, ok := b.read(args); ok {
			result.Loader = in.loader
			b.prefix(in, &result)
		}
		return result, nil
	})
}

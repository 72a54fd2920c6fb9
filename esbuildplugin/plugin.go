// Package esbuildplugin gives the CSS of an esbuild build the vendor prefixes
// that its Browserslist targets need.
//
// [New] prefixes the stylesheets that esbuild reads itself, and [Wrap] those
// that another plugin produces. [Engines] hands the same targets to esbuild.
//
// Of [prefixer.Options], Map and Syntax are ignored: source maps follow the
// build's Sourcemap, and what esbuild loads as CSS is read as CSS. Config and
// Stats are relative to the build's working directory.
package esbuildplugin

import (
	"os"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/prefixer"
)

const pluginName = "goprefix"

// New returns a plugin that prefixes every file that the build loads as CSS,
// and its Stdin if that is CSS. List it last, since esbuild asks no further
// plugin about a file that one has loaded.
func New(opts prefixer.Options) api.Plugin {
	return api.Plugin{Name: pluginName, Setup: func(build api.PluginBuild) {
		b := newBuilder(build, opts)
		b.prefixStdin(build)
		// Any extension can have a CSS loader, and a later plugin may yet set one.
		build.OnLoad(api.OnLoadOptions{Filter: "^", Namespace: "file"}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
			return b.loadFile(args), nil
		})
	}}
}

// Wrap returns plugin with prefixes added to the CSS that it loads, such as
// compiled Sass. That CSS never reaches [New], which is still needed for the
// files that plugin does not load.
func Wrap(plugin api.Plugin, opts prefixer.Options) api.Plugin {
	return api.Plugin{Name: plugin.Name, Setup: func(build api.PluginBuild) {
		b := newBuilder(build, opts)
		register := build.OnLoad
		build.OnLoad = func(filter api.OnLoadOptions, load func(api.OnLoadArgs) (api.OnLoadResult, error)) {
			register(filter, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
				result, err := load(args)
				if err == nil && len(result.Errors) == 0 && result.Contents != nil && b.isCSS(result.Loader, args.Path) {
					b.prefix(b.moduleInput(args, result), &result)
				}
				return result, err
			})
		}
		plugin.Setup(build)
	}}
}

// loadFile gives no contents unless it has changed them, which leaves the file
// to later plugins and to esbuild.
func (b *builder) loadFile(args api.OnLoadArgs) (result api.OnLoadResult) {
	// An attribute such as type: "text" asks for the file as it is.
	if len(args.With) > 0 || !b.isCSS(api.LoaderDefault, args.Path) {
		return result
	}
	src, err := os.ReadFile(args.Path)
	in := input{src: src, name: args.Path, namespace: "file", path: args.Path}
	if err != nil {
		// esbuild may yet read it, as it does inside Yarn's zip archives.
		report := reporter{builder: b, in: in, result: &result}
		report.warn(notPrefixed, "This file was not prefixed: "+err.Error(), nil, err)
		return result
	}
	result.Loader = api.LoaderDefault
	b.prefix(in, &result)
	return result
}

// prefixStdin rewrites the build's Stdin, for which esbuild calls no plugin.
func (b *builder) prefixStdin(build api.PluginBuild) {
	stdin := b.options.Stdin
	if stdin == nil || !b.isCSS(stdin.Loader, stdin.Sourcefile) {
		return
	}
	var result api.OnLoadResult
	b.start()
	b.prefix(b.stdinInput(stdin), &result)
	if result.Contents != nil {
		prefixed := *stdin // the original is the caller's
		prefixed.Contents = *result.Contents
		b.options.Stdin = &prefixed
	}
	build.OnStart(func() (api.OnStartResult, error) {
		return api.OnStartResult{Errors: result.Errors, Warnings: result.Warnings}, nil
	})
}

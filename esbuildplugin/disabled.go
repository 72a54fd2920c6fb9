package esbuildplugin

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// A package.json keeps a file out of a bundle by mapping it to false:
//
//	"browser": { "./print.css": false, "theme/dark.css": false }
//
// esbuild asks plugins to load such a file like any other, and bundles what
// they give it. So we have to read that field too.

// disabledNamespace holds empty modules, under the name that esbuild gives its own.
const disabledNamespace = "(disabled)"

// browserField is the "browser" object of the package.json in dir.
type browserField struct {
	dir     string
	entries map[string]json.RawMessage
}

func (f browserField) disables(name string) bool { return string(f.entries[name]) == "false" }

// browserFieldAbove returns the field that applies in dir.
func (b *builder) browserFieldAbove(dir string) browserField {
	if b.options.Platform != api.PlatformDefault && b.options.Platform != api.PlatformBrowser {
		return browserField{}
	}
	return b.browserFields.get(dir, func() browserField {
		var manifest struct{ Browser map[string]json.RawMessage }
		// esbuild reads the same file, and reports what is wrong with it.
		text, _ := os.ReadFile(filepath.Join(dir, "package.json"))
		_ = json.Unmarshal(bytes.TrimPrefix(text, []byte(bom)), &manifest)
		if parent := filepath.Dir(dir); manifest.Browser == nil && parent != dir {
			return b.browserFieldAbove(parent)
		}
		return browserField{dir, manifest.Browser}
	})
}

// isDisabled reports whether a file is disabled by its path.
func (b *builder) isDisabled(path string) bool {
	field := b.browserFieldAbove(filepath.Dir(path))
	name, _ := filepath.Rel(field.dir, path)
	name = filepath.ToSlash(name)
	return field.disables(name) || field.disables("./"+name)
}

// emptyDisabledImports empties a stylesheet that the package of its importer
// disables by the name of the import. Other packages may still import it.
func (b *builder) emptyDisabledImports(build api.PluginBuild) {
	type ownQuestion struct{}
	build.OnResolve(api.OnResolveOptions{Filter: "^[^./]"}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		if args.PluginData == (ownQuestion{}) || args.ResolveDir == "" || !b.browserFieldAbove(args.ResolveDir).disables(args.Path) {
			return api.OnResolveResult{}, nil
		}
		found := build.Resolve(args.Path, api.ResolveOptions{
			Importer: args.Importer, Namespace: args.Namespace, ResolveDir: args.ResolveDir, Kind: args.Kind, PluginData: ownQuestion{},
		})
		if found.Namespace != "file" || !isCSS(b.loaderFor(found.Path)) {
			return api.OnResolveResult{}, nil
		}
		name, err := filepath.Rel(b.workingDir, found.Path)
		if err != nil {
			name = found.Path
		}
		return api.OnResolveResult{Path: filepath.ToSlash(name), Namespace: disabledNamespace}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "^", Namespace: disabledNamespace}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		return api.OnLoadResult{Contents: new(""), Loader: api.LoaderEmpty}, nil
	})
}

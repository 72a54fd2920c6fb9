package esbuildplugin

import (
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/prefixer"
)

// input is a stylesheet on its way into esbuild.
type input struct {
	src []byte
	// name and namespace are what esbuild calls it.
	name, namespace string
	// path is where it is on disk, or would be. Its config is found from there.
	path string
}

// moduleInput describes what another plugin has loaded.
func (b *builder) moduleInput(args api.OnLoadArgs, loaded api.OnLoadResult) input {
	in := input{src: []byte(*loaded.Contents), name: args.Path, namespace: args.Namespace, path: args.Path}
	if in.namespace != "file" && (loaded.ResolveDir != "" || !filepath.IsAbs(in.path)) {
		in.path = b.virtualPath(loaded.ResolveDir)
	}
	return in
}

func (b *builder) stdinInput(stdin *api.StdinOptions) input {
	in := input{src: []byte(stdin.Contents), name: stdin.Sourcefile, path: b.virtualPath(stdin.ResolveDir)}
	switch {
	case stdin.Sourcefile == "":
		in.name = "<stdin>"
	case stdin.ResolveDir != "":
		in.path = within(within(b.workingDir, stdin.ResolveDir), stdin.Sourcefile)
		in.name, in.namespace = in.path, "file"
	}
	return in
}

func (b *builder) virtualPath(resolveDir string) string {
	return filepath.Join(within(b.workingDir, resolveDir), "virtual.css")
}

func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// file names the input in its source map as esbuild would have named it.
func (in input) file() prefixer.File {
	file := prefixer.File{Path: in.path, OutPath: in.path}
	switch in.namespace {
	case "file":
	case "":
		file.SourceURL = in.name
	default:
		file.SourceURL = in.namespace + ":" + in.name
	}
	return file
}

// isCSS reports whether esbuild parses path as CSS when given that loader.
func (b *builder) isCSS(loader api.Loader, path string) bool {
	if loader == api.LoaderDefault {
		loader = b.loaderFor(path)
	}
	return loader == api.LoaderCSS || loader == api.LoaderLocalCSS || loader == api.LoaderGlobalCSS
}

// loaderFor follows esbuild, where the longest extension with a loader wins.
// Of its built-in loaders, it knows those for CSS.
func (b *builder) loaderFor(path string) api.Loader {
	name := path[strings.LastIndexAny(path, `/\`)+1:]
	if !strings.Contains(name, ".") {
		return b.options.Loader[""]
	}
	for i := range len(name) {
		if name[i] != '.' {
			continue
		}
		if loader, ok := b.options.Loader[name[i:]]; ok {
			return loader
		}
		switch name[i:] {
		case ".module.css":
			return api.LoaderLocalCSS
		case ".css":
			return api.LoaderCSS
		}
	}
	return api.LoaderNone
}

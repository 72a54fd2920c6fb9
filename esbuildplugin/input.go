package esbuildplugin

import (
	"encoding/base64"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/prefixer"
)

// input is a stylesheet on its way into esbuild.
type input struct {
	src    []byte
	loader api.Loader
	// name and namespace are what esbuild calls it.
	name, namespace string
	// path is where it is on disk, or would be. Its config is found from there.
	path string
}

// read returns the stylesheet that esbuild would load by itself, if it is one.
// What cannot be read is left to esbuild, which reports it.
func (b *builder) read(args api.OnLoadArgs) (in input, ok bool) {
	in = input{loader: api.LoaderCSS, name: args.Path, namespace: args.Namespace, path: virtualPath(b.workingDir)}
	switch {
	case len(args.With) > 0: // An attribute such as type: "text" asks for the file as it is.
	case args.Namespace == "dataurl":
		in.src, ok = decodeDataURL(args.Path)
	case args.Namespace == "file":
		in.loader, in.path = b.loaderFor(args.Path), args.Path
		if isCSS(in.loader) && !b.isDisabled(in.path) {
			in.src, ok = readFile(in.path)
		}
	}
	return in, ok
}

func readFile(path string) (src []byte, ok bool) {
	if src, err := os.ReadFile(path); err == nil {
		return src, true
	}
	// esbuild can also read inside the zip archives of Yarn Plug'n'Play.
	copied := api.Build(api.BuildOptions{EntryPoints: []string{path}, Loader: map[string]api.Loader{
		filepath.Ext(path): api.LoaderCopy, ".module.css": api.LoaderCopy,
	}, Outdir: "unwritten"})
	if len(copied.OutputFiles) == 0 {
		return nil, false
	}
	return copied.OutputFiles[0].Contents, true
}

func decodeDataURL(address string) (src []byte, ok bool) {
	switch header, data, _ := strings.Cut(address, ","); strings.Replace(header, ";charset=utf-8", "", 1) {
	case "data:text/css":
		text, err := url.PathUnescape(data)
		return []byte(text), err == nil
	case "data:text/css;base64":
		src, err := base64.StdEncoding.DecodeString(data)
		return src, err == nil
	}
	return nil, false
}

// moduleInput returns what another plugin has loaded, if that is a stylesheet.
func (b *builder) moduleInput(args api.OnLoadArgs, loaded api.OnLoadResult) (in input, ok bool) {
	in = input{loader: loaded.Loader, name: args.Path, namespace: args.Namespace, path: args.Path}
	if in.loader == api.LoaderDefault {
		in.loader = b.loaderFor(args.Path)
	}
	if !isCSS(in.loader) {
		return in, false
	}
	if in.namespace != "file" && (loaded.ResolveDir != "" || !filepath.IsAbs(in.path)) {
		in.path = virtualPath(within(b.workingDir, loaded.ResolveDir))
	}
	in.src = []byte(*loaded.Contents)
	return in, true
}

// virtualPath stands in for the path of a stylesheet in dir that is no file.
func virtualPath(dir string) string { return filepath.Join(dir, "virtual.css") }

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

func isCSS(loader api.Loader) bool {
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

package esbuildplugin

import (
	"bytes"
	"encoding/base64"
	"errors"
	"os"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const stdinName = "<stdin>"

func (b *builder) stdinInput() input {
	stdin := b.options.Stdin
	dir := within(b.workingDir, stdin.ResolveDir)
	in := input{src: []byte(stdin.Contents), loader: stdin.Loader, name: stdin.Sourcefile, path: virtualPath(dir)}
	if in.loader == api.LoaderDefault {
		in.loader = b.loaderFor(stdin.Sourcefile)
	}
	switch {
	case stdin.Sourcefile == "":
		in.name = stdinName
	case stdin.ResolveDir != "":
		in.path = within(dir, stdin.Sourcefile)
		in.name, in.namespace = in.path, "file"
	}
	return in
}

// prefixStdin rewrites the build's Stdin, for which esbuild calls no plugin.
func (b *builder) prefixStdin(build api.PluginBuild) {
	in := b.stdinInput()
	if !isCSS(in.loader) {
		return
	}
	prefix := func() api.OnLoadResult {
		result := api.OnLoadResult{Contents: new(string(in.src))}
		b.prefix(in, &result)
		return result
	}
	prefixed := *b.options.Stdin // the original is the caller's
	prefixed.Contents = *prefix().Contents
	b.options.Stdin = &prefixed

	b.afterStart = func() api.OnStartResult {
		result := prefix()
		if *result.Contents != prefixed.Contents && len(result.Errors) == 0 {
			report := reporter{builder: b, in: in, result: &result}
			report.warn(notPrefixed, "The targets have changed, and esbuild reads "+in.name+" only once; restart the build", nil, nil)
		}
		return api.OnStartResult{Errors: result.Errors, Warnings: result.Warnings}
	}
	if in.name == stdinName && b.options.Sourcemap != api.SourceMapNone {
		b.restoreStdinName(build)
	}
}

// restoreStdinName mends the maps of the build once it ends. esbuild takes each
// source of the map that we hand it for a URL, and escapes "<stdin>".
func (b *builder) restoreStdinName(build api.PluginBuild) {
	// A file can be written again, but what esbuild has printed is gone.
	prints := b.options.Write && b.options.Outfile == "" && b.options.Outdir == ""
	b.options.Write = b.options.Write && !prints
	build.OnEnd(func(result *api.BuildResult) (_ api.OnEndResult, err error) {
		for i := range result.OutputFiles {
			file := &result.OutputFiles[i]
			before := file.Contents
			if strings.HasSuffix(file.Path, ".map") {
				file.Contents = withStdinName(before)
			} else {
				file.Contents = withStdinNameInline(before)
			}
			if prints {
				_, err = os.Stdout.Write(file.Contents)
			} else if b.options.Write && !bytes.Equal(file.Contents, before) {
				err = errors.Join(err, os.WriteFile(file.Path, file.Contents, 0o666)) // as esbuild writes it
			}
		}
		return api.OnEndResult{}, err
	})
}

// withStdinName replaces the first match, since sources come before their text.
func withStdinName(sourceMap []byte) []byte {
	return bytes.Replace(sourceMap, []byte(`"%3Cstdin%3E"`), []byte(`"`+stdinName+`"`), 1)
}

func withStdinNameInline(css []byte) []byte {
	_, url := cutMapComment(css)
	_, encoded, _ := bytes.Cut(url, []byte(";base64,"))
	sourceMap, err := base64.StdEncoding.AppendDecode(nil, encoded)
	if err != nil || len(encoded) == 0 {
		return css
	}
	return bytes.Replace(css, encoded, base64.StdEncoding.AppendEncode(nil, withStdinName(sourceMap)), 1)
}

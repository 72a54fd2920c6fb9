package esbuildplugin

import (
	"bytes"
	"net/url"
	"path/filepath"
	"slices"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// builder is the plugin within one esbuild context.
type builder struct {
	options    *api.BuildOptions
	workingDir string
	opts       prefixer.Options

	// Replaced as each build starts, so that it sees the configs as they are.
	// esbuild loads nothing until then.
	newPrefixer func() (*prefixer.Prefixer, error)
	reported    *sync.Map // the set of messages that are about no one stylesheet
}

func newBuilder(build api.PluginBuild, opts prefixer.Options) *builder {
	b := &builder{options: build.InitialOptions, workingDir: build.InitialOptions.AbsWorkingDir}
	if b.workingDir == "" {
		// Should this fail, paths stay relative to the same folder.
		b.workingDir, _ = filepath.Abs(".")
	}
	b.opts = anchored(opts, b.workingDir)
	build.OnStart(func() (api.OnStartResult, error) {
		b.start()
		return api.OnStartResult{}, nil
	})
	return b
}

// anchored returns opts with its paths taken from dir.
func anchored(opts prefixer.Options, dir string) prefixer.Options {
	if opts.Config != "" {
		opts.Config = within(dir, opts.Config)
	}
	if opts.Stats != "" {
		opts.Stats = within(dir, opts.Stats)
	}
	return opts
}

func (b *builder) start() {
	opts := b.opts
	opts.Syntax, opts.Map = prefixer.SyntaxCSS, prefixer.MapNone
	if b.options.Sourcemap != api.SourceMapNone {
		// esbuild composes an inline map into that of the bundle.
		opts.Map = prefixer.MapInline
	}
	b.newPrefixer = sync.OnceValues(func() (*prefixer.Prefixer, error) { return prefixer.New(opts) })
	b.reported = new(sync.Map)
}

// prefix adds to result the messages about in, the files that decide its
// targets and, if prefixing changes it, its new contents.
func (b *builder) prefix(in input, result *api.OnLoadResult) {
	// esbuild would count a BOM as a column when it reads our map.
	in.src = bytes.TrimPrefix(in.src, []byte("\uFEFF"))
	// A wrapped plugin may hand the same slices to many loads.
	result.Warnings, result.Errors = slices.Clip(result.Warnings), slices.Clip(result.Errors)
	report := reporter{builder: b, in: in, result: result}

	p, err := b.newPrefixer()
	if err != nil {
		report.failure(err)
		return
	}
	targets, _ := p.Targets(in.path) // Process gives the same error.
	result.WatchFiles = slices.Concat(result.WatchFiles, targets.Files)
	res, err := p.Process(in.src, in.file())
	if err != nil {
		report.failure(err)
		return
	}
	before, mapURL := cutMapComment(in.src)
	after, _ := cutMapComment(res.CSS)
	changed := !bytes.Equal(before, after)
	for _, w := range res.Warnings {
		// The map of an unchanged file is esbuild's to read and to judge.
		if changed || w.Code != string(diag.SourceMap) {
			report.advise(w)
		}
	}
	if !changed {
		return
	}
	result.Contents = new(string(res.CSS))
	// esbuild no longer sees the incoming map, so it would not watch it.
	if b.options.Sourcemap != api.SourceMapNone {
		if u, err := url.Parse(string(mapURL)); err == nil && u.Host == "" && u.Path != "" {
			result.WatchFiles = append(result.WatchFiles, within(filepath.Dir(in.path), filepath.FromSlash(u.Path)))
		}
	}
}

// cutMapComment cuts white space and a sourceMappingURL comment from the end of
// css, and returns the URL in that comment.
func cutMapComment(css []byte) (rest, mapURL []byte) {
	const space = " \t\r\n\f"
	css = bytes.TrimRight(css, space)
	if open, ok := bytes.CutSuffix(css, []byte("*/")); ok {
		start := max(bytes.LastIndexByte(open, '*')-1, 0)
		if mapURL, ok := bytes.CutPrefix(open[start:], []byte("/*# sourceMappingURL=")); ok {
			return bytes.TrimRight(css[:start], space), bytes.Trim(mapURL, space)
		}
	}
	return css, nil
}

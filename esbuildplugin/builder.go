package esbuildplugin

import (
	"path/filepath"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/prefixer"
)

// builder is the plugin within one esbuild context.
type builder struct {
	// Fixed once the plugin is set up.
	options    *api.BuildOptions
	workingDir string
	opts       prefixer.Options
	lowers     bool                     // whether we chose what CSS esbuild lowers
	afterStart func() api.OnStartResult // gives the messages about Stdin

	addedURLs sync.Map       // for each module, the set of URLs that only our copies have
	lacked    memo[[]string] // CSS features, by engines

	// Replaced as each build starts, so that it sees the configs as they are.
	// esbuild loads nothing until then.
	newPrefixer   func() (*prefixer.Prefixer, error)
	reported      *sync.Map // the set of messages that are about no one stylesheet
	browserFields *memo[browserField]
	transformed   *memo[string]
}

func newBuilder(build api.PluginBuild, opts prefixer.Options) *builder {
	b := &builder{options: build.InitialOptions, workingDir: build.InitialOptions.AbsWorkingDir}
	if b.workingDir == "" {
		// Should this fail, paths stay relative to the same folder.
		b.workingDir, _ = filepath.Abs(".")
	}
	b.opts = anchored(opts, b.workingDir)
	b.start()
	build.OnStart(func() (api.OnStartResult, error) {
		b.start()
		if b.afterStart == nil {
			return api.OnStartResult{}, nil
		}
		return b.afterStart(), nil
	})
	b.leaveAddedURLs(build)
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
		opts.Map = prefixer.MapExternal
	}
	b.newPrefixer = sync.OnceValues(func() (*prefixer.Prefixer, error) { return prefixer.New(opts) })
	b.reported, b.browserFields, b.transformed = new(sync.Map), new(memo[browserField]), new(memo[string])
}

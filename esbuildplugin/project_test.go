package esbuildplugin_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

const (
	unselectable = "a {\n  user-select: none;\n  top: 0;\n}\n"
	// outdated gets one warning and one prefix.
	outdated = "b { display: box; user-select: none }\n"
)

// project is a folder that holds a build's inputs, and the options to build it.
type project struct {
	t *testing.T
	api.BuildOptions
}

// newProject targets Safari 14 unless files has a .browserslistrc of its own.
func newProject(t *testing.T, entry string, files map[string]string) *project {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	require.NoError(t, err)
	p := &project{t, api.BuildOptions{
		AbsWorkingDir: dir,
		Bundle:        true,
		Outdir:        "dist",
		Plugins:       []api.Plugin{esbuildplugin.New(prefixer.Options{})},
	}}
	if entry != "" {
		p.EntryPoints = []string{entry}
	}
	p.write(".browserslistrc", "safari 14")
	for name, text := range files {
		p.write(name, text)
	}
	return p
}

func (p *project) lower() {
	p.Plugins = []api.Plugin{esbuildplugin.PrefixAndLower(prefixer.Options{})}
}

func (p *project) path(name string) string { return filepath.Join(p.AbsWorkingDir, name) }

// write saves by rename, so that a watcher never sees half a file.
func (p *project) write(name, text string) {
	p.t.Helper()
	require.NoError(p.t, os.MkdirAll(filepath.Dir(p.path(name)), 0o700))
	require.NoError(p.t, os.WriteFile(p.path(name+"~"), []byte(text), 0o600))
	require.NoError(p.t, os.Rename(p.path(name+"~"), p.path(name)))
}

func (p *project) build() api.BuildResult {
	p.t.Helper()
	result := api.Build(p.BuildOptions)
	require.Empty(p.t, result.Errors)
	return result
}

func (p *project) css() string {
	p.t.Helper()
	return output(p.build(), ".css")
}

func (p *project) context() api.BuildContext {
	p.t.Helper()
	ctx, err := api.Context(p.BuildOptions)
	require.Nil(p.t, err)
	p.t.Cleanup(ctx.Dispose)
	return ctx
}

func output(result api.BuildResult, suffix string) string {
	for _, file := range result.OutputFiles {
		if strings.HasSuffix(file.Path, suffix) {
			return string(file.Contents)
		}
	}
	return ""
}

// origin returns the place that the bundle's map gives for the first text in it.
func origin(t *testing.T, result api.BuildResult, text string) string {
	t.Helper()
	before, _, found := strings.Cut(output(result, ".css"), text)
	require.True(t, found, text)
	reader, err := sourcemap.Parse("", []byte(output(result, ".css.map")))
	require.NoError(t, err)
	source, _, line, column, ok := reader.Source(strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n")-1)
	require.True(t, ok, text)
	return fmt.Sprintf("%s:%d:%d", source, line, column)
}

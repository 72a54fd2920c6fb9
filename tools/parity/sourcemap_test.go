//go:build parity

package parity

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

type mapRequest struct {
	Path     string   `json:"path"`
	PrefixTo string   `json:"prefixTo,omitempty"`
	Browsers []string `json:"browsers,omitempty"`
	Time     bool     `json:"time"`
}

type mapReply struct {
	// Origins has "property source:line" for each declaration.
	Origins     []string
	Nanoseconds time.Duration
}

// startMapReader runs sourcemap.js, and returns the function that asks it.
func startMapReader(t testing.TB) func(mapRequest) mapReply {
	require.NoError(t, npm.PinEnvironment())
	worker, err := node.Start[mapRequest, mapReply]("parity/sourcemap.js")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, worker.Close()) })
	return func(request mapRequest) mapReply {
		reply, err := worker.Ask(request)
		require.NoError(t, err)
		return reply
	}
}

// bootstrapEntry defines three functions that Bootstrap 5 uses and Sass 2 lacks.
const bootstrapEntry = `@use "sass:color"; @use "sass:math";
@function red($c) { @return math.round(color.channel($c, "red", $space: rgb)); }
@function green($c) { @return math.round(color.channel($c, "green", $space: rgb)); }
@function blue($c) { @return math.round(color.channel($c, "blue", $space: rgb)); }
@import "bootstrap";
`

// compileBootstrap runs Sass, and returns the path of its output.
func compileBootstrap(t testing.TB, flags ...string) string {
	path := filepath.Join(t.TempDir(), "bootstrap.css")
	args := []string{npm.Path("sass/sass.js"), "--quiet", "--stdin", "--load-path", npm.Path("bootstrap5/scss"), path}
	sass := exec.Command("node", append(args, flags...)...)
	sass.Stdin = strings.NewReader(bootstrapEntry)
	messages, err := sass.CombinedOutput()
	require.NoError(t, err, "%s", messages)
	return path
}

// requireOriginsKept checks that before is a subsequence of after, and that the
// added declarations point at lines that others came from.
func requireOriginsKept(t *testing.T, before, after []string) {
	t.Helper()
	require.Greater(t, len(before), 5000)
	require.Greater(t, len(after), len(before))
	places := map[string]bool{}
	rest := after
	for _, origin := range before {
		_, place, _ := strings.Cut(origin, " ")
		require.NotContains(t, place, "null")
		places[place] = true
		i := slices.Index(rest, origin)
		require.GreaterOrEqual(t, i, 0, "lost %s", origin)
		rest = rest[i+1:]
	}
	for _, origin := range after {
		_, place, _ := strings.Cut(origin, " ")
		require.True(t, places[place], "added %s", origin)
	}
	t.Logf("%d declarations keep their origin, and %d are added", len(before), len(after)-len(before))
}

func TestBootstrapThroughSassMap(t *testing.T) {
	ask := startMapReader(t)
	options := prefixer.Options{Browsers: []string{">= 0%"}, NoRemove: true, NoGuards: true}
	p, err := prefixer.New(options)
	require.NoError(t, err)
	for _, style := range []string{"expanded", "compressed"} {
		t.Run(style, func(t *testing.T) {
			// Sass counts the BOM of compressed output as a column, which no reader
			// does. So the origins to keep are read from output with no BOM.
			before := ask(mapRequest{Path: compileBootstrap(t, "--style", style, "--no-charset")}).Origins
			file := prefixer.File{Path: compileBootstrap(t, "--style", style)}
			file.OutPath = filepath.Join(t.TempDir(), "out.css")
			res := processFile(t, p, file)
			require.Empty(t, res.Warnings)
			require.NoError(t, os.WriteFile(file.OutPath, res.CSS, 0o600))
			require.NoError(t, os.WriteFile(file.OutPath+".map", res.Map, 0o600))

			after := ask(mapRequest{Path: file.OutPath}).Origins
			requireOriginsKept(t, before, after)
			if style == "expanded" {
				require.Equal(t, ask(mapRequest{Path: file.Path, PrefixTo: file.OutPath, Browsers: options.Browsers}).Origins, after)
			}
			again := processFile(t, p, prefixer.File{Path: file.OutPath, OutPath: file.OutPath})
			require.True(t, bytes.Equal(res.CSS, again.CSS) && bytes.Equal(res.Map, again.Map), "a second run changes something")
		})
	}
}

func processFile(t testing.TB, p *prefixer.Prefixer, file prefixer.File) prefixer.Result {
	src, err := os.ReadFile(file.Path)
	require.NoError(t, err)
	res, err := p.Process(src, file)
	require.NoError(t, err)
	return res
}

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}

// BenchmarkMaps compares warm runs on Bootstrap's bootstrap.css with a map out,
// without and with the map that Bootstrap ships. It reports medians.
func BenchmarkMaps(b *testing.B) {
	ask := startMapReader(b)
	shipped := npm.Path("bootstrap5/dist/css/bootstrap.css")
	src, err := os.ReadFile(shipped)
	require.NoError(b, err)
	plain := filepath.Join(b.TempDir(), "bootstrap.css")
	require.NoError(b, os.WriteFile(plain, src[:bytes.LastIndex(src, []byte("/*#"))], 0o600))
	options := prefixer.Options{Browsers: []string{"defaults"}, NoRemove: true, Map: prefixer.MapExternal}
	p, err := prefixer.New(options)
	require.NoError(b, err)

	for _, input := range []struct{ name, path string }{{"new", plain}, {"composed", shipped}} {
		b.Run(input.name, func(b *testing.B) {
			file := prefixer.File{Path: input.path, OutPath: input.path}
			var ours, theirs []time.Duration
			for range 21 {
				theirs = append(theirs, ask(mapRequest{file.Path, file.OutPath, options.Browsers, true}).Nanoseconds)
			}
			for b.Loop() {
				start := time.Now()
				processFile(b, p, file)
				ours = append(ours, time.Since(start))
			}
			b.ReportMetric(median(ours)/1e6, "ms")
			b.ReportMetric(median(theirs)/1e6, "autoprefixer-ms")
			b.ReportMetric(median(theirs)/median(ours), "times-faster")
		})
	}
}

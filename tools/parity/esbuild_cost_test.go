//go:build parity && unix

package parity

import (
	"os"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkPlugin takes turns at a build, the same build with the plugin, and
// Process with maps off. It reports medians of CPU time on one core, since the
// difference of two builds is smaller than the noise of a wall clock.
func BenchmarkPlugin(b *testing.B) {
	options := prefixer.Options{Browsers: []string{"defaults"}, Map: prefixer.MapNone}
	p, err := prefixer.New(options)
	require.NoError(b, err)
	timed := func(run func()) time.Duration {
		runtime.GC() // so that none pays for the garbage of the one before
		start := cpuTime(b)
		run()
		return cpuTime(b) - start
	}
	for _, sheet := range bootstraps(b) {
		src, err := os.ReadFile(sheet.Path)
		require.NoError(b, err)
		for maps, name := range []string{api.SourceMapNone: "maps-off", api.SourceMapInline: "maps-on"} {
			b.Run(sheet.Name+"/"+name, func(b *testing.B) {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
				build := api.BuildOptions{Outdir: "dist", Sourcemap: api.SourceMap(maps)}
				var without, added, process []time.Duration
				for b.Loop() {
					plain := timed(func() { bundle(b, build, sheet.Path) })
					without = append(without, plain)
					added = append(added, timed(func() { bundle(b, build, sheet.Path, esbuildplugin.New(options)) })-plain)
					process = append(process, timed(func() { _, err = p.Process(src, prefixer.File{Path: sheet.Path}) }))
					require.NoError(b, err)
				}
				b.ReportMetric(median(without)/1e6, "esbuild-ms")
				b.ReportMetric(median(added)/1e6, "added-ms")
				b.ReportMetric(median(process)/1e6, "process-ms")
				b.ReportMetric(median(added)/median(process), "added/process")
			})
		}
	}
}

package browserslist_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// BenchmarkFirstResolve reports the median time of the first Resolve of
// "defaults" in a fresh process, over that of running an empty Go program.
func BenchmarkFirstResolve(b *testing.B) {
	dir := b.TempDir()
	out, err := exec.Command("go", "build", "-o", dir, "./testdata/empty", "./testdata/firstresolve").CombinedOutput()
	require.NoError(b, err, "%s", out)
	var empty, first []float64
	for b.Loop() {
		start := time.Now()
		require.NoError(b, exec.Command(filepath.Join(dir, "empty")).Run())
		empty = append(empty, float64(time.Since(start)))

		out, err := exec.Command(filepath.Join(dir, "firstresolve")).Output()
		require.NoError(b, err)
		nanoseconds, err := strconv.ParseFloat(string(out), 64)
		require.NoError(b, err)
		first = append(first, nanoseconds)
	}
	slices.Sort(empty)
	slices.Sort(first)
	b.ReportMetric(first[len(first)/2], "ns/op")
	b.ReportMetric(first[len(first)/2]/empty[len(empty)/2], "x-empty-program")
}

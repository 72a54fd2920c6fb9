// Package growth checks in a benchmark that time is linear in the size of the input.
package growth

import (
	"math"
	"runtime"
	"runtime/debug"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

// most is how many times as long ten times the input may take. Quadratic time
// would be 100.
const most = 15

// Check times an input and a tenth of it, reports their ratio as "growth", and
// fails if that is above 15.
func Check(b *testing.B, p *prefixer.Prefixer, tenth, whole []byte) {
	b.Helper()
	timeOf := func(src []byte, runs int) float64 {
		var total time.Duration
		for range runs {
			// Both sizes start with an empty pool and no spare pages. A small input
			// would otherwise find its memory ready, and a large one would not.
			runtime.GC()
			debug.FreeOSMemory()
			start := time.Now()
			_, err := p.Process(src, prefixer.File{})
			total += time.Since(start)
			require.NoError(b, err)
		}
		return total.Seconds() * 1000 / float64(runs)
	}
	// The sizes take turns of equal work, and the best turn counts, since a busy
	// machine only ever slows one down.
	small, large := math.Inf(1), math.Inf(1)
	turn := func() { small, large = min(small, timeOf(tenth, 10)), min(large, timeOf(whole, 1)) }
	for b.Loop() {
		turn()
	}
	// A near miss gets more turns. Noise does not explain more than twice the limit.
	for i := 0; i < 10 && large > most*small && (i == 0 || large < 2*most*small); i++ {
		turn()
	}
	growth := large / small
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(large, "ms")
	b.ReportMetric(growth, "growth")
	if growth > most {
		b.Errorf("ten times the input takes %.1f times as long, which is more than %d", growth, most)
	}
}

package browserdata

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEveryVersionIsFoundByItsName(t *testing.T) {
	for v := range Version(NumVersions) {
		found, ok := LookupVersion(v.Browser(), v.Text())
		require.True(t, ok)
		require.Equal(t, v, found)
	}
	_, ok := LookupVersion("lynx", "2")
	assert.False(t, ok)
}

func TestSupportAndPrefix(t *testing.T) {
	grid, _ := LookupFeature("css-grid")
	oldEdge, _ := LookupVersion("edge", "15")
	newEdge, _ := LookupVersion("edge", "79")
	runs := slices.Collect(grid.Runs())
	run := runs[slices.IndexFunc(runs, func(r Run) bool { return oldEdge < r.End })]
	assert.Equal(t, Partial|Prefixed|Note(2), run.Support)
	assert.Equal(t, []string{"-ms-", "-webkit-"}, []string{oldEdge.Prefix(), newEdge.Prefix()})
}

func TestRunsCoverEveryVersionWithinOneBrowserAndPrefix(t *testing.T) {
	for id := range FeatureIDs() {
		feature, _ := LookupFeature(id)
		var next Version
		for run := range feature.Runs() {
			last := run.End - 1
			require.True(t, run.First == next && run.First.Browser() == last.Browser() && run.First.Prefix() == last.Prefix(), id)
			next = run.End
		}
		require.EqualValues(t, NumVersions, next, id)
	}
}

func TestWalkingAFeatureAllocatesNothing(t *testing.T) {
	var all Support
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		feature, _ := LookupFeature("flexbox")
		for run := range feature.Runs() {
			all |= run.Support
		}
	}))
	assert.NotZero(t, all&Prefixed)
}

func TestRegionsAddUpToAboutEveryone(t *testing.T) {
	for _, code := range []string{"US", "JP", "alt-eu"} {
		shares, _ := RegionUsage(code)
		total := 0.0
		for share := range shares {
			total += share.Percent
		}
		assert.InDelta(t, 95, total, 10, code)
	}
}

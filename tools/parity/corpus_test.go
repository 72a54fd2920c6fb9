//go:build parity

package parity

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

func TestCorpusMatchesAutoprefixer(t *testing.T) {
	reference := startAutoprefixer(t)
	sheets, err := npm.Corpus()
	require.NoError(t, err)
	for _, target := range []struct {
		name, query string
		grid        prefixer.Grid
		old         bool
	}{
		{name: "defaults", query: "defaults"},
		{name: "baseline", query: "baseline widely available"},
		{name: "last-4", query: "last 4 versions", old: true},
		{name: "all", query: ">= 0%", old: true},
		{name: "all-grid", query: ">= 0%", grid: prefixer.GridAutoplace, old: true},
	} {
		options := prefixer.Options{Browsers: []string{target.query}, Grid: target.grid, Map: prefixer.MapNone}
		var library goprefix
		for _, sheet := range sheets {
			t.Run(target.name+"/"+sheet.Name, func(t *testing.T) {
				s := sample{string(sheet.CSS), options}
				theirs, ours := reference.run(t, s), library.run(s)
				require.True(t, ours.succeeded(), "goprefix %.2000s", ours)
				if sheet.Name == "daisyui" && target.old && (theirs.crash != "" || addsGarbage(s.css, theirs.css)) {
					require.False(t, addsGarbage(s.css, ours.css), "goprefix writes NaN, undefined or an empty argument")
					require.Greater(t, strings.Count(ours.css, "-webkit-"), strings.Count(s.css, "-webkit-"))
					return
				}
				require.True(t, theirs.succeeded(), "Autoprefixer %.2000s", theirs)
				if theirs.css != ours.css {
					t.Error(excerptOfDiff("Autoprefixer", "goprefix", theirs.css, ours.css))
				}
			})
		}
	}
}

func TestCorpusIsUnchangedBySecondRun(t *testing.T) {
	require.NoError(t, npm.PinEnvironment())
	sheets, err := npm.Corpus()
	require.NoError(t, err)
	options := prefixer.Options{Browsers: []string{"defaults"}, Map: prefixer.MapNone}
	var library goprefix
	for _, sheet := range sheets {
		t.Run(sheet.Name, func(t *testing.T) {
			first := library.run(sample{string(sheet.CSS), options})
			require.True(t, first.succeeded(), "goprefix %.2000s", first)
			if second := library.run(sample{first.css, options}); second.css != first.css {
				t.Error(excerptOfDiff("first run", "second run", first.css, second.css))
			}
		})
	}
}

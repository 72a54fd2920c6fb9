//go:build parity

package parity

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

var guardedFlag = flag.String("guarded", "defaults", "the query under which to list what the guards change in the corpus")

// statements counts the declarations and heads of a stylesheet, each by its text.
func statements(t *testing.T, src []byte) (counts map[string]int, total int) {
	sheet, err := css.Parse(src)
	require.Nil(t, err)
	counts = map[string]int{}
	for n := range sheet.Root().Descendants() {
		if n.Kind() != css.Comment {
			counts[n.Name()+" "+css.TrimSpace(n.Value())]++
			total++
		}
	}
	return counts, total
}

// Each needless difference from Autoprefixer costs a user a line of diff.
func TestGuardsAreNarrow(t *testing.T) {
	require.NoError(t, npm.PinEnvironment())
	sheets, err := npm.Corpus()
	require.NoError(t, err)
	run := func(opts prefixer.Options, src []byte) prefixer.Result {
		opts.Browsers, opts.Map = []string{*guardedFlag}, prefixer.MapNone
		p, err := prefixer.New(opts)
		require.NoError(t, err)
		res, err := p.Process(src, prefixer.File{})
		require.NoError(t, err)
		return res
	}
	changed, all := 0, 0
	for _, sheet := range sheets {
		guarded := run(prefixer.Options{LogEdits: true}, sheet.CSS)
		assert.Equal(t, string(guarded.CSS), string(run(prefixer.Options{}, guarded.CSS).CSS), "%s: a second run", sheet.Name)
		for _, e := range guarded.Edits {
			if e.Guard != "" {
				t.Logf("%s:%d %s: %s %s %.90s", sheet.Name, e.Line, e.Guard, e.Action, e.Name, e.Value)
			}
		}
		with, _ := statements(t, guarded.CSS)
		without, total := statements(t, run(prefixer.Options{NoGuards: true}, sheet.CSS).CSS)
		all += total
		for text, count := range with {
			without[text] -= count
		}
		for _, difference := range without {
			changed += max(difference, -difference)
		}
	}
	t.Logf("the guards change %d of %d statements", changed, all)
	assert.Less(t, float64(changed), 0.002*float64(all))
}

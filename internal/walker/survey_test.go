package walker_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/internal/testkit/fixture"
	"github.com/goprefix/goprefix/internal/walker"
)

// outcome is all that comes of a rewrite.
type outcome struct {
	css      string
	marks    [][2]int
	messages []diag.Message
	err      *diag.Message
}

func rewrite(sheet *css.Sheet, p *plan.Plan, opts *walker.Options) (o outcome) {
	defer sheet.Release()
	if o.messages, o.err = walker.Rewrite(sheet, p, opts); o.err == nil {
		o.css = string(sheet.PrintMapped(func(generated, original int) { o.marks = append(o.marks, [2]int{generated, original}) }))
	}
	return o
}

// If this fails after a change to the survey, the table "watched" lacks a row.
func TestFastAndFullParseGiveTheSameRewrite(t *testing.T) {
	fixtures, err := fixture.Load("../../testdata")
	require.NoError(t, err)
	var sources []string
	for _, c := range fixtures {
		sources = append(sources, string(c.Input))
	}
	for _, kind := range cssgen.Kinds() {
		for i := range 250 {
			sources = append(sources, cssgen.Generate(kind, 1, i).CSS)
		}
	}
	for i, query := range []string{"defaults", "defaults", "none", "chrome 130", "last 4 versions", ">= 0%"} {
		cache, err := targets.NewCache(targets.Options{Queries: []string{query}, Plan: plan.Key{Extra: i%2 == 1}})
		require.NoError(t, err)
		compiled, err := cache.At("")
		require.NoError(t, err)
		p, opts := compiled.Plan, &walker.Options{LogEdits: true}
		for _, src := range sources {
			full, wantErr := css.Parse([]byte(src))
			fast, err := walker.Parse([]byte(src), css.CSS, p, opts, nil)
			require.Equal(t, wantErr, err, src)
			if err == nil {
				require.Equal(t, rewrite(full, p, opts), rewrite(fast, p, opts), "%s for %s", src, query)
			}
		}
	}
}

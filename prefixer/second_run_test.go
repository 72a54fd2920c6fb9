package prefixer_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/prefixer"
)

var (
	sheetsFlag = flag.Int("sheets", 1500, "how many generated stylesheets to prefix twice")
	seedFlag   = flag.Uint64("seed", 1, "the seed of those stylesheets")
)

// Each sheet is tried with and without extras, grids and guards. "make second-run"
// tries 100,000.
func TestSecondRunChangesNothing(t *testing.T) {
	const mostShown = 12
	kinds, shown := []cssgen.Kind{cssgen.Mixed, cssgen.Grid, cssgen.Upgrade}, 0
	for _, kind := range kinds {
		var run runner
		for index := 0; index*len(kinds) < *sheetsFlag && shown < mostShown; index++ {
			c := cssgen.Generate(kind, *seedFlag, index)
			if c.Earlier != nil {
				c.CSS = run.once(t, *c.Earlier, c.CSS)
			}
			for _, opts := range variantsOf(c.Options) {
				changes := func(src string) bool {
					first := run.once(t, opts, src)
					return run.once(t, opts, first) != first
				}
				if changes(c.CSS) {
					src := shrink(c.CSS, changes)
					first := run.once(t, opts, src)
					t.Errorf("%s %d, %+v\n input %q\n first %q\nsecond %q", kind, index, opts, src, first, run.once(t, opts, first))
					shown++
					break
				}
			}
		}
	}
}

func variantsOf(opts prefixer.Options) []prefixer.Options {
	extra, otherGrid, unguarded := opts, opts, opts
	extra.Extra, unguarded.NoGuards = true, true
	if otherGrid.Grid = prefixer.GridAutoplace; opts.Grid > prefixer.GridOff {
		otherGrid.Grid = prefixer.GridOff
	}
	return []prefixer.Options{opts, extra, otherGrid, unguarded}
}

// runner keeps the Prefixers of the latest options, which sheets in a row share.
type runner map[string]*prefixer.Prefixer

// once returns the output, or src itself if that is refused.
func (r *runner) once(t *testing.T, opts prefixer.Options, src string) string {
	key := fmt.Sprint(opts)
	if (*r)[key] == nil {
		if *r == nil || len(*r) > 20 {
			*r = runner{}
		}
		// Some generated targets select no browser, which is an error.
		p, err := prefixer.New(opts)
		if err != nil {
			opts.Browsers = []string{"none"}
			p = newPrefixer(t, opts)
		}
		(*r)[key] = p
	}
	res, err := (*r)[key].Process([]byte(src), prefixer.File{})
	if err != nil {
		return src
	}
	return string(res.CSS)
}

// shrink takes nodes out of a stylesheet for as long as it still fails.
func shrink(src string, fails func(string) bool) string {
	for before := ""; before != src; {
		before = src
		for i := 0; ; i++ {
			sheet, err := css.Parse([]byte(src))
			if err != nil || i >= sheet.Len() {
				break
			}
			start, end := sheet.At(i).Extent()
			if smaller := src[:start] + src[end:]; fails(smaller) {
				src = smaller
				i--
			}
		}
	}
	return src
}

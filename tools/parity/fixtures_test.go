//go:build parity

package parity

import (
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/fixture"
)

// Without guards, each fixture gives the output of Autoprefixer, unless it says
// that it differs.
func TestFixturesMatchAutoprefixer(t *testing.T) {
	reference := startAutoprefixer(t)
	fixtures, err := fixture.Load("../../testdata")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, f := range fixtures {
		if path.Ext(f.Name) != ".css" || f.Options.Extra || path.Dir(f.Name) == "guards" {
			continue
		}
		t.Run(f.Name, func(t *testing.T) {
			s := sample{string(f.Input), f.Options}
			theirs, ours := reference.run(t, s), new(goprefix).run(s)
			if f.Differs {
				assert.NotEmpty(t, disagreement(theirs, ours), `take "differs" out of the first line`)
				return
			}
			require.True(t, theirs.succeeded(), "Autoprefixer %s", theirs)
			assert.Equal(t, theirs.css, ours.css)
			assert.Equal(t, strings.Join(theirs.warnings, " "), strings.Join(ours.warnings, " "))
		})
	}
}

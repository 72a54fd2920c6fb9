//go:build parity

package parity

import (
	"os"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/fixture"
)

// The committed outputs are written by goprefix. This shows that they are also
// Autoprefixer's, and that a fixture which says that it differs does.
func TestFixturesMatchAutoprefixer(t *testing.T) {
	reference := startAutoprefixer(t)
	fixtures, err := fixture.Load("../../testdata")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, f := range fixtures {
		if path.Ext(f.Name) != ".css" || f.Options.Extra {
			continue
		}
		t.Run(f.Name, func(t *testing.T) {
			committed, err := os.ReadFile(f.OutputPath())
			require.NoError(t, err)
			s := sample{string(f.Input), f.Options}
			theirs, ours := reference.run(t, s), new(goprefix).run(s)
			ours.css = string(committed)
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

package prefixer_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/fixture"
	"github.com/goprefix/goprefix/internal/testkit/golden"
	"github.com/goprefix/goprefix/prefixer"
)

func TestFixtures(t *testing.T) {
	fixtures, err := fixture.Load("../testdata")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, f := range fixtures {
		t.Run(f.Name, func(t *testing.T) {
			p, err := prefixer.New(f.Options)
			require.NoError(t, err)
			file := prefixer.File{Path: filepath.Base(f.Path)}
			first, err := p.Process(f.Input, file)
			require.NoError(t, err)

			var warnings strings.Builder
			for _, w := range first.Warnings {
				fmt.Fprintln(&warnings, w)
			}
			golden.Expect(t, f.OutputPath(), string(first.CSS))
			golden.Expect(t, f.WarningsPath(), warnings.String())

			second, err := p.Process(first.CSS, file)
			require.NoError(t, err)
			assert.Equal(t, string(first.CSS), string(second.CSS), "a second run")
		})
	}
}

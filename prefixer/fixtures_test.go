package prefixer_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/fixture"
	"github.com/goprefix/goprefix/prefixer"
)

var update = flag.Bool("update", false, "rewrite the expected outputs in testdata")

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
			expectFile(t, f.OutputPath(), string(first.CSS))
			expectFile(t, f.WarningsPath(), warnings.String())

			second, err := p.Process(first.CSS, file)
			require.NoError(t, err)
			assert.Equal(t, string(first.CSS), string(second.CSS), "a second run")
		})
	}
}

// expectFile compares text with a file, which is absent if there is to be none.
func expectFile(t *testing.T, path, text string) {
	t.Helper()
	if *update && text == "" {
		require.NoError(t, os.RemoveAll(path))
	} else if *update {
		require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	}
	want, err := os.ReadFile(path)
	if !os.IsNotExist(err) {
		require.NoError(t, err)
	}
	assert.Equal(t, string(want), text, path)
}

// Package golden compares what a test produces with a committed file, which
// "go test -update" rewrites. It is for tests.
package golden

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the files that tests compare with")

// Updating reports whether this run rewrites the files.
func Updating() bool { return *update }

// Expect compares text with a file, which is absent if there is to be none.
func Expect(t *testing.T, path, text string) {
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
	assert.Equal(t, string(want), text, "%s differs; if that is meant, run this test with -update", path)
}

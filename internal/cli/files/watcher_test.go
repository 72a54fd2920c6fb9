package files_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/cli/files"
)

// A failure shows as a test that never ends.
func TestWatcherOutlivesFoldersThatAreMovedAsideAndDeleted(t *testing.T) {
	root := t.TempDir()
	dir, aside := filepath.Join(root, "css"), filepath.Join(root, "old")
	w, err := files.NewWatcher(0)
	require.NoError(t, err)
	defer w.Close()
	for range 20 {
		require.NoError(t, os.Mkdir(dir, 0o777))
		require.NoError(t, w.Watch([]string{dir}, nil))
		require.NoError(t, os.Rename(dir, aside))
		require.NoError(t, os.Remove(aside))
		time.Sleep(10 * time.Millisecond) // The events arrive during a build.
		require.NoError(t, w.Watch([]string{dir}, nil))
		w.Wait(t.Context())
	}
}

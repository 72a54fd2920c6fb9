package files

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCommitOverKeepsALaterSave(t *testing.T) {
	saves := map[string]func(path string) error{
		"in place": func(path string) error { return os.WriteFile(path, []byte("new"), 0o666) },
		"by rename": func(path string) error {
			return errors.Join(os.WriteFile(path+"~", []byte("new"), 0o666), os.Rename(path+"~", path))
		},
	}
	for name, save := range saves {
		path := filepath.Join(t.TempDir(), "a.css")
		require.NoError(t, os.WriteFile(path, []byte("old"), 0o666))
		pending, err := Prepare(path, []byte("old, prefixed"))
		require.NoError(t, err)
		require.NoError(t, save(path))

		require.ErrorIs(t, pending.CommitOver([]byte("old")), ErrChanged, name)
		pending.Discard()
		assert.True(t, Holds(path, []byte("new")), name)
		assert.NoFileExists(t, pending.temp, name)
	}
}

func TestRescueRestoresASaveIntoTheReplacedFile(t *testing.T) {
	dir := t.TempDir()
	path, other := filepath.Join(dir, "a.css"), filepath.Join(dir, "replaced.css")
	require.NoError(t, os.WriteFile(path, []byte("old, prefixed"), 0o666))
	require.NoError(t, os.WriteFile(other, []byte("old"), 0o666))
	replaced, err := os.Open(other)
	require.NoError(t, err)
	defer replaced.Close()

	require.NoError(t, rescue(replaced, []byte("old"), path))
	assert.True(t, Holds(path, []byte("old, prefixed")))

	require.NoError(t, os.WriteFile(other, []byte("old and more"), 0o666))
	require.ErrorIs(t, rescue(replaced, []byte("old"), path), ErrChanged)
	assert.True(t, Holds(path, []byte("old and more")))
}

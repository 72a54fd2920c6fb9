package files_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/cli/files"
)

func largeFile(t *testing.T) (path string, content []byte) {
	path, content = filepath.Join(t.TempDir(), "a.css"), bytes.Repeat([]byte("a{}"), 100_000)
	require.NoError(t, os.WriteFile(path, content, 0o666))
	return path, content
}

func TestReadAllDoesNotOverallocate(t *testing.T) {
	path, content := largeFile(t)
	f, err := os.Open(path)
	require.NoError(t, err)
	defer f.Close()
	got, err := files.ReadAll(f, 1<<20, func(n int) []byte { return make([]byte, 0, n) })
	require.NoError(t, err)
	assert.Equal(t, content, got)
	assert.Equal(t, len(content)+bytes.MinRead, cap(got))
}

func TestHolds(t *testing.T) {
	path, content := largeFile(t)
	assert.True(t, files.Holds(path, content))
	assert.False(t, files.Holds(path, content[:len(content)-1]))
	assert.False(t, files.Holds(path+".absent", nil))
	content[len(content)-1]++
	assert.False(t, files.Holds(path, content))
}

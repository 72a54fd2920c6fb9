package targets

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTargetCachesAreBounded(t *testing.T) {
	root := t.TempDir()
	c, err := NewCache(Options{})
	require.NoError(t, err)
	for i := range maxFolders + 10 {
		t.Setenv("BROWSERSLIST", fmt.Sprint("firefox ", 2+i%(2*maxPlans)))
		_, err := c.At(filepath.Join(root, fmt.Sprint(i), "app.css"))
		require.NoError(t, err)
	}
	assert.Len(t, c.folders, 10)
	assert.NotEmpty(t, c.plans)
	assert.LessOrEqual(t, len(c.plans), maxPlans)
}

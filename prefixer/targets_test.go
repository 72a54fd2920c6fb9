package prefixer

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTargetCachesAreBounded(t *testing.T) {
	root := t.TempDir()
	p, err := New(Options{})
	require.NoError(t, err)
	for i := range maxFolders + 10 {
		t.Setenv("BROWSERSLIST", fmt.Sprint("firefox ", 2+i%(2*maxPlans)))
		_, err := p.Process(nil, File{Path: filepath.Join(root, fmt.Sprint(i), "app.css")})
		require.NoError(t, err)
	}
	assert.Len(t, p.targets.folders, 10)
	assert.NotEmpty(t, p.targets.plans)
	assert.LessOrEqual(t, len(p.targets.plans), maxPlans)
}

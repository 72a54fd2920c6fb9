//go:build compilers

package compilers

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

func TestFrameworks(t *testing.T) {
	compile := startCompilers(t)
	for _, f := range []struct{ language, folder, entry string }{
		{"scss1", "bootstrap5/scss", "bootstrap.scss"},
		{"scss", "bulma/sass", "_index.scss"},
		{"less", "bootstrap3/less", "bootstrap.less"},
		{"less", "bootstrap3/less", "theme.less"},
	} {
		original := compile(request{Language: f.language, Path: npm.Path(f.folder + "/" + f.entry)})
		require.Empty(t, original.Refusal)
		for _, query := range queries {
			t.Run(f.folder+"/"+f.entry+"/"+query, func(t *testing.T) {
				folder := prefixFolder(t, newPrefixer(t, query, prefixer.GridOff), npm.Path(f.folder))
				ours := compile(request{Language: f.language, Path: filepath.Join(folder, f.entry)})
				require.Empty(t, ours.Refusal)
				assert.NotEqual(t, original.CSS, ours.CSS)
				assert.Equal(t, standardPart(t, original.CSS), standardPart(t, ours.CSS))
				assert.Equal(t, leftovers(original.CSS), leftovers(ours.CSS))
				t.Logf("%d declarations became %d", len(declarations(t, original.CSS)), len(declarations(t, ours.CSS)))
			})
		}
	}
}

// prefixFolder returns a copy of a folder in which each source has its prefixes.
func prefixFolder(t *testing.T, p *prefixer.Prefixer, folder string) string {
	copied := t.TempDir()
	require.NoError(t, os.CopyFS(copied, os.DirFS(folder)))
	require.NoError(t, filepath.WalkDir(copied, func(path string, _ fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); err != nil || ext != ".scss" && ext != ".less" {
			return err
		}
		source, err := os.ReadFile(path)
		require.NoError(t, err)
		return os.WriteFile(path, []byte(prefix(t, p, path, string(source))), 0o600)
	}))
	return copied
}

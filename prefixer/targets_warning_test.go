package prefixer_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func TestInvalidPackageJSONIsAWarning(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		".browserslistrc":   {Data: []byte("safari 14")},
		"site/package.json": {Data: []byte("{\n" + `"browserslist": ["ie 11"],}`)},
	}))
	p, err := prefixer.New(prefixer.Options{NoCascade: true})
	require.NoError(t, err)
	for _, name := range []string{"site/a.css", "site/b.css", "site/deep/c.css"} {
		res, err := p.Process([]byte(unselectable), prefixer.File{Path: filepath.Join(dir, name)})
		require.NoError(t, err)
		assert.Equal(t, unselectableInOld, string(res.CSS), "the config above it applies")
		require.Len(t, res.Warnings, 1, name)
		w := res.Warnings[0]
		assert.Equal(t, prefixer.Warning{
			File: filepath.Join(dir, "site", "package.json"), Line: 2, Column: 27, Code: "skipped-config", Message: w.Message,
		}, w)
		assert.Contains(t, w.Message, "passes over this file")
		res.Warnings[0] = prefixer.Warning{} // which the next result must not see
	}

	res, err := oldSafari(t, prefixer.MapAuto).Process(nil, prefixer.File{Path: filepath.Join(dir, "site", "a.css")})
	require.NoError(t, err)
	assert.Empty(t, res.Warnings, "no config is looked for")
}

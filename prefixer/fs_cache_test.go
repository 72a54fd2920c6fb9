package prefixer

import (
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFileCacheIsBounded(t *testing.T) {
	info, err := fstest.MapFS{"a.css": {}}.Stat("a.css")
	require.NoError(t, err)
	cache := fileCache{limit: 35_000}
	for i := range 99 {
		_, err := cache.get(strconv.Itoa(i), info, func() (content, error) { return content{text: make([]byte, 10_000)}, nil })
		require.NoError(t, err)
	}
	var kept []string
	for version := range cache.files.Range {
		kept = append(kept, version.(fileVersion).name)
	}
	assert.ElementsMatch(t, []string{"96", "97", "98"}, kept)
}

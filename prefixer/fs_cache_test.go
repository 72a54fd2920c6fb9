package prefixer

import (
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSheetCacheIsBounded(t *testing.T) {
	info, err := fstest.MapFS{"a.css": {}}.Stat("a.css")
	require.NoError(t, err)
	cache := sheetCache{limit: 35_000}
	for i := range 100 {
		_, err := cache.get(strconv.Itoa(i), info, func() ([]byte, error) { return make([]byte, 10_000), nil })
		require.NoError(t, err)
	}
	assert.Len(t, cache.sheets, 3)
	assert.Contains(t, cache.sheets, "99")
}

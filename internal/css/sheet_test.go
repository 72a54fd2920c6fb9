package css

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The arena may lie where the collector does not look: see package hugepage.
func TestNodeHoldsOnlyNumbers(t *testing.T) {
	for field := range reflect.TypeFor[node]().Fields() {
		assert.LessOrEqual(t, field.Type.Kind(), reflect.Uint64, field.Name)
	}
}

func TestPoolKeepsNoHugeSheet(t *testing.T) {
	huge, err := Parse([]byte(strings.Repeat(" ", maxPooled/2)))
	require.Nil(t, err)
	huge.Release()
	next, _ := Parse(nil)
	assert.NotSame(t, huge, next)
}

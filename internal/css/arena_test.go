package css

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The arena may lie where the collector does not look: see package bulk.
func TestNodeHoldsOnlyNumbers(t *testing.T) {
	for field := range reflect.TypeFor[node]().Fields() {
		assert.LessOrEqual(t, field.Type.Kind(), reflect.Uint64, field.Name)
	}
}

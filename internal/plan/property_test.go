package plan

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestPropertyTableHoldsAnyNumberOfNames(t *testing.T) {
	const added = 5000
	p := New(Key{})
	display, before := p.Property("display"), len(p.properties.all)
	for i := range added {
		p.properties.intern("name-" + strconv.Itoa(i))
	}
	for i := range added {
		require.Equal(t, "name-"+strconv.Itoa(i), p.Property("NAME-"+strconv.Itoa(i)).Name)
	}
	require.Nil(t, p.Property("name-x"))
	require.Same(t, display, p.Property("display"))
	require.Equal(t, before+added, p.Property("name-4999").Number)
}

func BenchmarkNew(b *testing.B) {
	var key Key
	key.Targets.AddNamed("safari", "15.6")
	for b.Loop() {
		New(key)
	}
}

package esbuildplugin

import "sync"

// memo remembers a value for each key. It is safe for concurrent use, as esbuild
// loads files in parallel.
type memo[V any] struct{ values sync.Map }

func (m *memo[V]) get(key string, compute func() V) V {
	value, _ := m.values.LoadOrStore(key, sync.OnceValue(compute))
	return value.(func() V)()
}

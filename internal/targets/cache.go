package targets

import (
	"path/filepath"
	"sync"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/plan"
)

// Compiled are targets with the tables that the walker needs for them.
type Compiled struct {
	Targets
	Plan *plan.Plan
}

// A full cache is emptied, which costs a server with many configs a little
// time now and then, and never its memory.
const maxFolders, maxPlans = 4096, 64

// Cache finds the targets of each folder, and compiles each set once. It is
// safe for concurrent use.
type Cache struct {
	queries []string
	opts    browserslist.Options
	key     plan.Key
	// fixed is set if the targets are the same in every folder.
	fixed *Compiled

	mu      sync.Mutex
	folders map[string]*Compiled
	plans   map[plan.Key]*plan.Plan
}

// NewCache returns a Cache whose plans have the options in key. It fails on a
// query that is bad wherever the stylesheet is.
func NewCache(queries []string, opts browserslist.Options, key plan.Key) (*Cache, error) {
	c := &Cache{queries: queries, opts: opts, key: key}
	if len(queries) > 0 {
		if t, err := c.compile(""); len(t.Files) == 0 {
			c.fixed = t
			return c, err
		}
	}
	return c, nil
}

// At returns the targets of the stylesheet at path, which callers must not
// change. Files is set even with an error.
func (c *Cache) At(path string) (*Compiled, error) {
	if c.fixed != nil {
		return c.fixed, nil
	}
	folder := filepath.Dir(path)
	c.mu.Lock()
	defer c.mu.Unlock()
	if t := c.folders[folder]; t != nil {
		return t, nil
	}
	t, err := c.compile(path)
	if err == nil {
		store(&c.folders, maxFolders, folder, t)
	}
	return t, err
}

func (c *Cache) compile(path string) (*Compiled, error) {
	opts, key := c.opts, c.key
	opts.Path = path
	t, err := Find(c.queries, opts)
	if err != nil {
		return &Compiled{Targets: t}, err
	}
	for _, b := range t.Browsers {
		key.Targets.Add(b.Name, b.Version)
	}
	if c.plans[key] == nil {
		store(&c.plans, maxPlans, key, plan.New(key))
	}
	return &Compiled{t, c.plans[key]}, nil
}

func store[K comparable, V any](cache *map[K]V, limit int, key K, value V) {
	if *cache == nil || len(*cache) >= limit {
		*cache = map[K]V{}
	}
	(*cache)[key] = value
}

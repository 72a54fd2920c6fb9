package targets

import (
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
)

// Compiled are targets with the tables that the walker needs for them.
type Compiled struct {
	Targets
	Plan *plan.Plan
}

// WarningsForBuild returns the warnings about the targets, for a run that prefixes file.
func (c *Compiled) WarningsForBuild(file string) []diag.Message {
	if c.Plan.Adds || len(c.Browsers) == 0 {
		return c.Warnings
	}
	return append(slices.Clip(c.Warnings), diag.Message{
		File: file, Code: diag.NoPrefixesNeeded,
		Text: "the target browsers need no prefixes; check the Browserslist queries, or drop this step",
	})
}

// A full cache is emptied, which costs a server with many configs a little
// time now and then, and never its memory.
const maxFolders, maxPlans = 4096, 64

// Cache finds the targets of each folder, and compiles each set once. It is
// safe for concurrent use.
type Cache struct {
	opts Options
	// fixed is set if the targets are the same in every folder.
	fixed *Compiled

	mu      sync.Mutex
	folders map[string]*Compiled
	plans   map[plan.Key]*plan.Plan
}

// Options configures a [Cache].
type Options struct {
	Queries      []string
	Browserslist browserslist.Options
	// Plan holds the options of every plan, and no targets.
	Plan plan.Key
	// AllowMistakes takes targets that select no browser as Autoprefixer does,
	// which then removes every prefix.
	AllowMistakes bool
}

// NewCache fails on a query that is bad wherever the stylesheet is.
func NewCache(opts Options) (*Cache, error) {
	c := &Cache{opts: opts}
	if len(opts.Queries) > 0 {
		if t, err := c.compile(""); len(t.Files) == 0 {
			c.fixed = t
			return c, err
		}
	}
	return c, nil
}

// In returns a Cache for the stylesheets in fsys, whose configs come before
// those on disk.
func (c *Cache) In(fsys fs.FS) *Cache {
	in := &Cache{opts: c.opts, fixed: c.fixed}
	in.opts.Browserslist.FS = fsys
	return in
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
	opts, key := c.opts.Browserslist, c.opts.Plan
	opts.Path = path
	t, err := Find(c.opts.Queries, opts)
	if err == nil && t.Mistake != nil && !c.opts.AllowMistakes {
		err = t.Mistake
	}
	if err != nil {
		return &Compiled{Targets: t}, err
	}
	for _, b := range t.Browsers {
		key.Targets.AddNamed(b.Name, b.Version)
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

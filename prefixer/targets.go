package prefixer

import (
	"path/filepath"
	"sync"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
)

// targets are the browsers that apply to a stylesheet, compiled.
type targets struct {
	plan *plan.Plan
	none bool
	// skipped warns of the files that the search for a config passed over.
	skipped []Warning
}

// A full cache is emptied, which costs a server with many configs a little
// time now and then, and never its memory.
const maxFolders, maxPlans = 4096, 64

// targetCache finds the targets of each folder, and compiles each set once.
type targetCache struct {
	opts *Options
	// fixed is set if the targets are the same in every folder.
	fixed *targets

	mu      sync.Mutex
	folders map[string]*targets
	plans   map[plan.Key]*plan.Plan
}

func (c *targetCache) init(opts *Options) (err error) {
	c.opts = opts
	if len(opts.Browsers) > 0 && (plan.IsNone(opts.Browsers) || len(browserslist.Files(opts.Browsers, c.query(""))) == 0) {
		c.fixed, err = c.resolve("")
	}
	return err
}

func (c *targetCache) query(path string) browserslist.Options {
	return browserslist.Options{
		Path: path, Env: c.opts.Env, Config: c.opts.Config, Stats: c.opts.Stats,
		IgnoreUnknownVersions: c.opts.IgnoreUnknownVersions,
	}
}

// at returns the targets of the stylesheet at path.
func (c *targetCache) at(path string) (*targets, error) {
	if c.fixed != nil {
		return c.fixed, nil
	}
	folder := filepath.Dir(path)
	c.mu.Lock()
	defer c.mu.Unlock()
	if t := c.folders[folder]; t != nil {
		return t, nil
	}
	t, err := c.resolve(path)
	if err == nil {
		store(&c.folders, maxFolders, folder, t)
	}
	return t, err
}

func (c *targetCache) resolve(path string) (*targets, error) {
	var browsers []browserslist.Browser
	var skipped []Warning
	if !plan.IsNone(c.opts.Browsers) {
		query := c.query(path)
		query.Warn = func(e *browserslist.Error) {
			skipped = append(skipped, Warning{e.File, e.Line, e.Column, string(diag.SkippedConfig), e.Cause})
		}
		var err error
		if browsers, err = browserslist.Resolve(c.opts.Browsers, query); err != nil {
			return nil, err
		}
	}
	key := plan.Key{No2009: c.opts.Flexbox == FlexboxNo2009, Extra: c.opts.Extra}
	for _, b := range browsers {
		key.Targets.Add(b.Name, b.Version)
	}
	if c.plans[key] == nil {
		store(&c.plans, maxPlans, key, plan.New(key))
	}
	return &targets{plan: c.plans[key], none: len(browsers) == 0, skipped: skipped}, nil
}

func store[K comparable, V *targets | *plan.Plan](cache *map[K]V, limit int, key K, value V) {
	if *cache == nil || len(*cache) >= limit {
		*cache = map[K]V{}
	}
	(*cache)[key] = value
}

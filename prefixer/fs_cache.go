package prefixer

import (
	"errors"
	"io/fs"
	"sync"
	"time"
)

// maxCachedBytes bounds a sheetCache. Even a fixed set of files needs that:
// on a case-blind disk, clients can ask for one file by very many names.
const maxCachedBytes = 256 << 20

// sheetCache holds the latest output of each stylesheet in a file system.
type sheetCache struct {
	limit int

	mu     sync.Mutex
	sheets map[string]*cachedSheet
	used   int
}

type cachedSheet struct {
	size    int64
	modTime time.Time
	cost    int // guarded by sheetCache.mu

	once sync.Once
	css  []byte
	err  error
}

// get returns the output for the version of the named file that info
// describes. Of callers that ask at once, one runs process and the rest wait.
func (c *sheetCache) get(name string, info fs.FileInfo, process func() ([]byte, error)) ([]byte, error) {
	sheet := c.find(name, info)
	sheet.once.Do(func() {
		sheet.css, sheet.err = process()
		c.settle(name, sheet)
	})
	return sheet.css, sheet.err
}

func (c *sheetCache) find(name string, info fs.FileInfo) *cachedSheet {
	c.mu.Lock()
	defer c.mu.Unlock()
	sheet := c.sheets[name]
	if sheet != nil && sheet.size == info.Size() && sheet.modTime.Equal(info.ModTime()) {
		return sheet
	}
	if c.sheets == nil {
		c.sheets = map[string]*cachedSheet{}
	}
	c.drop(name)
	sheet = &cachedSheet{size: info.Size(), modTime: info.ModTime()}
	c.sheets[name] = sheet
	return sheet
}

// settle counts a newly processed sheet against the limit.
func (c *sheetCache) settle(name string, sheet *cachedSheet) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sheets[name] != sheet {
		return
	}
	// Bad CSS stays bad until it changes, but a failed read may work next time.
	if _, badCSS := errors.AsType[*SyntaxError](sheet.err); sheet.err != nil && !badCSS {
		c.drop(name)
		return
	}
	const overhead = 256
	sheet.cost = overhead + len(name) + cap(sheet.css)
	c.used += sheet.cost
	for other := range c.sheets {
		if c.used <= c.limit {
			break
		}
		if other != name {
			c.drop(other)
		}
	}
}

func (c *sheetCache) drop(name string) {
	if sheet := c.sheets[name]; sheet != nil {
		c.used -= sheet.cost
		delete(c.sheets, name)
	}
}

package prefixer

import (
	"io/fs"
	"sync"
	"time"
)

// maxCachedBytes bounds a fileCache. Even a fixed set of files needs that:
// on a case-blind disk, clients can ask for one file by very many names.
const maxCachedBytes = 256 << 20

// fileCache holds the latest content of each file in a file system.
type fileCache struct {
	limit int

	mu    sync.Mutex
	files map[string]*cachedFile
	used  int
}

type cachedFile struct {
	size    int64
	modTime time.Time
	cost    int // guarded by fileCache.mu

	once    sync.Once
	content content
	err     error
}

// get returns the content of the version of the named file that info
// describes. Of callers that ask at once, one runs process and the rest wait.
func (c *fileCache) get(name string, info fs.FileInfo, process func() (content, error)) (content, error) {
	file := c.find(name, info)
	file.once.Do(func() {
		file.content, file.err = process()
		c.settle(name, file)
	})
	return file.content, file.err
}

func (c *fileCache) find(name string, info fs.FileInfo) *cachedFile {
	c.mu.Lock()
	defer c.mu.Unlock()
	file := c.files[name]
	if file != nil && file.size == info.Size() && file.modTime.Equal(info.ModTime()) {
		return file
	}
	if c.files == nil {
		c.files = map[string]*cachedFile{}
	}
	c.drop(name)
	file = &cachedFile{size: info.Size(), modTime: info.ModTime()}
	c.files[name] = file
	return file
}

// settle counts a newly processed file against the limit.
func (c *fileCache) settle(name string, file *cachedFile) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.files[name] != file {
		return
	}
	if file.err != nil { // It may work next time.
		c.drop(name)
		return
	}
	const overhead = 256
	file.cost = overhead + len(name) + cap(file.content.text)
	c.used += file.cost
	for other := range c.files {
		if c.used <= c.limit {
			break
		}
		if other != name {
			c.drop(other)
		}
	}
}

func (c *fileCache) drop(name string) {
	if file := c.files[name]; file != nil {
		c.used -= file.cost
		delete(c.files, name)
	}
}

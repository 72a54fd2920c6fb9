package prefixer

import (
	"io/fs"
	"sync"
	"sync/atomic"
)

// maxCachedBytes bounds a fileCache. Even a fixed set of files needs that:
// on a case-blind disk, clients can ask for one file by very many names.
const maxCachedBytes = 256 << 20

// fileCache holds the content of each version of a file. It is emptied when full.
type fileCache struct {
	limit int64
	files sync.Map // func() (content, error), by fileVersion
	used  atomic.Int64
}

type fileVersion struct {
	name          string
	size, modTime int64
}

// get returns the content of the version of the named file that info
// describes. Of callers that ask at once, one runs process and the rest wait.
func (c *fileCache) get(name string, info fs.FileInfo, process func() (content, error)) (content, error) {
	version := fileVersion{name, info.Size(), info.ModTime().UnixNano()}
	load, _ := c.files.LoadOrStore(version, sync.OnceValues(func() (content, error) {
		const overhead = 256
		file, err := process()
		if err != nil {
			c.files.Delete(version) // It may work next time.
		} else if c.used.Add(int64(overhead+len(name)+cap(file.text))) > c.limit {
			c.files.Clear()
			c.used.Store(0)
		}
		return file, err
	}))
	return load.(func() (content, error))()
}

package files

import (
	"cmp"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"github.com/natefinch/atomic"
)

// Pending is the new content of a file, complete on disk but not yet in its place.
// The libraries that write a file in one call leave no step between the two, in
// which to prepare the map as well, or to look for a newer save.
type Pending struct {
	path, temp string
	// device is set in place of temp for a device or a pipe, such as /dev/null,
	// which must not be replaced.
	device *os.File
	data   []byte
}

// Prepare writes data beside path, and creates missing folders. It follows
// symbolic links. The caller must call [Pending.Discard].
func Prepare(path string, data []byte) (*Pending, error) {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return nil, err
		}
		return &Pending{device: device, data: data}, nil
	}
	if path, err = followLinks(path); err != nil {
		return nil, err
	}
	dir, _ := filepath.Split(path)
	if err := os.MkdirAll(cmp.Or(dir, "."), 0o777); err != nil {
		return nil, err
	}
	p := &Pending{path: path, temp: dir + ".tmp-" + strconv.FormatUint(rand.Uint64(), 36)}
	if err := create(p.temp, data, old); err != nil {
		p.Discard()
		return nil, err
	}
	return p, nil
}

// create writes a file with the owner and mode of old, which may be nil.
func create(path string, data []byte, old fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if errors.Is(err, fs.ErrPermission) {
		return errors.New("permission denied to create a file in its folder")
	} else if err != nil {
		return err
	}
	_, err = f.Write(data)
	// A new file has nothing to lose in a power cut, and a flush takes longer than
	// the prefixing.
	if err == nil && old != nil {
		copyOwner(f, old)
		err = cmp.Or(f.Chmod(old.Mode()), f.Sync())
	}
	return cmp.Or(err, f.Close())
}

// Commit puts the content in its place, in one atomic step.
func (p *Pending) Commit() error {
	if p.device != nil {
		_, err := p.device.Write(p.data)
		return err
	}
	if err := atomic.ReplaceFile(p.temp, p.path); err != nil {
		return err
	}
	p.temp = ""
	return nil
}

// Discard removes what is left of p, whether or not it was committed.
func (p *Pending) Discard() {
	// Nothing more can be done if either fails.
	if p.device != nil {
		_ = p.device.Close()
	} else if p.temp != "" {
		_ = os.Remove(p.temp)
	}
}

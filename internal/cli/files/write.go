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

// Write leaves path either with data or as it was, even if the process is killed
// or the disk fills up. Not even a power cut loses a file that it replaces. It
// keeps the file's mode, goes through symbolic links and creates missing folders.
func Write(path string, data []byte) error {
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		// A device or a pipe, such as /dev/null, must not be replaced.
		return os.WriteFile(path, data, 0o666)
	}
	if path, err = followLinks(path); err != nil {
		return err
	}
	dir, _ := filepath.Split(path)
	if err := os.MkdirAll(cmp.Or(dir, "."), 0o777); err != nil {
		return err
	}
	temp := dir + ".tmp-" + strconv.FormatUint(rand.Uint64(), 36)
	if err = create(temp, data, old); err == nil {
		err = atomic.ReplaceFile(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // The first error is the one to report.
	}
	return err
}

// create writes a file that is to take the place of old, which may be nil.
func create(path string, data []byte, old fs.FileInfo) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrPermission) {
		return errors.New("permission denied to create a file in its folder")
	} else if err != nil {
		return err
	}
	if old == nil {
		// There is nothing to lose, and a flush takes longer than the prefixing.
		_, err = f.Write(data)
	} else if err = f.Chmod(old.Mode()); err == nil {
		_, err = f.Write(data)
		err = cmp.Or(err, f.Sync())
	}
	return cmp.Or(err, f.Close())
}

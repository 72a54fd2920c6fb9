package files

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"go.podman.io/storage/pkg/ioutils"
)

// Writer replaces files atomically. It is safe for concurrent use.
type Writer struct {
	newFileMode fs.FileMode
}

// NewWriter returns a Writer. It reads the umask by setting it, so nothing
// else may be creating files meanwhile.
func NewWriter() Writer {
	return Writer{newFileMode: 0o666 &^ umask()}
}

// Write leaves path either with data or as it was, even if the process is killed
// or the disk fills up. Not even a power cut loses a file that it replaces. It
// keeps the file's mode, goes through symbolic links and creates missing folders.
func (w Writer) Write(path string, data []byte) error {
	mode := w.newFileMode
	var options ioutils.AtomicFileWriterOptions
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		// There is nothing to lose, and a flush takes longer than the prefixing.
		options.NoSync = true
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		// A device or a pipe, such as /dev/null, must not be replaced.
		return os.WriteFile(path, data, mode)
	default:
		mode = info.Mode()
	}
	path, err := followLinks(path)
	if err != nil {
		return err
	}
	dir, name := filepath.Split(path)
	if err := os.MkdirAll(cmp.Or(dir, "."), 0o777); err != nil {
		return err
	}
	// The library cleans the path, and could write to another folder.
	if dir, err = folderOf(path); err != nil {
		return err
	}
	err = ioutils.AtomicWriteFileWithOpts(filepath.Join(dir, name), data, mode, &options)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Op == "open" && errors.Is(err, fs.ErrPermission) {
		return errors.New("permission denied to create a file in its folder")
	}
	return err
}

package files

import (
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
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return ioutils.AtomicWriteFileWithOpts(path, data, mode, &options)
}

// maxLinks is how many links in a row Linux follows.
const maxLinks = 40

// followLinks returns the file that path links to. Unlike with
// [filepath.EvalSymlinks], that file need not exist yet.
func followLinks(path string) (string, error) {
	for range maxLinks {
		target, isLink := readLink(path)
		if !isLink {
			return path, nil
		}
		if !filepath.IsAbs(target) {
			dir, err := filepath.EvalSymlinks(filepath.Dir(path))
			if err != nil {
				return "", err
			}
			target = filepath.Join(dir, target)
		}
		path = target
	}
	return "", errors.New("too many levels of symbolic links")
}

func readLink(path string) (target string, isLink bool) {
	target, err := os.Readlink(path)
	return target, err == nil
}

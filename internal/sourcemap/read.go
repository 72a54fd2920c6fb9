package sourcemap

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// readFile reads the map at a path that [locate] gave.
func readFile(name string) (*sourceMap, error) {
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return nil, cause(err)
	}
	if err := checkExtension(target); err != nil {
		return nil, err
	}
	return readFS(os.DirFS(filepath.Dir(target)), filepath.Base(target))
}

// readFS reads the map with the given name in fsys.
func readFS(fsys fs.FS, name string) (*sourceMap, error) {
	// Look before opening, which on a named pipe would wait for ever.
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, cause(err)
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > maxSize:
		return nil, errTooLarge()
	}
	text, err := fs.ReadFile(fsys, name)
	if err != nil {
		return nil, cause(err)
	}
	return parse(text)
}

// cause drops the path and the system call from err, since the caller names
// the map.
func cause(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("it does not exist")
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Package files finds, reads and writes the files of a run.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
)

// ReadAll reads f to its end, or to limit bytes. If f is a file on disk, as
// standard input is after "<", all goes into one buffer from allocate.
func ReadAll(f *os.File, limit int64, allocate func(capacity int) []byte) ([]byte, error) {
	rest := io.LimitReader(f, limit)
	info, err := f.Stat()
	if err != nil || !info.Mode().IsRegular() {
		return io.ReadAll(rest)
	}
	buf := bytes.NewBuffer(allocate(int(min(info.Size(), limit)) + bytes.MinRead))
	_, err = buf.ReadFrom(rest)
	return buf.Bytes(), err
}

// Holds reports whether path is a regular file whose content is data.
func Holds(path string, data []byte) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(data)) {
		return false
	}
	f, err := os.Open(path)
	if err != nil {
		return false
	}
	defer f.Close()
	// Comparing in pieces keeps a second copy of a large file out of memory.
	piece := make([]byte, min(len(data), 32<<10))
	for len(data) > 0 {
		n, err := f.Read(piece[:min(len(piece), len(data))])
		if err != nil || !bytes.Equal(piece[:n], data[:n]) {
			return false
		}
		data = data[n:]
	}
	return true
}

// Cause strips the system call and the path from an error of the file system,
// since a message names the file itself and a temporary name would mislead.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

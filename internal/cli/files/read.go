// Package files finds, reads and writes the files of a run.
package files

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"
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
	if Size(path) != int64(len(data)) {
		return false
	}
	// The flag means nothing to a regular file, but saves Go four system calls.
	f, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return false
	}
	defer f.Close()
	return holds(f, data)
}

// holds compares in pieces, which keeps a second copy of a large file out of memory.
// It leaves the offset of f alone.
func holds(f *os.File, data []byte) bool {
	piece := make([]byte, min(len(data)+1, 32<<10))
	for offset := 0; ; offset += len(piece) {
		n, err := f.ReadAt(piece, int64(offset))
		if !bytes.HasPrefix(data[offset:], piece[:n]) {
			return false
		}
		if err != nil {
			return errors.Is(err, io.EOF) && offset+n == len(data)
		}
	}
}

// Size returns the size of the regular file at path, or -1 if there is none.
func Size(path string) int64 {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return info.Size()
	}
	return -1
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

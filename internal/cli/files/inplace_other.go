//go:build !linux

package files

import (
	"errors"
	"os"
	"time"
)

// awaitWriters gives a program that has just opened the file the time to write.
func awaitWriters(*os.File) bool {
	time.Sleep(openToWrite)
	return true
}

func exchange(string, string) error { return errors.ErrUnsupported }

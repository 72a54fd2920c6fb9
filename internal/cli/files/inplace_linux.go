package files

import (
	"errors"
	"os"
	"time"

	"golang.org/x/sys/unix"
)

// writerPatience is how long another program may keep a file open for writing.
const writerPatience = time.Second

// awaitWriters waits until no program has f open for writing, and reports false
// if one still has. All that it wrote after a rename would be lost.
func awaitWriters(f *os.File) bool {
	for deadline := time.Now().Add(writerPatience); time.Now().Before(deadline); {
		// Linux refuses a read lease with EAGAIN while there is a writer.
		_, err := unix.FcntlInt(f.Fd(), unix.F_SETLEASE, unix.F_RDLCK)
		if err == nil {
			_, _ = unix.FcntlInt(f.Fd(), unix.F_SETLEASE, unix.F_UNLCK) // Closing f ends it too.
			return true
		}
		time.Sleep(openToWrite)
		if !errors.Is(err, unix.EAGAIN) || isRemote(f) {
			return true
		}
	}
	return false
}

// isRemote reports whether f is on a server, which may refuse any lease.
func isRemote(f *os.File) bool {
	var info unix.Statfs_t
	if unix.Fstatfs(int(f.Fd()), &info) != nil {
		return true
	}
	kind := uint32(info.Type)
	return kind == unix.NFS_SUPER_MAGIC || kind == unix.CIFS_SUPER_MAGIC || kind == unix.SMB2_SUPER_MAGIC
}

// exchange swaps the names of two files in one step. Not every file system can.
func exchange(a, b string) error {
	return unix.Renameat2(unix.AT_FDCWD, a, unix.AT_FDCWD, b, unix.RENAME_EXCHANGE)
}

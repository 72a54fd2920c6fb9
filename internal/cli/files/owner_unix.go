//go:build unix

package files

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives f the owner and the group of old, each where the system allows.
func copyOwner(f *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = f.Chown(-1, int(stat.Gid)) // A user may choose among their own groups.
		_ = f.Chown(int(stat.Uid), -1) // Only root may give a file away.
	}
}

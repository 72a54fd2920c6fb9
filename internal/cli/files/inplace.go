package files

import (
	"cmp"
	"errors"
	"io"
	"os"
	"runtime"
	"time"
)

// Why [Pending.CommitOver] left a file as another program wrote it.
var (
	ErrChanged = errors.New("the file changed after it was read")
	ErrBusy    = errors.New("another program has the file open for writing")
)

// openToWrite is how long a program may take from opening a file to writing it,
// where the system cannot tell us who has it open.
const openToWrite = 2 * time.Millisecond

// CommitOver is [Pending.Commit] for content that was made from the file itself,
// when that held old. It checks for a later save just before the rename. Only on a
// local Linux disk does it also find every save between that check and the rename.
func (p *Pending) CommitOver(old []byte) error {
	if p.device != nil {
		return p.Commit()
	}
	before := StampOf(p.path)
	f, err := os.Open(p.path)
	if err != nil {
		return ErrChanged // The next read says why.
	}
	defer f.Close()
	if !awaitWriters(f) {
		return ErrBusy
	}
	if !holds(f, old) || !before.Equal(StampOf(p.path)) {
		return ErrChanged
	}
	if runtime.GOOS == "windows" {
		// An open file cannot be replaced there, be it open in our hands or a writer's.
		_ = f.Close()
		return p.Commit()
	}
	// In this order, programs that watch the file see it go and then come.
	if exchange(p.path, p.temp) != nil {
		if err := p.Commit(); err != nil {
			return err
		}
	} else if displaced, err := os.Open(p.temp); err == nil {
		defer displaced.Close()
		f = displaced // After a save by rename at the last moment, that is another file.
	}
	return rescue(f, old, p.path)
}

// rescue looks for a save that began between the last check and the rename. That
// went into replaced, which has lost its name, so it is written to path again.
func rescue(replaced *os.File, old []byte, path string) error {
	awaitWriters(replaced)
	if holds(replaced, old) {
		return nil
	}
	saved, err := io.ReadAll(replaced)
	if err == nil {
		// Like the save itself, this is not atomic: a flush would leave time for the next.
		err = os.WriteFile(path, saved, 0o666)
	}
	return cmp.Or(err, ErrChanged)
}

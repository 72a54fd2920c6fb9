package cli

import (
	"bytes"
	"errors"
	"os"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// store writes the CSS and its map, each only if its content is new. Both are
// complete on disk before either is replaced, so a failure leaves the old pair.
func (b *builder) store(o *outcome, in input, result prefixer.Result) error {
	emptyPipe := isBlank(in.text) && files.Size(o.in) < 0
	if emptyPipe && files.Size(o.out) > 0 && !files.Holds(o.out, result.CSS) {
		return fileError(o.name(), diag.ReadFailed,
			"the input is empty, so "+o.out+" is not replaced; did the command before the pipe fail?")
	}
	var css, sourceMap *files.Pending
	var err error
	if unchanged := o.inPlace && bytes.Equal(in.text, result.CSS); !unchanged && !files.Holds(o.out, result.CSS) {
		if css, err = b.prepare(o.out, result.CSS); err != nil {
			return writeError(o.out, err)
		}
		defer css.Discard()
	}
	if result.Map != nil && !files.Holds(o.mapPath(), result.Map) {
		if sourceMap, err = b.prepare(o.mapPath(), result.Map); err != nil {
			return writeError(o.mapPath(), err)
		}
		defer sourceMap.Discard()
		if o.inPlace && !in.mapStamp.Equal(files.StampOf(o.mapPath())) {
			return files.ErrChanged
		}
	}
	if css != nil {
		if err := commitCSS(css, o.job, in); err != nil {
			return err
		}
	}
	if sourceMap != nil {
		if err := sourceMap.Commit(); err != nil {
			return writeError(o.mapPath(), err)
		}
	}
	o.changed = css != nil || sourceMap != nil
	return nil
}

// isBlank reports whether text has only spaces and a byte order mark, which
// PowerShell may send down a pipe even if the command before it printed nothing.
func isBlank(text []byte) bool {
	return len(bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))) == 0
}

// prepare is [files.Prepare]. From here on the only job of a run outlives Ctrl-C, so
// that it leaves no temporary file. A pipe gets no such file, and may never open.
func (b *builder) prepare(path string, data []byte) (*files.Pending, error) {
	if b.onlyJob && b.interrupted == nil {
		if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
			b.interrupted, _ = untilInterrupted() // The process ends with the job.
		}
	}
	return files.Prepare(path, data)
}

func commitCSS(css *files.Pending, j job, in input) (err error) {
	if j.inPlace {
		err = css.CommitOver(in.text)
	} else {
		err = css.Commit()
	}
	if err == nil || errors.Is(err, files.ErrChanged) || errors.Is(err, files.ErrBusy) {
		return err
	}
	return writeError(j.out, err)
}

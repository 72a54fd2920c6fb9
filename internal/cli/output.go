package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// deliver sends a result where the flags say.
func (b *builder) deliver(o *outcome, src []byte, result prefixer.Result) {
	if b.settings.watch && o.out == o.in && !files.Holds(o.in, src) {
		return // It was saved again meanwhile, and that save must not be lost.
	}
	// The map goes first, so that new CSS never links to a map that is absent.
	if mapPath := o.out + ".map"; result.Map != nil && !files.Holds(mapPath, result.Map) {
		if b.change(o, mapPath, result.Map); o.failed {
			return
		}
	}
	switch {
	case o.out == "" && !b.settings.dryRun():
		o.stdout, o.changed = result.CSS, !bytes.Equal(src, result.CSS)
	case o.out == "":
		if !bytes.Equal(src, result.CSS) {
			b.preview(o, stdinName, src, result.CSS)
		}
	case o.out == o.in:
		if !bytes.Equal(src, result.CSS) {
			b.change(o, o.out, result.CSS)
		}
	case !files.Holds(o.out, result.CSS):
		b.change(o, o.out, result.CSS)
	}
}

// change gives path new content or, in a dry run, says that it would.
func (b *builder) change(o *outcome, path string, content []byte) {
	if !b.settings.dryRun() {
		if err := files.Write(path, content); err != nil {
			o.fail(writeError(path, err))
			return
		}
		o.changed = true
		return
	}
	var old []byte
	if b.settings.diff {
		var err error
		if old, err = os.ReadFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			o.fail(readError(path, err))
			return
		}
	}
	b.preview(o, path, old, content)
}

func (b *builder) preview(o *outcome, path string, old, content []byte) {
	o.changed = true
	if b.settings.diff {
		o.stdout = append(o.stdout, unifiedDiff(path, old, content)...)
	}
	switch {
	case len(old) == 0 && len(content) == 0 && b.settings.diff:
		o.messages = append(o.messages, fromError(fileError(path, diag.WouldChange, "would be created empty, which a patch cannot show")))
	case b.settings.check:
		o.messages = append(o.messages, fromError(fileError(path, diag.WouldChange, "would change; --diff shows how")))
	}
}

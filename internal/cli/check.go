package cli

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"

	"github.com/goprefix/goprefix/internal/charset"
	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/patch"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// check says how a result differs from what is there, and writes no file.
func (b *builder) check(o *outcome, in input, result prefixer.Result) error {
	path, old, inPlace := cmp.Or(o.out, stdinName), in.text, o.out == "" || o.inPlace
	absent := !inPlace && files.Size(path) < 0
	if absent {
		old = nil
	} else if !inPlace {
		var err error
		if old, err = os.ReadFile(path); err != nil {
			return readError(path, err)
		}
	}
	content := withMapCommentOf(old, result.CSS)
	if !absent && bytes.Equal(old, content) {
		if b.settings.hasMapFlag() && (!bytes.Equal(old, result.CSS) || result.Map != nil && !files.Holds(o.mapPath(), result.Map)) {
			o.wouldChange(path, 0, 0, "the CSS is right, but its source map would change")
		}
		return nil
	}
	o.changed = true
	if b.settings.diff {
		o.stdout = patch.Unified(patchName(path), old, content)
	}
	switch {
	case b.settings.diff && len(o.stdout) == 0:
		o.wouldChange(path, 0, 0, "would be created empty, which a patch cannot show")
	case !b.settings.check:
	case absent:
		o.wouldChange(path, 0, 0, "would be created from "+o.name())
	case !inPlace:
		o.wouldChange(path, firstDifferentLine(old, content), 1, "differs from the output for "+o.name()+"; --diff shows how")
	case !o.listEdits(result.Edits):
		o.wouldChange(path, firstDifferentLine(old, content), 1, "would change; --diff shows how")
	}
	return nil
}

func (o *outcome) wouldChange(path string, line, column int, text string) {
	o.changed = true
	o.messages = append(o.messages, diag.Message{
		File: path, Line: line, Column: column, Severity: diag.Error, Code: diag.WouldChange, Text: text,
	})
}

// listEdits adds a message for each change, and reports whether there was one.
func (o *outcome) listEdits(edits []prefixer.Edit) bool {
	before := len(o.messages)
	for _, e := range edits {
		if e.Action != "skip" {
			o.wouldChange(o.name(), e.Line, e.Column, "would "+describeEdit(e))
		}
	}
	o.messages = slices.Compact(o.messages)
	return len(o.messages) > before
}

func firstDifferentLine(a, b []byte) int {
	a, _ = charset.Decode(a)
	b, _ = charset.Decode(b)
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return 1 + bytes.Count(a[:same], []byte("\n"))
}

// patchName returns the name under which a patch applies: that of a link's target.
func patchName(path string) string {
	return filepath.ToSlash(filepath.Clean(shortPath(files.Real(path))))
}

// withMapCommentOf returns content with the end of old in place of its own, if
// either ends in a map comment. So only their CSS can differ.
func withMapCommentOf(old, content []byte) []byte {
	old, _ = charset.Decode(old)
	text, encoding := charset.Decode(content)
	oldEnd, oldHasOne := endOfCSS(old)
	end, hasOne := endOfCSS(text)
	if !hasOne && !oldHasOne {
		return content
	}
	if text = append(text[:end:end], old[oldEnd:]...); len(old) == 0 && end > 0 {
		text = append(text, '\n')
	}
	if encoding != nil {
		return encoding.Encode(text)
	}
	return text
}

// endOfCSS returns the length of text without the space and map comment at its end.
func endOfCSS(text []byte) (end int, hasComment bool) {
	const space = " \t\r\n\f"
	text = bytes.TrimRight(text, space)
	start := bytes.LastIndex(text, []byte("/*# sourceMappingURL="))
	if start < 0 || bytes.Index(text[start:], []byte("*/")) != len(text)-start-len("*/") {
		return len(text), false
	}
	return len(bytes.TrimRight(text[:start], space)), true
}

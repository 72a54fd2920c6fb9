package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/bulk"
	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// builder carries out jobs.
type builder struct {
	console  *console
	settings *settings
	prefixer *prefixer.Prefixer
	writer   files.Writer
	// sole says that the process ends after one job.
	sole bool
	// said holds the messages that are printed once a run, however many files
	// raise them.
	said []report.Message
}

func newBuilder(c *console, s *settings) (*builder, error) {
	p, err := prefixer.New(s.options)
	if err != nil {
		return nil, err
	}
	return &builder{console: c, settings: s, prefixer: p, writer: files.NewWriter()}, nil
}

// outcome is what became of a job. Nothing is printed until its turn comes, so
// that the order does not depend on which job ended first.
type outcome struct {
	job
	messages []report.Message
	stdout   []byte
	changed  bool
	failed   bool
	// left is a digest of the input as the job left it. Only watching sets it,
	// and only on success, so that the next save tries a failed job again.
	left digest
}

func (o *outcome) fail(err error) {
	o.failed = true
	o.messages = append(o.messages, describe(err))
}

// build reads, processes and stores one stylesheet. It is safe for concurrent
// use.
func (b *builder) build(j job) outcome {
	o := outcome{job: j}
	src, err := b.read(j)
	if err != nil {
		o.fail(readError(j.name(), err))
		return o
	}
	result, err := b.prefixer.Process(src, prefixer.File{Path: j.in, OutPath: j.out})
	if err != nil {
		o.fail(err)
	}
	o.messages = append(o.messages, warnings(result.Warnings)...)
	locate(o.messages, j, src)
	if err == nil {
		b.deliver(&o, src, result)
	}
	if b.settings.watch && !o.failed {
		if sameFile(j.in, j.out) {
			src = result.CSS
		}
		o.left = digestOf(src)
	}
	return o
}

func (b *builder) read(j job) ([]byte, error) {
	f := b.console.stdin
	if j.in != "" {
		var err error
		if f, err = os.Open(j.in); err != nil {
			return nil, err
		}
		defer f.Close()
	}
	// One byte too many makes the library name its limit.
	return files.ReadAll(f, css.MaxSize+1, b.allocate)
}

// memoryPerByte is room for a byte of input, its share of the tree, and its
// output.
const memoryPerByte = 8

// allocate returns the buffer for an input.
func (b *builder) allocate(capacity int) []byte {
	if b.sole {
		bulk.Reserve(memoryPerByte * capacity)
	}
	return bulk.Make[byte](capacity)
}

func warnings(list []prefixer.Warning) []report.Message {
	messages := make([]report.Message, len(list))
	for i, w := range list {
		messages[i] = report.Message{
			File: w.File, Line: w.Line, Column: w.Column,
			Severity: report.Warning, Code: w.Code, Text: w.Message,
		}
		if w.Code == string(diag.SkippedConfig) {
			messages[i] = skippedConfig(&browserslist.Error{File: w.File, Line: w.Line, Column: w.Column, Cause: w.Message})
		}
	}
	return messages
}

// locate gives the messages about a job's input its name and their excerpts.
func locate(messages []report.Message, j job, src []byte) {
	source := report.NewSource(src)
	for i := range messages {
		if m := &messages[i]; m.File == j.in && m.Code != codeTargets {
			m.File, m.Excerpt = j.name(), source.Excerpt(m.Line, m.Column)
		}
	}
}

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
		if err := b.writer.Write(path, content); err != nil {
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
		o.messages = append(o.messages, describe(&fileError{path, codeWouldChange, "would be created empty, which a patch cannot show"}))
	case b.settings.check:
		o.messages = append(o.messages, describe(&fileError{path, codeWouldChange, "would change; --diff shows how"}))
	}
}

// unifiedDiff returns a patch that "git apply" and "patch -p1" accept.
func unifiedDiff(path string, old, content []byte) []byte {
	path = filepath.ToSlash(filepath.Clean(shortPath(files.Real(path))))
	// The tab ends a name that has spaces.
	patch := diff.Diff("a/"+path+"\t", old, "b/"+path+"\t", content)
	_, patch, _ = bytes.Cut(patch, []byte("\n")) // The first line repeats the names.
	return patch
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

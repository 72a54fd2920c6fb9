package cli

import (
	"bytes"
	"context"
	"errors"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/hugepage"
	"github.com/goprefix/goprefix/prefixer"
)

// builder carries out jobs.
type builder struct {
	console  *console
	settings *settings
	prefixer *prefixer.Prefixer
	// onlyJob says that the process ends after one job.
	onlyJob bool
	// interrupted ends on Ctrl-C. It is nil until the only job starts to write.
	interrupted context.Context
	// printed holds the messages that are printed once a run, however many files
	// raise them.
	printed []diag.Message
}

func newBuilder(c *console, s *settings) (*builder, error) {
	p, err := prefixer.New(s.options)
	if err != nil {
		return nil, err
	}
	return &builder{console: c, settings: s, prefixer: p}, nil
}

// outcome is what became of a job. Nothing is printed until its turn comes, so
// that the order does not depend on which job ended first.
type outcome struct {
	job
	messages []diag.Message
	// source is the input, if there are messages to show it in.
	source *report.Source
	// notes are the lines that --verbose adds.
	notes   []string
	stdout  []byte
	changed bool
	failed  bool
	// busy says that it failed only because another program was writing the input.
	busy bool
	// inputHash is a digest of the input as the job left it. Only watching sets it,
	// and only on success, so that the next save tries a failed job again.
	inputHash digest
}

// maxAttempts is how often a job starts again because its input was saved meanwhile.
const maxAttempts = 10

// build reads, processes and stores one stylesheet. It is safe for concurrent
// use.
func (b *builder) build(j job) outcome {
	for attempt := 1; ; attempt++ {
		o := outcome{job: j}
		err := b.attempt(&o, b.onlyJob && attempt == 1)
		switch changed := errors.Is(err, files.ErrChanged); {
		case changed && attempt < maxAttempts:
			continue
		case changed || errors.Is(err, files.ErrBusy):
			o.busy = true
			err = fileError(j.in, diag.FileBusy, "another program is still writing this file, so it is not replaced")
		}
		if err != nil {
			o.failed = true
			o.messages = append(o.messages, fromError(err))
		}
		if o.messages == nil {
			o.source = nil // An outcome may wait long for its turn.
		}
		return o
	}
}

func (b *builder) attempt(o *outcome, only bool) error {
	var in input
	if o.inPlace {
		in.mapStamp = files.StampOf(o.mapPath())
	}
	var err error
	if in.text, err = b.console.read(o.job, only); err != nil {
		return err
	}
	o.source = report.NewSource(in.text)
	result, err := b.process(o.job, in.text, only)
	if err != nil {
		return err
	}
	for _, w := range result.Warnings {
		o.messages = append(o.messages, fromWarning(w))
	}
	if b.settings.verbose {
		o.notes = guardNotes(o.name(), result.Edits)
	}
	switch {
	case b.settings.dryRun():
		return b.check(o, in, result)
	case o.out == "":
		o.stdout, o.changed = result.CSS, !bytes.Equal(in.text, result.CSS)
		return nil
	}
	if err := b.store(o, in, result); err != nil || !b.settings.watch {
		return err
	}
	if o.inPlace {
		in.text = result.CSS
	}
	o.inputHash = digestOf(in.text)
	return nil
}

// process is [prefixer.Prefixer.Process]. The only job of a run keeps its output
// off the heap: it goes straight to standard output, or into huge pages.
func (b *builder) process(j job, src []byte, only bool) (prefixer.Result, error) {
	file := prefixer.File{Path: j.in, OutPath: j.out}
	switch {
	case !only:
		return b.prefixer.Process(src, file)
	case j.out == "" && !b.settings.dryRun() && !b.settings.verbose && !report.IsTerminal(b.console.stdout):
		return b.prefixer.ProcessTo(b.console, src, file)
	}
	out := bytes.NewBuffer(hugepage.Make[byte](len(src) + len(src)/4))
	result, err := b.prefixer.ProcessTo(out, src, file)
	result.CSS = out.Bytes()
	return result, err
}

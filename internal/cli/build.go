package cli

import (
	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// builder carries out jobs.
type builder struct {
	console  *console
	settings *settings
	prefixer *prefixer.Prefixer
	// onlyJob says that the process ends after one job.
	onlyJob bool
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
	source  *report.Source
	stdout  []byte
	changed bool
	failed  bool
	// inputHash is a digest of the input as the job left it. Only watching sets it,
	// and only on success, so that the next save tries a failed job again.
	inputHash digest
}

func (o *outcome) fail(err error) {
	o.failed = true
	o.messages = append(o.messages, fromError(err))
}

// build reads, processes and stores one stylesheet. It is safe for concurrent
// use.
func (b *builder) build(j job) outcome {
	o := outcome{job: j}
	src, err := b.console.read(j, b.onlyJob)
	if err != nil {
		o.fail(err)
		return o
	}
	result, err := b.prefixer.Process(src, prefixer.File{Path: j.in, OutPath: j.out})
	for _, w := range result.Warnings {
		o.messages = append(o.messages, fromWarning(w))
	}
	if err != nil {
		o.fail(err)
	} else {
		b.deliver(&o, src, result)
	}
	if o.messages != nil {
		o.source = report.NewSource(src)
	}
	if b.settings.watch && !o.failed {
		if files.Same(j.in, j.out) {
			src = result.CSS
		}
		o.inputHash = digestOf(src)
	}
	return o
}

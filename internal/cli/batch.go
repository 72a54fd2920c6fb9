package cli

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/diag"
)

// Replacing a file waits for the disk, and the core can prefix another meanwhile.
// The runtime is slow to notice such a wait, so a batch also gets spare threads.
const threadsPerCore, workersPerThread = 2, 2

// ballastSize is memory that a batch holds and never touches. Without it the
// heap is so small that the collector stops the workers every few files. A
// higher GOGC would do too, but would multiply the peak on large files.
const ballastSize = 16 << 20

const codeNoPrefixesNeeded = "no-prefixes-needed"

func (b *builder) runOne(j job) {
	b.sole = true
	b.announce(b.build(j))
}

func (b *builder) runPlan(p plan) {
	for _, err := range p.errors {
		b.console.report(describe(err))
	}
	if len(p.jobs) < 2 {
		for _, j := range p.jobs {
			b.runOne(j)
		}
		return
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(threadsPerCore * runtime.GOMAXPROCS(0))
	}
	ballast := make([]byte, ballastSize)
	t := b.runAll(ctx, p.jobs, func(outcome) {})
	runtime.KeepAlive(ballast)
	t.files += len(p.errors)
	t.failed += len(p.errors)
	b.console.printer.Note(t.summary(b.settings.dryRun()))
	if ctx.Err() != nil {
		b.console.status = exitInterrupted
	}
}

// runAll builds jobs in parallel until ctx ends. It announces each outcome and
// passes it to each, one at a time and in the order of jobs.
func (b *builder) runAll(ctx context.Context, jobs []job, each func(outcome)) tally {
	var (
		t       = tally{start: time.Now()}
		taken   atomic.Int64
		mu      sync.Mutex
		waiting = make([]*outcome, len(jobs))
		workers sync.WaitGroup
	)
	finish := func(i int, o outcome) {
		mu.Lock()
		defer mu.Unlock()
		waiting[i] = &o
		for t.files < len(jobs) && waiting[t.files] != nil {
			next := *waiting[t.files]
			waiting[t.files] = nil
			t.add(next, b.announce(next))
			each(next)
			b.console.printer.Progress(t.files, len(jobs))
		}
	}
	b.console.printer.Progress(0, len(jobs))
	for range min(len(jobs), workersPerThread*runtime.GOMAXPROCS(0)) {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := int(taken.Add(1)) - 1
				if i >= len(jobs) {
					return
				}
				finish(i, b.build(jobs[i]))
			}
		})
	}
	workers.Wait()
	b.console.printer.ClearProgress()
	return t
}

// announce prints an outcome, and returns how many warnings that showed.
func (b *builder) announce(o outcome) (warnings int) {
	c := b.console
	for _, m := range o.messages {
		if b.isRepeat(m) {
			continue
		}
		c.report(m)
		if m.Severity == report.Warning {
			warnings++
		}
	}
	if len(o.stdout) > 0 {
		if err := c.write(o.stdout); err != nil {
			c.report(describe(err))
		}
	}
	if o.changed && b.settings.dryRun() {
		c.status = max(c.status, exitFailure)
	}
	if b.settings.verbose && !o.failed {
		c.printer.Note(o.account(b.settings.dryRun()))
	}
	return warnings
}

// isRepeat reports whether m is about the targets, which many files share, and
// was printed before.
func (b *builder) isRepeat(m report.Message) bool {
	switch m.Code {
	case codeNoPrefixesNeeded:
		m = report.Message{Code: m.Code}
	case codeTargets, string(diag.SkippedConfig):
	default:
		return false
	}
	if slices.Contains(b.said, m) {
		return true
	}
	b.said = append(b.said, m)
	return false
}

// account says what was done with a file.
func (o *outcome) account(dryRun bool) string {
	subject := o.name()
	if o.out != "" && o.out != o.in {
		subject += " -> " + o.out
	}
	if !o.changed {
		return subject + ": unchanged"
	}
	return subject + ": " + changedWord(dryRun)
}

func changedWord(dryRun bool) string {
	if dryRun {
		return "would change"
	}
	return "changed"
}

// tally counts outcomes.
type tally struct {
	start                            time.Time
	files, changed, failed, warnings int
}

func (t *tally) add(o outcome, warnings int) {
	t.files++
	t.warnings += warnings
	if o.failed {
		t.failed++
	} else if o.changed {
		t.changed++
	}
}

func (t *tally) summary(dryRun bool) string {
	text := fmt.Sprintf("%s: %d %s, %d unchanged",
		counted(t.files, "file"), t.changed, changedWord(dryRun), t.files-t.changed-t.failed)
	if t.failed > 0 {
		text += fmt.Sprintf(", %d failed", t.failed)
	}
	if t.warnings > 0 {
		text += ", " + counted(t.warnings, "warning")
	}
	return fmt.Sprintf("%s (%v)", text, max(time.Since(t.start).Round(time.Millisecond), time.Millisecond))
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

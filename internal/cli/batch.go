package cli

import (
	"context"
	"os"
	"os/signal"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// Replacing a file waits for the disk, and the core can prefix another meanwhile.
// The runtime is slow to notice such a wait, so a batch also gets spare threads.
const threadsPerCore, workersPerThread = 2, 2

// ballastSize is memory that a batch holds and never touches. Without it the
// heap is so small that the collector stops the workers every few files. A
// higher GOGC would do too, but would multiply the peak on large files.
const ballastSize = 16 << 20

func (b *builder) runOne(j job) {
	b.onlyJob = true
	b.announce(b.build(j))
	if b.interrupted != nil && b.interrupted.Err() != nil {
		b.console.status = exitInterrupted
	}
}

func (b *builder) runPlan(p plan) {
	for _, err := range p.errors {
		b.console.fail(err)
	}
	if len(p.jobs) == 1 {
		b.runOne(p.jobs[0])
	} else if len(p.jobs) > 1 {
		b.runBatch(p)
	}
}

func (b *builder) runBatch(p plan) {
	ctx, stop := untilInterrupted()
	defer stop()
	if !b.settings.dryRun() {
		signal.Ignore(syscall.SIGPIPE) // The files are the result, even if nobody reads the messages.
	}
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
func (b *builder) runAll(ctx context.Context, jobs []job, each func(outcome)) counts {
	var (
		t       = counts{start: time.Now()}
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

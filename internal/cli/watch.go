package cli

import (
	"context"
	"hash/fnv"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/prefixer"
)

// watcher keeps outputs up to date. Events only wake it: what to rebuild comes
// from comparing the disk with what it saw last. So a save by rename, a lost
// event, its own output and polling all take the same path.
type watcher struct {
	*builder
	operands []string
	alarm    *files.Alarm

	inputs  map[job]inputState
	configs map[string]stamp
	// noted holds the folders whose configs are in configs.
	noted map[string]bool
	// complaints are the errors of the last plan, which are not repeated.
	complaints []report.Message
}

// inputState is what an output was built from.
type inputState struct {
	css, sourceMap stamp
	content        digest
}

func watch(b *builder, operands []string) error {
	ctx, stop := untilInterrupted()
	defer stop()
	alarm, err := files.NewAlarm(b.settings.poll)
	if err != nil {
		return cannotWatch(err)
	}
	defer alarm.Close()
	w := &watcher{builder: b, operands: operands, alarm: alarm}
	w.forget()
	if err := w.refresh(ctx, nil); err != nil {
		return err
	}
	b.console.printer.Note("Watching for changes. Press Ctrl-C to stop.")
	for {
		touched := alarm.Wait(ctx)
		if ctx.Err() != nil {
			b.console.status = 0 // Errors on the way were the user's to fix, and are past.
			return nil
		}
		if err := w.refresh(ctx, touched); err != nil {
			return err
		}
	}
}

func cannotWatch(err error) error {
	return &fileError{code: codeOther, cause: "cannot watch for changes: " + err.Error() + "; try --poll"}
}

// refresh rebuilds what is out of date. The paths in touched, which are
// absolute, may have changed without a sign in their stamps.
func (w *watcher) refresh(ctx context.Context, touched map[string]bool) error {
	p, err := w.settings.plan(w.operands)
	if err != nil {
		p.errors = append(p.errors, err)
	}
	if w.configChanged(touched) {
		w.forget()
	}
	if err := w.alarm.Watch(p.folders, w.dependencies(p.jobs)); err != nil {
		return cannotWatch(err)
	}
	if w.prefixer == nil {
		if w.prefixer, err = prefixer.New(w.settings.options); err != nil {
			p.errors, p.jobs = append(p.errors, err), nil
		}
	}
	w.complain(p.errors)
	w.rebuild(ctx, w.stale(p.jobs, touched))
	return nil
}

// forget drops all that depends on the configs, the Prefixer's cache included.
func (w *watcher) forget() {
	w.configs, w.noted = map[string]stamp{}, map[string]bool{}
	w.prefixer, w.inputs, w.said = nil, nil, nil
}

func (w *watcher) complain(errs []error) {
	before := w.complaints
	w.complaints = nil
	for _, err := range errs {
		m := describe(err)
		if !slices.Contains(before, m) {
			w.console.report(m)
		}
		w.complaints = append(w.complaints, m)
	}
}

func (w *watcher) configChanged(touched map[string]bool) bool {
	for path, before := range w.configs {
		if touched[path] || !before.equal(stampOf(path)) {
			return true
		}
	}
	return false
}

// dependencies returns the inputs of jobs, and every config that could apply
// to them. It stamps the configs that are new.
func (w *watcher) dependencies(jobs []job) []string {
	var paths []string
	for _, j := range jobs {
		w.noteConfigs(j.in)
		paths = append(paths, j.in)
	}
	return slices.AppendSeq(paths, maps.Keys(w.configs))
}

func (w *watcher) noteConfigs(input string) {
	dir := filepath.Dir(input)
	if w.noted[dir] {
		return
	}
	w.noted[dir] = true
	opts := &w.settings.options
	// Not from the Prefixer, which must read a config only after its stamp is taken.
	found, _ := targets.Find(opts.Browsers, opts.Browserslist(input))
	for _, path := range found.Files {
		if _, known := w.configs[path]; !known {
			w.configs[path] = stampOf(path)
		}
	}
}

// stale returns the jobs to run again, and stamps their inputs. It does so
// before they are read, so that a save during the build is seen next time.
func (w *watcher) stale(jobs []job, touched map[string]bool) []job {
	before := w.inputs
	w.inputs = make(map[job]inputState, len(jobs))
	return slices.DeleteFunc(jobs, func(j job) bool {
		old, known := before[j]
		now := inputState{css: stampOf(j.in), content: old.content}
		if !sameFile(j.in, j.out) { // In place, the map is our own output.
			now.sourceMap = stampOf(j.in + ".map")
		}
		w.inputs[j] = now
		if !known || !now.sourceMap.equal(old.sourceMap) {
			return false
		}
		if path, _ := filepath.Abs(j.in); now.css.equal(old.css) && !touched[path] {
			return true
		}
		src, err := os.ReadFile(j.in)
		return err == nil && digestOf(src) == old.content && stampOf(j.out).info != nil
	})
}

func (w *watcher) rebuild(ctx context.Context, jobs []job) {
	if len(jobs) == 0 {
		return
	}
	var last outcome
	t := w.runAll(ctx, jobs, func(o outcome) {
		state := w.inputs[o.job]
		state.content = o.left
		w.inputs[o.job], last = state, o
	})
	if t.files > 1 {
		w.console.printer.Note(t.summary(false))
	} else if t.files == 1 && !last.failed && !w.settings.verbose {
		w.console.printer.Note(last.account(false))
	}
}

// stamp tells versions of a file apart without reading it. The zero stamp is
// that of an absent file.
type stamp struct {
	info fs.FileInfo
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	return stamp{info}
}

func (s stamp) equal(t stamp) bool {
	a, b := s.info, t.info
	if a == nil || b == nil {
		return a == nil && b == nil
	}
	return a.Size() == b.Size() && a.Mode() == b.Mode() && a.ModTime().Equal(b.ModTime()) && os.SameFile(a, b)
}

// digest tells contents apart. It is 0 if they are unknown.
type digest uint64

func digestOf(content []byte) digest {
	h := fnv.New64a()
	h.Write(content)
	return digest(h.Sum64())
}

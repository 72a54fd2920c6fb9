package cli

import (
	"context"
	"fmt"
	"hash/fnv"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/goprefix/goprefix/internal/cli/files"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/prefixer"
)

// rebuilder keeps outputs up to date. Events only wake it: what to rebuild comes
// from comparing the disk with what it saw last. So a save by rename, a lost
// event, its own output and polling all take the same path.
type rebuilder struct {
	*builder
	operands []string
	// workdir is the path of the working directory at the start.
	workdir string
	watcher *files.Watcher

	inputs  map[job]inputState
	configs map[string]files.Stamp
	// configFolders holds the folders whose configs are in configs.
	configFolders map[string]bool
	// planErrors are the errors of the last plan, which are not repeated.
	planErrors []diag.Message
}

// inputState is what an output was built from.
type inputState struct {
	css, sourceMap files.Stamp
	content        digest
}

func watch(b *builder, operands []string) error {
	ctx, stop := untilInterrupted(syscall.SIGPIPE)
	defer stop()
	watcher, err := files.NewWatcher(b.settings.poll)
	if err != nil {
		return cannotWatch(err)
	}
	defer watcher.Close()
	workdir, err := os.Getwd()
	if err != nil {
		return readError(".", err)
	}
	r := &rebuilder{builder: b, workdir: workdir, operands: operands, watcher: watcher}
	r.reset()
	if err := r.refresh(ctx, nil); err != nil {
		return err
	}
	b.console.printer.Note("Watching for changes. Press Ctrl-C to stop.")
	for {
		touched := watcher.Wait(ctx)
		if ctx.Err() != nil {
			b.console.status = 0 // Errors on the way were the user's to fix, and are past.
			return nil
		}
		if err := r.refresh(ctx, touched); err != nil {
			return err
		}
	}
}

func cannotWatch(err error) error {
	return fmt.Errorf("cannot watch for changes: %w; try --poll", err)
}

// refresh rebuilds what is out of date. The paths in touched, which are
// absolute, may have changed without a sign in their stamps.
func (r *rebuilder) refresh(ctx context.Context, touched map[string]bool) error {
	// A checkout may have put another folder in its place. If not, the plan says so.
	_ = os.Chdir(r.workdir)
	p, err := r.settings.plan(r.operands)
	if err != nil {
		p.errors = append(p.errors, err)
	}
	if r.configChanged(touched) {
		r.reset()
	}
	if err := r.watcher.Watch(p.folders, r.dependencies(p.jobs)); err != nil {
		return cannotWatch(err)
	}
	if r.prefixer == nil {
		if r.prefixer, err = prefixer.New(r.settings.options); err != nil {
			p.errors, p.jobs = append(p.errors, err), nil
		}
	}
	r.reportNew(p.errors)
	r.rebuild(ctx, r.stale(p.jobs, touched))
	return nil
}

// reset drops all that depends on the configs, the Prefixer's cache included.
func (r *rebuilder) reset() {
	r.configs, r.configFolders = map[string]files.Stamp{}, map[string]bool{}
	r.prefixer, r.inputs, r.printed = nil, nil, nil
}

func (r *rebuilder) reportNew(errs []error) {
	before := r.planErrors
	r.planErrors = nil
	for _, err := range errs {
		m := fromError(err)
		if !slices.Contains(before, m) {
			r.console.report(m, nil)
		}
		r.planErrors = append(r.planErrors, m)
	}
}

func (r *rebuilder) configChanged(touched map[string]bool) bool {
	for path, before := range r.configs {
		if touched[path] || !before.Equal(files.StampOf(path)) {
			return true
		}
	}
	return false
}

// dependencies returns the inputs of jobs, and every config that could apply
// to them. It stamps the configs that are new.
func (r *rebuilder) dependencies(jobs []job) []string {
	paths := []string{r.workdir}
	for _, j := range jobs {
		r.stampConfigs(j.in)
		paths = append(paths, j.in)
	}
	return slices.AppendSeq(paths, maps.Keys(r.configs))
}

func (r *rebuilder) stampConfigs(input string) {
	dir := filepath.Dir(input)
	if r.configFolders[dir] {
		return
	}
	r.configFolders[dir] = true
	opts := &r.settings.options
	// Not from the Prefixer, which must read a config only after its stamp is taken.
	found, _ := targets.Find(opts.Browsers, opts.Browserslist(input))
	for _, path := range found.Files {
		if _, known := r.configs[path]; !known {
			r.configs[path] = files.StampOf(path)
		}
	}
}

// stale returns the jobs to run again, and stamps their inputs. It does so
// before they are read, so that a save during the build is seen next time.
func (r *rebuilder) stale(jobs []job, touched map[string]bool) []job {
	before := r.inputs
	r.inputs = make(map[job]inputState, len(jobs))
	return slices.DeleteFunc(jobs, func(j job) bool {
		old, known := before[j]
		now := inputState{css: files.StampOf(j.in), content: old.content}
		if !j.inPlace { // In place, the map is our own output.
			now.sourceMap = files.StampOf(j.in + ".map")
		}
		r.inputs[j] = now
		if !known || !now.sourceMap.Equal(old.sourceMap) {
			return false
		}
		if old.content != 0 && !exists(j.out) {
			return false
		}
		if path, _ := filepath.Abs(j.in); now.css.Equal(old.css) && !touched[path] {
			return true
		}
		src, err := os.ReadFile(j.in)
		return err == nil && digestOf(src) == old.content
	})
}

func (r *rebuilder) rebuild(ctx context.Context, jobs []job) {
	if len(jobs) == 0 {
		return
	}
	var last outcome
	t := r.runAll(ctx, jobs, func(o outcome) {
		state := r.inputs[o.job]
		state.content = o.inputHash
		if o.busy { // No event says when the other program is done.
			state.css = files.Stamp{}
			r.watcher.WakeSoon()
		}
		r.inputs[o.job], last = state, o
	})
	if t.files > 1 {
		r.console.printer.Note(t.summary(false))
	} else if t.files == 1 && !last.failed && !r.settings.verbose {
		r.console.printer.Note(last.summary(false))
	}
}

// digest tells contents apart. It is 0 if they are unknown.
type digest uint64

func digestOf(content []byte) digest {
	h := fnv.New64a()
	h.Write(content)
	return digest(h.Sum64())
}

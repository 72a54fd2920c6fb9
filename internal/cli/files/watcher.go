package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"
)

const (
	// quietTime lets a save finish: editors truncate, write and rename in
	// several steps.
	quietTime = 40 * time.Millisecond
	// longestWait keeps a busy log file from putting a rebuild off for ever.
	longestWait = 500 * time.Millisecond
)

// Watcher waits until files may have changed. It watches folders rather than
// files, because a save by rename ends the watch on a file.
type Watcher struct {
	poll     time.Duration
	events   *fsnotify.Watcher // nil when polling
	failures chan struct{}

	paths watchSet
	// soon makes the next Wait end without an event.
	soon bool
}

// NewWatcher returns a Watcher that wakes every poll or, if that is 0, on
// events about the paths given to [Watcher.Watch].
func NewWatcher(poll time.Duration) (*Watcher, error) {
	if poll > 0 {
		return &Watcher{poll: poll}, nil
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{events: events, failures: make(chan struct{}, 1)}
	// When a folder is moved aside and deleted, the library sends an error while it
	// holds its lock. Unless that is received at once, Watch waits for ever.
	go func() {
		for range events.Errors {
			select {
			case w.failures <- struct{}{}:
			default:
			}
		}
	}()
	return w, nil
}

// Close releases the system's watches.
func (w *Watcher) Close() {
	if w.events != nil {
		_ = w.events.Close() // Nothing depends on it.
	}
}

// Watch sets what the Watcher wakes for: anything in one of the folders, and
// each of the files. Any of them may be absent.
func (w *Watcher) Watch(folders, files []string) error {
	if w.events == nil {
		return nil
	}
	before := w.paths
	w.paths = newWatchSet(folders, files)
	kept := map[string]bool{}
	for _, dir := range w.events.WatchList() {
		if kept[dir] = os.SameFile(before.watched[dir], w.paths.watched[dir]); !kept[dir] {
			_ = w.events.Remove(dir) // It fails if the folder is gone, and the watch with it.
		}
	}
	for dir := range w.paths.watched {
		if kept[dir] {
			continue
		}
		// A config could be in any folder above, and some are closed to us.
		switch err := w.events.Add(dir); {
		case err == nil:
			w.WakeSoon() // The folder was not yet watched when it was last listed.
		case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
			w.WakeSoon() // It went just now, so another folder needs watching.
		case !errors.Is(err, fs.ErrPermission):
			return err
		}
	}
	return nil
}

// WakeSoon makes the next [Watcher.Wait] end after a short time, even without an event.
func (w *Watcher) WakeSoon() { w.soon = true }

// Wait blocks until something may have changed, or ctx ends. It returns the
// absolute paths that events named, which need not be all that changed.
func (w *Watcher) Wait(ctx context.Context) map[string]bool {
	if w.events == nil {
		select {
		case <-ctx.Done():
		case <-time.After(w.poll):
		}
		return nil
	}
	touched := map[string]bool{}
	var quiet, deadline <-chan time.Time
	if w.soon {
		w.soon, quiet = false, time.After(quietTime)
	}
	for {
		select {
		case event := <-w.events.Events:
			if !w.paths.covers(event.Name) {
				continue
			}
			if event.Op != fsnotify.Chmod {
				touched[event.Name] = true
			}
		case <-w.failures: // Events may be lost, which is a reason to look.
		case <-quiet:
			return touched
		case <-deadline:
			return touched
		case <-ctx.Done():
			return nil
		}
		if quiet = time.After(quietTime); deadline == nil {
			deadline = time.After(longestWait)
		}
	}
}

// watchSet says which events matter. Its paths have no symbolic links, since
// the system reports a folder under one name only.
type watchSet struct {
	watched map[string]fs.FileInfo
	// whole holds the folders in which every name matters, and names what
	// matters in the others.
	whole, names map[string]bool
	resolved     map[string]string
}

func newWatchSet(folders, files []string) watchSet {
	s := watchSet{
		watched: map[string]fs.FileInfo{}, resolved: map[string]string{},
		whole: map[string]bool{}, names: map[string]bool{},
	}
	for _, folder := range folders {
		if dir, ok := s.addFolder(folder); ok {
			s.whole[dir] = true
		} else {
			s.addName(folder)
		}
	}
	for _, file := range files {
		s.addName(file)
		if target, err := followLinks(file); err == nil && target != file {
			s.addName(target)
		}
	}
	return s
}

// addName watches the folder of path or, if that is absent, the one in which
// it would appear.
func (s watchSet) addName(path string) {
	parent, err := folderOf(path)
	if err != nil {
		parent = filepath.Dir(path)
	}
	if dir, ok := s.addFolder(parent); ok {
		s.names[filepath.Join(dir, filepath.Base(path))] = true
	} else if parent != path {
		s.addName(parent)
	}
}

func (s watchSet) addFolder(path string) (dir string, ok bool) {
	if dir, ok = s.resolved[path]; ok {
		return dir, true
	}
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() {
		return "", false
	}
	if dir, err = filepath.Abs(Real(path)); err == nil {
		dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return "", false
	}
	s.resolved[path], s.watched[dir] = dir, info
	// When a folder above is moved aside, or a link on the way is changed, only its
	// parent hears of it.
	s.addName(dir)
	if abs, err := filepath.Abs(path); err == nil {
		s.addName(abs)
	}
	return dir, true
}

func (s watchSet) covers(path string) bool {
	path = filepath.Clean(path)
	return s.names[path] || s.whole[filepath.Dir(path)] || s.watched[path] != nil
}

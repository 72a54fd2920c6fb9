package files

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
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

// Alarm waits until files may have changed. It watches folders rather than
// files, because a save by rename ends the watch on a file.
type Alarm struct {
	poll   time.Duration
	events *fsnotify.Watcher // nil when polling

	interest interest
	// missed says that a folder was not yet watched when it was last listed.
	missed bool
}

// NewAlarm returns an Alarm that goes off every poll or, if that is 0, on
// events about the paths given to [Alarm.Watch].
func NewAlarm(poll time.Duration) (*Alarm, error) {
	if poll > 0 {
		return &Alarm{poll: poll}, nil
	}
	events, err := fsnotify.NewWatcher()
	return &Alarm{events: events}, err
}

// Close releases the system's watches.
func (a *Alarm) Close() {
	if a.events != nil {
		_ = a.events.Close() // Nothing depends on it.
	}
}

// Watch sets what the alarm goes off for: anything in one of the folders, and
// each of the files. Any of them may be absent.
func (a *Alarm) Watch(folders, files []string) error {
	if a.events == nil {
		return nil
	}
	before := a.interest
	a.interest = newInterest(folders, files)
	kept := map[string]bool{}
	for _, dir := range a.events.WatchList() {
		if kept[dir] = os.SameFile(before.watched[dir], a.interest.watched[dir]); !kept[dir] {
			_ = a.events.Remove(dir) // It fails if the folder is gone, and the watch with it.
		}
	}
	for dir := range a.interest.watched {
		if kept[dir] {
			continue
		}
		// A config could be in any folder above, and some are closed to us.
		switch err := a.events.Add(dir); {
		case err == nil:
			a.missed = true
		case !errors.Is(err, fs.ErrPermission) && !errors.Is(err, fs.ErrNotExist):
			return err
		}
	}
	return nil
}

// Wait blocks until something may have changed, or ctx ends. It returns the
// absolute paths that events named, which need not be all that changed.
func (a *Alarm) Wait(ctx context.Context) map[string]bool {
	if a.events == nil {
		select {
		case <-ctx.Done():
		case <-time.After(a.poll):
		}
		return nil
	}
	touched := map[string]bool{}
	var quiet, deadline <-chan time.Time
	if a.missed {
		a.missed, quiet = false, time.After(quietTime)
	}
	for {
		select {
		case event := <-a.events.Events:
			if !a.interest.covers(event.Name) {
				continue
			}
			if event.Op != fsnotify.Chmod {
				touched[event.Name] = true
			}
		case <-a.events.Errors: // Events were lost, which is a reason to look.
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

// interest says which events matter. Its paths have no symbolic links, since
// the system reports a folder under one name only.
type interest struct {
	watched map[string]fs.FileInfo
	// whole holds the folders in which every name matters, and names what
	// matters in the others.
	whole, names map[string]bool
	resolved     map[string]string
}

func newInterest(folders, files []string) interest {
	in := interest{
		watched: map[string]fs.FileInfo{}, resolved: map[string]string{},
		whole: map[string]bool{}, names: map[string]bool{},
	}
	for _, folder := range folders {
		if dir, ok := in.addFolder(folder); ok {
			in.whole[dir] = true
		} else {
			in.addName(folder)
		}
	}
	for _, file := range files {
		in.addName(file)
		if target, err := followLinks(file); err == nil && target != file {
			in.addName(target)
		}
	}
	return in
}

// addName watches the folder of path or, if that is absent, the one in which
// it would appear.
func (in interest) addName(path string) {
	parent, err := folderOf(path)
	if err != nil {
		parent = filepath.Dir(path)
	}
	if dir, ok := in.addFolder(parent); ok {
		in.names[filepath.Join(dir, filepath.Base(path))] = true
	} else if parent != path {
		in.addName(parent)
	}
}

func (in interest) addFolder(path string) (dir string, ok bool) {
	if dir, ok = in.resolved[path]; ok {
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
	in.resolved[path], in.watched[dir] = dir, info
	return dir, true
}

func (in interest) covers(path string) bool {
	path = filepath.Clean(path)
	return in.names[path] || in.whole[filepath.Dir(path)] || in.watched[path] != nil
}

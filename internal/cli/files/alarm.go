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

// Alarm waits until files may have changed.
type Alarm struct {
	poll   time.Duration
	events *fsnotify.Watcher // nil when polling
	// missed says that a folder was not yet watched when it was last listed.
	missed bool
}

// NewAlarm returns an Alarm that goes off every poll or, if that is 0, on
// events in the folders given to [Alarm.Watch].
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

// Watch adds folders. For one that is absent it watches the nearest folder
// above, to see it appear. It watches folders rather than files, because a
// save by rename ends the watch on a file.
func (a *Alarm) Watch(folders []string) error {
	if a.events == nil {
		return nil
	}
	watched := map[string]bool{}
	for _, dir := range a.events.WatchList() {
		watched[dir] = true
	}
	seen := map[string]bool{}
	for _, folder := range folders {
		if seen[folder] {
			continue
		}
		seen[folder] = true
		dir, err := nearestFolder(folder)
		if err != nil || watched[dir] {
			continue
		}
		watched[dir] = true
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

// nearestFolder returns the one true name of path, or of the first folder
// above it that exists.
func nearestFolder(path string) (string, error) {
	dir, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	for {
		if info, err := os.Stat(dir); err == nil && info.IsDir() || dir == filepath.Dir(dir) {
			return filepath.EvalSymlinks(dir)
		}
		dir = filepath.Dir(dir)
	}
}

// FoldersOf returns the folder of path and, if it is a symbolic link, that of
// its target.
func FoldersOf(path string) []string {
	folders := []string{filepath.Dir(path)}
	if _, isLink := readLink(path); isLink {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			folders = append(folders, filepath.Dir(target))
		}
	}
	return folders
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

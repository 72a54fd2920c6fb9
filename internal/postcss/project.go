package postcss

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/internal/translate/grid"
	"github.com/goprefix/goprefix/internal/walker"
)

// settings are the plugin's options, as npm/lib/options.js writes them.
type settings struct {
	Browsers              []string
	Env, Stats, StatsJSON string
	IgnoreUnknownVersions bool

	Grid grid.Mode

	GridInSupports, NoFlexbox, No2009, NoAdd, NoRemove, NoCascade, NoSupports, NoGuards, Extra bool
}

// project is what is kept for one set of options, until a config changes.
type project struct {
	walker  walker.Options
	targets *targets.Cache
	folders map[string]*folder
	// warned holds the warnings about the targets that were given, since they are
	// the same for every stylesheet.
	warned map[string]bool
}

// folder holds the targets of a folder, and the state of the files that chose them.
type folder struct {
	*targets.Compiled
	configs, absent []string
	infos           []os.FileInfo
	searched        time.Time
}

// A watcher rebuilds as soon as a config changes, so each request checks those
// that exist. Nothing watches for a new one, so a look now and then will do.
const searchAgainAfter = time.Second

const maxProjects = 64

// projects are keyed by the text of their settings.
type projects map[string]*project

// at returns what applies to the stylesheet at path.
func (known projects) at(rawSettings []byte, path string) (*project, *folder, error) {
	p, dir := known[string(rawSettings)], filepath.Dir(path)
	if p == nil || p.folders[dir] != nil && p.folders[dir].changed() {
		var err error
		if p, err = newProject(rawSettings); err != nil {
			return nil, nil, err
		}
		if len(known) == maxProjects {
			clear(known)
		}
		known[string(rawSettings)] = p
	}
	if p.folders[dir] == nil {
		found, err := p.targets.At(path)
		if err != nil {
			return nil, nil, err
		}
		p.folders[dir] = newFolder(found)
	}
	return p, p.folders[dir], nil
}

func newProject(rawSettings []byte) (*project, error) {
	var s settings
	if err := json.Unmarshal(rawSettings, &s); err != nil {
		return nil, err
	}
	cache, err := targets.NewCache(targets.Options{
		Queries: s.Browsers, AllowMistakes: s.NoGuards, Plan: plan.Key{No2009: s.No2009, Extra: s.Extra},
		Browserslist: browserslist.Options{
			Env: s.Env, Stats: s.Stats, StatsJSON: s.StatsJSON, IgnoreUnknownVersions: s.IgnoreUnknownVersions,
		},
	})
	return &project{targets: cache, folders: map[string]*folder{}, warned: map[string]bool{}, walker: walker.Options{
		Grid: s.Grid, GridInSupports: s.GridInSupports, NoFlexbox: s.NoFlexbox, NoAdd: s.NoAdd, NoRemove: s.NoRemove,
		NoCascade: s.NoCascade, NoSupports: s.NoSupports, NoGuards: s.NoGuards,
	}}, err
}

func newFolder(found *targets.Compiled) *folder {
	f := &folder{Compiled: found, searched: time.Now()}
	for _, file := range found.Files {
		if info, err := os.Stat(file); err != nil {
			f.absent = append(f.absent, file)
		} else if !info.IsDir() {
			f.configs, f.infos = append(f.configs, file), append(f.infos, info)
		}
	}
	return f
}

func (f *folder) changed() bool {
	for i, then := range f.infos {
		if now, err := os.Stat(f.configs[i]); err != nil || !now.ModTime().Equal(then.ModTime()) || now.Size() != then.Size() {
			return true
		}
	}
	if time.Since(f.searched) < searchAgainAfter {
		return false
	}
	for _, file := range f.absent {
		if _, err := os.Stat(file); err == nil {
			return true
		}
	}
	f.searched = time.Now()
	return false
}

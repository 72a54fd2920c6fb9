package prefixer

import (
	"slices"

	"github.com/goprefix/goprefix/browserslist"
)

// Targets are the browsers that apply to a stylesheet.
type Targets struct {
	// Browsers are sorted by name, and then newest first.
	Browsers []browserslist.Browser
	// Source is the path of the config, "BROWSERSLIST" for that variable,
	// "defaults" if nothing names any browsers, or empty for [Options.Browsers].
	Source string
	// Section is the section of that config, or empty for its top-level list.
	Section string
	// Files holds the absolute path of every file, present or absent, whose
	// change could alter Browsers.
	Files []string
	// Warnings are those that [Prefixer.Process] gives about the targets.
	Warnings []Warning
}

// Targets returns the targets of the stylesheet at path. A bad config gives a
// *browserslist.Error, and Files is still set, so that a watcher sees the fix.
func (p *Prefixer) Targets(path string) (Targets, error) {
	t, err := p.targets.At(path)
	return Targets{slices.Clone(t.Browsers), t.Source, t.Section, slices.Clone(t.Files), warningsOf(t.Warnings)}, err
}

// Browserslist returns what the options mean to the browserslist package, for
// the file or folder at path.
func (o Options) Browserslist(path string) browserslist.Options {
	return browserslist.Options{
		Path: path, Env: o.Env, Config: o.Config, Stats: o.Stats,
		IgnoreUnknownVersions: o.IgnoreUnknownVersions,
	}
}

// Package browserslist turns queries such as "> 0.5%, last 2 versions" and a
// project's config files into browser versions, as Browserslist does.
package browserslist

import (
	"cmp"
	"errors"
	"io/fs"
	"slices"
)

// Browser is one version of a browser, named as on caniuse.com.
type Browser struct {
	// Name is a caniuse ID such as "chrome" or "ios_saf", or "node".
	Name string
	// Version is a number such as "120", a range such as "15.2-15.3", "TP"
	// or "all".
	Version string
}

// String returns the name and the version, as in "chrome 120".
func (b Browser) String() string { return b.Name + " " + b.Version }

// Options says where the config is and how queries are read. The zero value
// searches from the working directory.
type Options struct {
	// Path is a stylesheet or a folder. The search for a config, and for
	// browserslist-stats.json, goes upward from there.
	Path string
	// FS, if set, is searched before the disk, and Path is a file in it.
	// Config and Stats still name files on the disk.
	FS fs.FS
	// Env names the section of the config to use. If it is empty,
	// BROWSERSLIST_ENV applies, then NODE_ENV, then "production".
	Env string
	// Config is the path of a config to use instead of the nearest one.
	Config string
	// Stats is the path of the usage data that "in my stats" reads.
	Stats string
	// StatsJSON is that usage data itself, and wins over Stats.
	StatsJSON string
	// IgnoreUnknownVersions skips a queried version that the data lacks,
	// which is otherwise an error.
	IgnoreUnknownVersions bool
	// MobileToDesktop gives Chrome, Firefox and the browser of Android, and
	// IE Mobile, the versions of their desktop editions. caniuse tracks only
	// the latest of most.
	MobileToDesktop bool
}

// Resolve returns the browsers that queries select, by name and then newest
// first. With no queries it uses those of the config, and with no config
// "defaults". A bad query or config gives an [*Error].
//
// It keeps nothing between calls, and is safe for concurrent use.
func Resolve(queries []string, opts Options) ([]Browser, error) {
	r := newResolver(opts)
	return r.run(queries)
}

// Coverage returns the percentage of users who have one of the browsers. The
// region is "" or "global" for the world, a country such as "US", a continent
// such as "alt-eu", or "my stats" for the usage data that opts leads to.
func Coverage(browsers []Browser, region string, opts Options) (float64, error) {
	r := newResolver(opts)
	return r.coverage(browsers, region)
}

// Selection is a list of browsers, and how it came about.
type Selection struct {
	Browsers []Browser
	// Source is the path of the config, "BROWSERSLIST" for that variable,
	// "defaults" if nothing names any browsers, or empty for given queries.
	Source string
	// Section is the section of that config, or empty for its top-level list.
	Section string
	// Files holds the absolute path of every file, present or absent, whose
	// change could alter Browsers.
	Files []string
	// Skipped has each package.json that was passed over, because it cannot be
	// read, is not valid JSON, or lacks the environment.
	Skipped []*Error
	// Mistake is set if the result is surely not what was meant: no browser is
	// selected, or the config lacks the environment that was asked for.
	Mistake *Error
	// OldData is set if the newest browser release that is known is over six
	// months old, unless BROWSERSLIST_IGNORE_OLD_DATA is set.
	OldData bool
}

// Select is [Resolve] with more detail. Files is set even with an error, so
// that a watcher sees the fix.
func Select(queries []string, opts Options) (Selection, error) {
	r := newResolver(opts)
	browsers, err := r.run(queries)
	slices.Sort(r.disk.tried)
	r.found.Browsers, r.found.Files = browsers, slices.Compact(r.disk.tried)
	if len(browsers) == 0 && r.found.Mistake == nil {
		r.found.Mistake = r.emptied.blame(cmp.Or(r.emptied.cause, errors.New("the query is empty, so it selects no browser")))
	}
	r.found.OldData = r.dataIsOld()
	return r.found, err
}

// Package explain says which prefixes are written, for whom, and at what cost.
//
// It keeps no rules of its own about that. It runs the prefixer on a sample of
// each name and reads its log of edits, so an answer cannot drift from the output.
package explain

import (
	"slices"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/prefixer"
)

// Explainer answers for one set of targets and options. It is not safe for
// concurrent use.
type Explainer struct {
	opts     prefixer.Options
	browsers []browserslist.Browser
	// targets leaves out what caniuse.com does not list, which needs no prefix.
	targets versions
	users   Users
}

// Users is the usage data by which browsers are weighed.
type Users struct {
	// Where ends the phrase "3% of users".
	Where string
	// Share returns the percentage of users who have one of the browsers.
	Share func([]browserslist.Browser) (float64, error)
}

// New returns an Explainer. The browsers stand in for the options that choose
// the targets.
func New(browsers []browserslist.Browser, opts prefixer.Options, users Users) *Explainer {
	opts.Stats, opts.Map = "", prefixer.MapNone
	return &Explainer{opts: opts, browsers: browsers, targets: versionsOf(browsers), users: users}
}

// widerProbe has one more option on. Its phrase starts a sentence about what that adds.
type widerProbe struct {
	phrase string
	Probe
}

func (p *page) widerProbes() []widerProbe {
	add, flexbox, grid, extra := p.opts, p.opts, p.opts, p.opts
	add.NoAdd, flexbox.Flexbox, grid.Grid, extra.Extra = false, prefixer.FlexboxOn, prefixer.GridAutoplace, true
	return []widerProbe{
		{"Without --no-add", p.probe(p.targets, add)},
		{"With --flexbox on", p.probe(p.targets, flexbox)},
		{"With --grid autoplace", p.probe(p.targets, grid)},
		{"With --extra", p.probe(p.targets, extra)},
	}
}

// withEveryOption returns the options that write the most.
func withEveryOption() prefixer.Options {
	return prefixer.Options{Grid: prefixer.GridAutoplace, Extra: true}
}

// Everything returns a probe for every version of every browser, with every
// option on, or all but --extra.
func Everything(extra bool) (Probe, error) {
	opts := withEveryOption()
	opts.Extra = extra
	all := make(versions, browserdata.NumVersions)
	for i := range all {
		all[i] = browserdata.Version(i)
	}
	var p page
	probe := p.probe(all, opts)
	return probe, p.err
}

// without returns the items of list that are not among others.
func without[List ~[]T, T comparable](list, others List) List {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return slices.Contains(others, item) })
}

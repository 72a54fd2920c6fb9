// Package explain says which prefixes are written, for whom, and at what cost.
//
// It keeps no rules of its own about that. It runs the prefixer on a sample of
// each name and reads its log of edits, so an answer cannot drift from the output.
package explain

import (
	"cmp"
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

// option is a flag that can turn more prefixes on.
type option struct {
	// phrase starts a sentence about what it adds.
	phrase string
	apply  func(*prefixer.Options)
}

func options() []option {
	return []option{
		{"Without --no-add", func(o *prefixer.Options) { o.NoAdd = false }},
		{"With --flexbox on", func(o *prefixer.Options) { o.Flexbox = prefixer.FlexboxOn }},
		{"With --grid autoplace", func(o *prefixer.Options) { o.Grid = prefixer.GridAutoplace }},
		{"With --extra", func(o *prefixer.Options) { o.Extra = true }},
	}
}

// probes are for the targets: with the options in use, and with each further one.
type probes struct {
	current Probe
	wider   []widerProbe
}

type widerProbe struct {
	option
	Probe
}

func (e *Explainer) newProbes() (probes, error) {
	current, err := newProbe(e.targets, e.opts)
	all := probes{current: current}
	for _, o := range options() {
		opts := e.opts
		o.apply(&opts)
		wider, errWider := newProbe(e.targets, opts)
		all.wider, err = append(all.wider, widerProbe{o, wider}), cmp.Or(err, errWider)
	}
	return all, err
}

// withEveryOption returns the options that write the most.
func withEveryOption() (opts prefixer.Options) {
	for _, o := range options() {
		o.apply(&opts)
	}
	return opts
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
	return newProbe(all, opts)
}

// without returns the items of list that are not among others.
func without[List ~[]T, T comparable](list, others List) List {
	return slices.DeleteFunc(slices.Clone(list), func(item T) bool { return slices.Contains(others, item) })
}

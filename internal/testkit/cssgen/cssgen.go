// Package cssgen makes seeded random stylesheets, with targets and options, for
// differential and property tests.
//
// It imports prefixer, so a test of that package, or of one that it imports,
// must be in an external test package to use it.
package cssgen

import (
	"strings"

	"github.com/goprefix/goprefix/prefixer"
)

// Kind is a sort of test case.
type Kind string

// The kinds that [Generate] knows.
const (
	// Mixed draws on every prefixable name, and on outdated prefixes.
	Mixed Kind = "mixed"
	// Grid is grid layout to be translated for Internet Explorer.
	Grid Kind = "grid"
	// Upgrade is a stylesheet to be prefixed first with [Case.Earlier].
	Upgrade Kind = "upgrade"
	// Syntax is text that may or may not parse.
	Syntax Kind = "syntax"
)

// Kinds returns every [Kind].
func Kinds() []Kind { return []Kind{Mixed, Grid, Upgrade, Syntax} }

// Case is a stylesheet and the options to process it with.
type Case struct {
	// CSS is valid UTF-8, and parses unless the kind is [Syntax].
	CSS     string
	Options prefixer.Options
	// Earlier is set for the kind [Upgrade]. The input to test is the output
	// for CSS under these options, which have other targets.
	Earlier *prefixer.Options
}

// batch is how many cases in a row share their options, since compiling a set
// of targets costs much more than a small stylesheet does.
const batch = 25

// Generate returns the case at an index of the endless series that the kind and
// the seed define.
func Generate(kind Kind, seed uint64, index int) Case {
	settings := newGenerator(^seed, uint64(index/batch))
	g := newGenerator(seed, uint64(index))
	switch kind {
	case Mixed:
		g.stale = pick(g, 0, 0, 10, 40)
		return Case{CSS: g.print(g.mixedSheet()), Options: settings.options("<targets>")}
	case Grid:
		g.stale = pick(g, 0, 0, 0, 10)
		return Case{CSS: g.print(g.gridSheet()), Options: settings.gridOptions()}
	case Upgrade:
		return g.upgrade(settings)
	case Syntax:
		opts := prefixer.Options{Browsers: []string{"safari 8", "firefox 40"}, Map: prefixer.MapNone}
		return Case{CSS: g.brokenSheet(), Options: opts}
	}
	panic("cssgen: unknown kind " + string(kind))
}

func (g *generator) upgrade(settings *generator) Case {
	opts, sheet := settings.options("<targets>"), g.mixedSheet
	if settings.chance(15) {
		opts, sheet = settings.gridOptions(), g.gridSheet
	}
	earlier := opts
	earlier.NoAdd = false
	earlier.Browsers = settings.targets("<earlier-targets>")
	return Case{CSS: g.print(sheet()), Options: opts, Earlier: &earlier}
}

func (g *generator) targets(phrase string) []string {
	return strings.Split(g.expand(phrase), ", ")
}

func (g *generator) options(targets string) prefixer.Options {
	opts := prefixer.Options{
		Browsers:   g.targets(targets),
		NoAdd:      g.chance(4),
		NoRemove:   g.chance(10),
		NoCascade:  g.chance(12),
		NoSupports: g.chance(8),
		Map:        prefixer.MapNone,
	}
	if g.chance(20) {
		opts.Flexbox = pick(g, prefixer.FlexboxOff, prefixer.FlexboxNo2009)
	}
	if g.chance(20) {
		opts.Grid = pick(g, prefixer.GridOff, prefixer.GridAutoplace, prefixer.GridNoAutoplace)
	}
	return opts
}

func (g *generator) gridOptions() prefixer.Options {
	opts := g.options("<grid-targets>")
	if g.chance(90) {
		opts.Grid = pick(g, prefixer.GridAutoplace, prefixer.GridAutoplace, prefixer.GridNoAutoplace)
	}
	return opts
}

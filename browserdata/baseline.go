package browserdata

import (
	"iter"
	"slices"
)

// BaselineStep says that, from one day on, Baseline asks for a newer version of
// a browser.
type BaselineStep struct {
	// Time is the Unix time at which the features that need Version became
	// newly available.
	Time int64
	// Browser is a name on caniuse.com, which need not list Version.
	Browser, Version string
	// Downstream is set for a browser outside Baseline's core set, which
	// shares its engine with one inside.
	Downstream bool
}

// BaselineSteps yields the history of Baseline, oldest first.
func BaselineSteps() iter.Seq[BaselineStep] { return slices.Values(baselineSteps[:]) }

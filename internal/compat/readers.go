package compat

import "github.com/goprefix/goprefix/browserdata"

// Tracked returns the versions of s whose browser MDN has data for.
func Tracked(s browserdata.Versions) browserdata.Versions {
	// Every such browser has the class selector.
	class, _ := browserdata.LookupCompat("selectors.class")
	return s.And(Readers(class, func(browserdata.CompatRun) bool { return true }))
}

// Readers returns the versions that read a feature in a way that counts.
func Readers(feature browserdata.Compat, counts func(browserdata.CompatRun) bool) (readers browserdata.Versions) {
	for run := range feature.Runs() {
		if counts(run) {
			readers.AddRun(run.First, run.End)
		}
	}
	return readers
}

// Audit lists every CSS feature that MDN's data has with a prefix or under another
// name, as covered by "goprefix --extra" or as skipped for a reason. It fails on
// one that is neither, and on a reason that is no longer needed. "make data" runs it.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
)

func main() {
	findings, err := audit()
	if err == nil {
		err = errors.Join(report(os.Stdout, findings, skips), check(findings, skips))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "audit:", err)
		os.Exit(1)
	}
}

// check returns an error for each feature on which a decision is due.
func check(findings []finding, skips []skip) error {
	var errs []error
	type use struct {
		skip *skip
		path string
	}
	used := map[use]bool{}
	for _, f := range findings {
		for _, m := range f.misses {
			s := skipFor(skips, f.path, m.alias)
			if s == nil {
				errs = append(errs, fmt.Errorf("%s: %s gets no %q; add a row to internal/needs/extras.go, or a reason to tools/audit/skips.go",
					f.path, m.version, m.alias))
			}
			used[use{s, f.path}] = true
		}
	}
	for i := range skips {
		for _, path := range skips[i].paths() {
			if !used[use{&skips[i], path}] {
				errs = append(errs, fmt.Errorf("%s: nothing is missed; take it out of tools/audit/skips.go", path))
			}
		}
	}
	return errors.Join(errs...)
}

func report(out io.Writer, findings []finding, skips []skip) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	outcomes := map[string]int{}
	for _, f := range findings {
		var notes []string
		if f.inDefaults {
			notes = append(notes, "[defaults]")
		}
		for _, m := range f.misses {
			reason := "UNDECIDED"
			if s := skipFor(skips, f.path, m.alias); s != nil {
				reason = s.reason
			}
			notes = append(notes, fmt.Sprintf("no %s: %s.", m.alias, reason))
		}
		outcomes[f.outcome()]++
		fmt.Fprintf(w, "%s\t%s\n", f.outcome(), strings.Join(append([]string{f.path}, notes...), " "))
	}
	fmt.Fprintf(w, "\n%d features: %v\n", len(findings), outcomes)
	return w.Flush()
}

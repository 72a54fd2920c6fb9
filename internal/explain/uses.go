package explain

import (
	"cmp"
	"slices"

	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/prefixer"
)

// uses are the spellings that a stylesheet has for its targets.
type uses struct {
	needs []need
	// counts says how often each stands.
	counts map[string]int
}

// usesIn compares the log of a run for the targets with that of a run for none.
func (p *page) usesIn(forTargets, forNone []prefixer.Edit) uses {
	u, subjects := uses{counts: map[string]int{}}, Subjects()
	for i, edit := range slices.Concat(forTargets, forNone) {
		step := 1
		if (i >= len(forTargets)) != (edit.Action == "remove") {
			step = -1
		}
		// The spelling of a property can depend on its value, which a sample may lack.
		if _, seen := u.counts[edit.Name]; !seen && edit.Action != "skip" && IsPrefixed(edit.Name) {
			subjects = append(subjects, Subject{Kind: needs.Property, example: declaration{edit.Feature, edit.Value}})
		}
		for _, name := range namesWritten(edit) {
			u.counts[name] += step
		}
		// What a list or a condition loses is not in its new value.
		if i >= len(forTargets) && edit.Action == "replace" {
			u.counts[cmp.Or(edit.Spelling, edit.Feature)]++
		}
	}

	// A control comment can turn on what the options do not.
	opts := withEveryOption()
	opts.Extra, opts.NoGuards = p.opts.Extra, p.opts.NoGuards
	all, each := p.probe(p.targets, opts), p.survey(opts)
	for _, s := range subjects {
		// A subject from the log has no name, and is there only for what the others lack.
		isUnused := func(spelling string) bool {
			return u.counts[spelling] <= 0 && (s.Name != "@resolution" || u.counts["resolution"] == 0) ||
				s.Name == "" && slices.ContainsFunc(u.needs, func(n need) bool { return slices.Contains(n.spellings, spelling) })
		}
		for _, n := range each.needs(s, slices.DeleteFunc(all.Spellings(s), isUnused)) {
			u.needs = addNeed(u.needs, n.targets, n.spellings...)
		}
	}
	u.needs = slices.DeleteFunc(u.needs, func(n need) bool { return len(n.targets) == 0 })
	return u
}

// Reason says for whom some spellings are written.
type Reason struct {
	Spellings []string `json:"spellings"`
	// Browsers are phrases such as "Safari 9 to 14", and Users one such as
	// "1.25% of users worldwide".
	Browsers []string `json:"browsers"`
	Users    string   `json:"users"`
	// Removal is the query that drops those browsers, or empty if no target would be left.
	Removal string `json:"removal"`
}

// Reasons explains the prefixes that a run for the same targets and options has added.
func (e *Explainer) Reasons(edits []prefixer.Edit) ([]Reason, error) {
	p := &page{Explainer: e}
	var reasons []Reason
	for _, n := range p.usesIn(edits, nil).needs {
		reasons = append(reasons, p.reason(n))
	}
	return reasons, p.err
}

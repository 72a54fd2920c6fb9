package lint

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/diag"
)

// describer puts gaps into words, each kind once however often it occurs.
type describer struct {
	targets browserdata.Versions
	// shares holds each version's percentage of the users of the targets.
	shares []float64
	kinds  map[kindKey]*kind
}

// kind is what the findings of one feature in the same versions have in common.
type kind struct {
	compat.Gap
	message diag.Message
}

type kindKey struct {
	feature string
	lacking browserdata.Versions
	whole   bool
}

func (d *describer) kindOf(gap compat.Gap) *kind {
	key := kindKey{gap.Feature.Key, gap.Lacking, gap.Whole}
	k := d.kinds[key]
	if k == nil {
		if d.kinds == nil {
			d.kinds, d.shares = map[kindKey]*kind{}, sharesOf(d.targets)
		}
		k = &kind{gap, d.message(gap)}
		d.kinds[key] = k
	}
	return k
}

func (d *describer) message(gap compat.Gap) diag.Message {
	f := &diag.Feature{Name: gap.Feature.Key, Title: gap.Feature.Title(), URL: gap.Feature.URL()}
	lacking := slices.Collect(gap.Lacking.All())
	var ranges []string
	share := 0.0
	for i, v := range lacking {
		f.Browsers = append(f.Browsers, v.String())
		if share += d.shares[v]; i+1 == len(lacking) || lacking[i+1].Browser() != v.Browser() {
			lack := diag.Lack{Browser: v.Browser(), Versions: rangeOf(gap, v), Share: share}
			f.Lacks, ranges, share = append(f.Lacks, lack), append(ranges, lack.Versions), 0
		}
	}
	return diag.Message{Code: diag.Unsupported, Feature: f, Text: f.Title + " does not work in " + strings.Join(ranges, ", ")}
}

// sharesOf goes by usage worldwide. If no one uses the targets, they count alike.
func sharesOf(targets browserdata.Versions) []float64 {
	shares, total := make([]float64, browserdata.NumVersions), 0.0
	for usage := range browserdata.WorldUsage() {
		if targets.Has(usage.Version) {
			shares[usage.Version] = usage.Percent
			total += usage.Percent
		}
	}
	if total == 0 {
		for v := range targets.All() {
			shares[v] = 1
			total++
		}
	}
	for v := range shares {
		shares[v] *= 100 / total
	}
	return shares
}

// rangeOf names the versions of a browser that lack a feature, given the last
// target that does: "safari < 15.4", "chrome >= 59" if the feature has been taken
// out, or "firefox <= 140" if not even the newest version has it.
func rangeOf(gap compat.Gap, last browserdata.Version) string {
	// The prefix counts, unless the sheet does not have the one that would help.
	readers := func(withPrefix bool) browserdata.Versions {
		return gap.Feature.Readers(func(s browserdata.Spelling) bool {
			isPrefixed := strings.HasPrefix(strings.TrimLeft(s.Alias, ":"), "-")
			return (s.Alias == "" || withPrefix && isPrefixed) && (!gap.Whole || !s.Partial)
		})
	}
	has := readers(true)
	if has.Has(last) {
		has = readers(false)
	}
	agent, _ := browserdata.LookupAgent(last.Browser())
	name := func(sign string, v browserdata.Version) string {
		first, _, _ := strings.Cut(v.Text(), "-")
		return agent.Name + sign + first
	}
	for v := last + 1; v < agent.End; v++ {
		if has.Has(v) && v.Text() != "TP" {
			return name(" < ", v)
		}
	}
	for v := last; v > agent.First; v-- {
		if has.Has(v - 1) {
			return name(" >= ", v)
		}
	}
	return name(" <= ", max(last, agent.Upcoming-1))
}

// Untracked returns the names of the browsers among the targets that MDN has no
// data for. Nothing is reported of them.
func Untracked(targets browserdata.Versions) (names []string) {
	for v := range targets.Without(compat.Tracked(targets)).All() {
		names = append(names, v.Browser())
	}
	return slices.Compact(names)
}

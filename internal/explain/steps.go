package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

// weighSteps writes what is saved by dropping the targets of one prefix after
// another.
func (s *scale) weighSteps(targets versions, full int, used uses) {
	const layout = "  %9s  %7s  "
	rests, dropped := s.steps(targets, used.needs)
	kept, before, names := targets, full, []string(nil)
	for i, after := range s.run(false, rests...) {
		// A step that saves nothing becomes part of the next.
		if names = append(names, dropped[i]...); after.size >= before {
			continue
		}
		if len(kept) == len(targets) {
			s.paragraph("A shared prefix goes only with all who need it. To drop prefixes, end your queries with these, " +
				"from the top. The figures are running totals.")
			fmt.Fprintf(s, "\n"+layout+"Query, and what it drops\n", "Saves", "Users")
		}
		lost := s.shareOf(without(targets, rests[i]).browsers())
		fmt.Fprintf(s, layout+"%s\n", grouped(full-after.size), percent(lost), without(kept, rests[i]).removal(kept))
		s.wrap(fmt.Sprintf(layout+"  ", "", ""), used.mostFrequent(names), ", ")
		kept, before, names = rests[i], after.size, nil
	}
}

// steps returns the targets that are left after each step, and the spellings
// that it drops. A step takes those who need one spelling, fewest users first,
// and older versions of their browsers, which nobody would keep without them.
func (s *scale) steps(targets versions, needs []need) (rests []versions, dropped [][]string) {
	shares := make([]float64, browserdata.NumVersions)
	for _, v := range targets {
		shares[v] = s.shareOf(versions{v}.browsers())
	}
	shareOf := func(set versions) (sum float64) {
		for _, v := range set {
			sum += shares[v]
		}
		return sum
	}
	type choice struct {
		need
		withOlder versions
	}
	choices := make([]choice, len(needs))
	for i, n := range needs {
		choices[i] = choice{n, n.targets.withOlder(targets)}
	}
	for kept := targets; len(choices) > 0; {
		var next versions
		least := 0.0
		for _, n := range choices {
			group := n.withOlder.among(kept)
			share := shareOf(group)
			if next == nil || cmp.Or(cmp.Compare(share, least), len(group)-len(next), slices.Compare(group, next)) < 0 {
				next, least = group, share
			}
		}
		if kept = without(kept, next); len(kept) == 0 {
			break
		}
		var names []string
		choices = slices.DeleteFunc(choices, func(n choice) bool {
			gone := len(n.targets.among(kept)) == 0
			if gone {
				names = append(names, n.spellings...)
			}
			return gone
		})
		rests, dropped = append(rests, kept), append(dropped, names)
	}
	// Each step costs a run, and a long table helps nobody. So steps within the
	// same tenth of a percent of users are joined.
	lost := func(i int) int { return int(10 * (shareOf(targets) - shareOf(rests[i]))) }
	for i, isLong := len(rests)-1, len(rests) > maxSingleSteps; isLong && i > 0; i-- {
		if lost(i-1) == lost(i) {
			dropped[i] = append(dropped[i], dropped[i-1]...)
			rests, dropped = slices.Delete(rests, i-1, i), slices.Delete(dropped, i-1, i)
		}
	}
	return rests, dropped
}

const maxSingleSteps = 15

// mostFrequent orders spellings by how often they stand, and cuts a long list.
func (u uses) mostFrequent(names []string) []string {
	const named = 6
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(u.counts[b]-u.counts[a], strings.Compare(a, b)) })
	if names = slices.Compact(names); len(names) > named+1 {
		return append(names[:named], fmt.Sprintf("and %d more", len(names)-named))
	}
	return names
}

package explain

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
)

// versions is a sorted set: by browser, and then oldest first.
type versions []browserdata.Version

func versionsOf(browsers []browserslist.Browser) (set versions) {
	for _, b := range browsers {
		if v, ok := browserdata.LookupVersion(b.Name, b.Version); ok {
			set = append(set, v)
		}
	}
	slices.Sort(set)
	return slices.Compact(set)
}

func (set versions) browsers() []browserslist.Browser {
	browsers := make([]browserslist.Browser, len(set))
	for i, v := range set {
		browsers[i] = browserslist.Browser{Name: v.Browser(), Version: v.Text()}
	}
	return browsers
}

// among returns the versions that are also in others.
func (set versions) among(others versions) versions {
	return slices.DeleteFunc(slices.Clone(set), func(v browserdata.Version) bool {
		_, found := slices.BinarySearch(others, v)
		return !found
	})
}

// withOlder returns the targets that are in the set, or older than a version
// of their browser that is.
func (set versions) withOlder(targets versions) versions {
	return slices.DeleteFunc(slices.Clone(targets), func(v browserdata.Version) bool {
		next, _ := slices.BinarySearch(set, v)
		return next == len(set) || set[next].Browser() != v.Browser()
	})
}

// runs returns the longest stretches of one browser in which each version
// follows the one before it.
func (set versions) runs(follows func(before, v browserdata.Version) bool) (runs []versions) {
	for i, v := range set {
		if i == 0 || v.Browser() != set[i-1].Browser() || !follows(set[i-1], v) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], v)
	}
	return runs
}

func (set versions) byBrowser() []versions {
	return set.runs(func(_, _ browserdata.Version) bool { return true })
}

// title names the browser of the first version.
func (set versions) title() string {
	agent, _ := browserdata.LookupAgent(set[0].Browser())
	return agent.Title
}

// numbers lists the versions of one browser, as in "9, 11 to 14".
func (set versions) numbers() []string {
	var list []string
	for _, run := range set.runs(func(before, v browserdata.Version) bool { return v == before+1 }) {
		if len(run) > 2 {
			list = append(list, run[0].Text()+" to "+run[len(run)-1].Text())
			continue
		}
		for _, v := range run {
			list = append(list, v.Text())
		}
	}
	return list
}

// removal returns a query that takes these versions, and no others, out of the
// targets.
func (set versions) removal(targets versions) string {
	position := func(v browserdata.Version) int { return slices.Index(targets, v) }
	var clauses []string
	for _, run := range set.runs(func(before, v browserdata.Version) bool { return position(v) == position(before)+1 }) {
		for len(run) > 0 {
			query, n := run.longestQuery(targets)
			clauses, run = append(clauses, "not "+query), run[n:]
		}
	}
	return strings.Join(clauses, ", ")
}

// longestQuery returns a query that selects, of the targets, just the first n
// versions of a run. Each is tried, since Browserslist's ranges have exceptions
// such as "safari TP".
func (set versions) longestQuery(targets versions) (query string, n int) {
	name := set[0].Browser()
	for n = len(set); n > 1; n-- {
		newest := number(set[n-1])
		for _, query := range [...]string{name + " <= " + newest, name + " " + number(set[0]) + "-" + newest} {
			selected, err := browserslist.Resolve([]string{query}, browserslist.Options{})
			if err == nil && slices.Equal(versionsOf(selected).among(targets), set[:n]) {
				return query, n
			}
		}
	}
	return queryFor(set[0]), 1
}

// queryFor avoids "android 4.4.3-4.4.4", which as a query takes in 4.4 too.
func queryFor(v browserdata.Version) string { return v.Browser() + " " + number(v) }

// number returns the first of the versions that caniuse.com counts as one.
func number(v browserdata.Version) string {
	first, _, _ := strings.Cut(v.Text(), "-")
	return first
}

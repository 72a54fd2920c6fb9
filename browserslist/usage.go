package browserslist

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

// share is the percentage of users who have a version.
type share struct {
	// selects is what a query takes for listed; see withKnownVersion.
	listed, selects browserID
	percent         float64
}

// usage yields shares. Of equal ones, "cover" takes the earlier.
type usage = iter.Seq[share]

func usageOf(shares iter.Seq[browserdata.Share]) usage {
	return func(yield func(share) bool) {
		for s := range shares {
			if id := browserID(s.Version); !yield(share{id, id, s.Percent}) {
				return
			}
		}
	}
}

func worldUsage() usage { return usageOf(browserdata.WorldUsage()) }

func regionUsage(region string) (usage, error) {
	code := strings.ToLower(region)
	if len(region) == 2 {
		code = strings.ToUpper(region)
	}
	shares, ok := browserdata.RegionUsage(code)
	if !ok {
		return nil, fmt.Errorf("unknown region %s%s", quote(region), suggestRegion(region))
	}
	return usageOf(shares), nil
}

func (r *resolver) worldShare(a args) (set, error) {
	return withShare(worldUsage(), a[0], a[1]), nil
}

func (r *resolver) regionShare(a args) (set, error) {
	u, err := regionUsage(a[2])
	if err != nil {
		return nil, err
	}
	return withShare(u, a[0], a[1]), nil
}

func (r *resolver) statsShare(a args) (set, error) {
	u, err := r.statsOf(a[2])
	if err != nil {
		return nil, err
	}
	return withShare(u, a[0], a[1]), nil
}

func (r *resolver) worldCover(a args) (set, error) { return r.cover("", worldUsage(), a[0]), nil }

func (r *resolver) regionCover(a args) (set, error) {
	u, err := regionUsage(a[1])
	if err != nil {
		return nil, err
	}
	return r.cover(a[1], u, a[0]), nil
}

func (r *resolver) statsCover(a args) (set, error) {
	u, err := r.statsOf(a[1])
	if err != nil {
		return nil, err
	}
	return r.cover(a[1]+" stats", u, a[0]), nil
}

func withShare(u usage, sign, number string) (browsers set) {
	bound := parseDecimal(number)
	for s := range u {
		if holds(s.percent, sign, bound) {
			browsers.insert(s.selects)
		}
	}
	return browsers
}

// cover selects the most used versions, until their shares reach the number.
// The name tells one usage from another.
func (r *resolver) cover(name string, u usage, number string) (browsers set) {
	ranked, _ := memoize(&r.ranked, name, func() ([]share, error) {
		used := where(slices.Collect(u), func(s share) bool { return s.percent > 0 })
		slices.SortStableFunc(used, func(a, b share) int { return cmp.Compare(b.percent, a.percent) })
		return used, nil
	})
	goal, covered := parseDecimal(number), 0.0
	for _, s := range ranked {
		browsers.insert(s.selects)
		if covered += s.percent; covered >= goal {
			break
		}
	}
	return browsers
}

// withKnownVersion replaces the version "0", under which stats count the users
// whose version is not known, by the oldest.
func (r *resolver) withKnownVersion(b Browser) Browser {
	if b.Version == "0" {
		if agent, ok := lookupAgent(b.Name); ok {
			b.Version = r.historyOf(agent).versions[0].Text()
		}
	}
	return b
}

func (r *resolver) coverage(browsers []Browser, region string) (total float64, err error) {
	u := worldUsage()
	if _, mine := match("my stats", region); mine {
		u, err = r.myStats()
	} else if region != "" && !strings.EqualFold(region, "global") {
		u, err = regionUsage(region)
	}
	if err != nil {
		return 0, clause{}.blame(err)
	}
	// Explaining a file asks for hundreds of single versions, so other browsers are not stored.
	names, shares := map[string]bool{}, map[Browser]float64{}
	for _, b := range browsers {
		names[b.Name] = true
	}
	for s := range u {
		if b := r.browser(s.listed); names[b.Name] {
			shares[b] = s.percent
		}
	}
	for _, b := range browsers {
		percent, ok := shares[b]
		if !ok {
			percent = shares[Browser{b.Name, "0"}]
		}
		total += percent
	}
	return total, nil
}

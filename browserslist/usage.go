package browserslist

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

// usage yields browsers with their percentage of users. Of equal shares,
// "cover" takes the earlier.
type usage = iter.Seq2[Browser, float64]

func usageOf(shares iter.Seq[browserdata.Share]) usage {
	return func(yield func(Browser, float64) bool) {
		for share := range shares {
			if !yield(Browser{share.Version.Browser(), share.Version.Text()}, share.Percent) {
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

func (r *resolver) worldShare(a args) ([]Browser, error) {
	return r.withShare(worldUsage(), a[0], a[1]), nil
}

func (r *resolver) regionShare(a args) ([]Browser, error) {
	u, err := regionUsage(a[2])
	if err != nil {
		return nil, err
	}
	return r.withShare(u, a[0], a[1]), nil
}

func (r *resolver) statsShare(a args) ([]Browser, error) {
	u, err := r.statsOf(a[2])
	if err != nil {
		return nil, err
	}
	return r.withShare(u, a[0], a[1]), nil
}

func (r *resolver) worldCover(a args) ([]Browser, error) { return r.cover(worldUsage(), a[0]), nil }

func (r *resolver) regionCover(a args) ([]Browser, error) {
	u, err := regionUsage(a[1])
	if err != nil {
		return nil, err
	}
	return r.cover(u, a[0]), nil
}

func (r *resolver) statsCover(a args) ([]Browser, error) {
	u, err := r.statsOf(a[1])
	if err != nil {
		return nil, err
	}
	return r.cover(u, a[0]), nil
}

func (r *resolver) withShare(u usage, sign, number string) []Browser {
	bound := parseDecimal(number)
	browsers := make([]Browser, 0, usualCount)
	for b, percent := range u {
		if holds(percent, sign, bound) {
			browsers = append(browsers, r.withKnownVersion(b))
		}
	}
	return browsers
}

// cover selects the most used versions, until their shares reach the number.
func (r *resolver) cover(u usage, number string) []Browser {
	type share struct {
		browser Browser
		percent float64
	}
	var shares []share
	for b, percent := range u {
		if percent > 0 {
			shares = append(shares, share{b, percent})
		}
	}
	slices.SortStableFunc(shares, func(a, b share) int { return cmp.Compare(b.percent, a.percent) })
	var browsers []Browser
	goal, covered := parseDecimal(number), 0.0
	for _, s := range shares {
		browsers = append(browsers, r.withKnownVersion(s.browser))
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
	shares := map[Browser]float64{}
	for b, percent := range u {
		shares[b] = percent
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

package browserslist

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist/internal/literal"
)

const statsFile = "browserslist-stats.json"

// statsOf returns the usage that "in OWNER stats" names. The owner is "my" or
// a shared config.
func (r *resolver) statsOf(owner string) (usage, error) {
	if strings.EqualFold(owner, "my") {
		return r.myStats()
	}
	if err := checkSharedName(owner); err != nil {
		return nil, err
	}
	path, err := r.require(owner + "/" + statsFile)
	if err != nil {
		return nil, err
	}
	return r.readStats(path)
}

func (r *resolver) namedStats() string {
	return r.disk.named(cmp.Or(r.opts.Stats, os.Getenv("BROWSERSLIST_STATS")))
}

func (r *resolver) myStats() (usage, error) {
	if text := r.opts.StatsJSON; text != "" {
		return memoize(&r.stats, "", func() (usage, error) { return r.parseStats(&source{Path: "the stats option", Text: text}) })
	}
	if path := r.namedStats(); path != "" {
		return r.readStats(path)
	}
	for dir := range r.disk.projectDirs(r.opts.Path) {
		if path := filepath.Join(dir, statsFile); r.disk.isFile(path) {
			return r.readStats(path)
		}
	}
	return nil, errors.New(`"my stats" needs a ` + statsFile + " in the project, or the path of one in the stats option or BROWSERSLIST_STATS")
}

func (r *resolver) readStats(path string) (usage, error) {
	return memoize(&r.stats, path, func() (usage, error) {
		src, err := r.disk.read(path)
		if err != nil {
			return nil, err
		}
		return r.parseStats(src)
	})
}

// parseStats reads {"browser": {"version": percent}}, perhaps under the key
// dataByBrowser, as caniuse.com exports it.
func (r *resolver) parseStats(src *source) (usage, error) {
	root, err := src.parseJSON()
	if err != nil {
		return nil, err
	}
	if inner := root.Get("dataByBrowser"); inner.Kind != literal.Missing {
		root = inner
	}
	if root.Kind != literal.Object {
		return nil, errorIn(root, `stats must be an object such as {"chrome": {"120": 12.5}}`)
	}
	var shares []share
	for _, browser := range root.Members {
		for _, version := range versionsInOrder(browser) {
			if version.Kind == literal.Null {
				continue
			}
			percent, err := strconv.ParseFloat(strings.TrimSpace(version.Text), 64)
			if err != nil || math.IsNaN(percent) {
				return nil, errorIn(version.Value, "the share of "+quote(browser.Key+" "+version.Key)+" must be a number")
			}
			if len(shares) == maxStatsVersions {
				return nil, errorIn(version.Value, fmt.Sprintf("the stats list more versions than the limit of %d", maxStatsVersions))
			}
			b := Browser{browser.Key, version.Key}
			shares = append(shares, share{r.id(b), r.id(r.withKnownVersion(b)), percent})
		}
	}
	return slices.Values(shares), nil
}

// versionsInOrder lists a browser's versions as JavaScript lists the keys of an
// object: whole numbers first, ascending. Where both caniuse and the stats have
// one version of the browser, the two are taken to be the same.
func versionsInOrder(browser literal.Member) []literal.Member {
	versions := browser.Members
	if agent, ok := browserdata.LookupAgent(browser.Key); ok && len(versions) == 1 && agent.End-agent.First == 1 {
		versions[0].Key = agent.First.Text()
	}
	rank := func(m literal.Member) int {
		if n := parseCount(m.Key); strconv.Itoa(n) == m.Key && isDigit(m.Key[0]) {
			return n
		}
		return math.MaxInt
	}
	slices.SortStableFunc(versions, func(a, b literal.Member) int { return cmp.Compare(rank(a), rank(b)) })
	return versions
}

package browserslist

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/typo"
)

// history is the versions of one browser, oldest first. Under MobileToDesktop
// they may be those of another browser than the one named.
type history struct {
	name     string
	versions []browserdata.Version
	released int // how many of the versions are out
}

// aliases pairs the other names of browsers with their IDs.
var aliases = [...][2]string{
	{"blackberry", "bb"},
	{"chromeandroid", "and_chr"},
	{"explorer", "ie"},
	{"explorermobile", "ie_mob"},
	{"ff", "firefox"},
	{"firefoxandroid", "and_ff"},
	{"fx", "firefox"},
	{"ios", "ios_saf"},
	{"operamini", "op_mini"},
	{"operamobile", "op_mob"},
	{"qqandroid", "and_qq"},
	{"ucandroid", "and_uc"},
}

// desktopOf returns the browser whose version numbers a mobile one shares.
// Opera Mobile counts on its own.
func desktopOf(name string) string {
	switch name {
	case "and_chr", "android":
		return "chrome"
	case "and_ff":
		return "firefox"
	case "ie_mob":
		return "ie"
	}
	return ""
}

// From this version on, Android's browser is Chrome and has its numbers.
const firstEvergreenAndroid = "37"

func lookupAgent(name string) (browserdata.Agent, bool) {
	name = strings.ToLower(name)
	for _, alias := range &aliases {
		if alias[0] == name {
			name = alias[1]
		}
	}
	return browserdata.LookupAgent(name)
}

func (r *resolver) history(name string) (history, error) {
	agent, ok := lookupAgent(name)
	if !ok {
		return history{}, fmt.Errorf("unknown browser %s%s", quote(name), didYouMean(typo.Nearest(name, browserNames())))
	}
	return r.historyOf(agent), nil
}

// historyOf returns versions that last until the next call.
func (r *resolver) historyOf(agent browserdata.Agent) history {
	name := agent.Name
	if !r.opts.MobileToDesktop || desktopOf(name) == "" {
		return ownHistory(agent, r.versions[:0])
	}
	desktop, _ := browserdata.LookupAgent(desktopOf(name))
	h := ownHistory(desktop, r.versions[:0])
	if name == "android" {
		return joinAndroid(ownHistory(agent, nil), h)
	}
	h.name = name
	return h
}

func ownHistory(agent browserdata.Agent, versions []browserdata.Version) history {
	for v := agent.First; v < agent.End; v++ {
		versions = append(versions, v)
	}
	return history{agent.Name, versions, int(agent.Upcoming - agent.First)}
}

// joinAndroid fills the gap between Android's old versions and its latest with
// those of Chrome.
func joinAndroid(android, chrome history) history {
	start := chrome.index(firstEvergreenAndroid)
	evergreen := chrome.versions[start:]
	var versions []browserdata.Version
	for _, v := range android.versions {
		if i := chrome.index(v.Text()); i >= start {
			chrome.versions[i] = v // it has a release date of its own
		} else {
			versions = append(versions, v)
		}
	}
	return history{android.name, slices.Concat(versions, evergreen), len(versions) + chrome.released - start}
}

func (h history) index(version string) int {
	return slices.IndexFunc(h.versions, func(v browserdata.Version) bool { return v.Text() == version })
}

// find returns the full name of a version, which may be given as either end of
// its range. A browser with one version answers to any.
func (h history) find(version string) (string, bool) {
	if h.index(version) >= 0 {
		return version, true
	}
	for _, v := range h.versions {
		if from, to, ok := strings.Cut(v.Text(), "-"); ok && (from == version || to == version) {
			return v.Text(), true
		}
	}
	if len(h.versions) == 1 {
		return h.versions[0].Text(), true
	}
	return "", false
}

func (r *resolver) insertPicked(browsers *set, h history, pick picker) {
	for _, v := range pick(h) {
		if v.Browser() == h.name {
			browsers.insert(browserID(v))
		} else {
			browsers.insert(r.id(Browser{h.name, v.Text()}))
		}
	}
}

// picker chooses among the versions of a browser. It may overwrite them.
type picker func(history) []browserdata.Version

func (r *resolver) pickFromAll(pick picker) (set, error) {
	var browsers set
	for agent := range browserdata.Agents() {
		r.insertPicked(&browsers, r.historyOf(agent), pick)
	}
	return browsers, nil
}

func (r *resolver) pickFrom(name string, pick picker) (set, error) {
	h, err := r.history(name)
	if err != nil {
		return nil, err
	}
	var browsers set
	r.insertPicked(&browsers, h, pick)
	return browsers, nil
}

// where returns the items that pass the test, in the memory of the list.
func where[T any](items []T, test func(T) bool) []T {
	return slices.DeleteFunc(items, func(item T) bool { return !test(item) })
}

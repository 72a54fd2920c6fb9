package main

import (
	"maps"
	"slices"
	"strings"
	"time"
)

// mdnBrowsers are keyed by MDN's names for the browsers.
type mdnBrowsers map[string]struct {
	Releases map[string]struct {
		Date          string `json:"release_date"`
		Engine        string `json:"engine"`
		EngineVersion string `json:"engine_version"`
	} `json:"releases"`
}

// settledAfter is how long a phone may lag behind its desktop browser.
const settledAfter = 5 * 365 * 24 * time.Hour

// fillIn gives a feature to the mobile browsers that have it after all, or have no use for it.
func (b mdnBrowsers) fillIn(support map[string][]statement) {
	// A phone has no use for what it has gone without for years: "cursor: pointer", "resize".
	for desktop, phone := range map[string]string{"safari": "safari_ios", "firefox": "firefox_android"} {
		has := slices.ContainsFunc(support[phone], func(s statement) bool { return s.Removed == "" })
		if !has && slices.ContainsFunc(support[desktop], func(s statement) bool { return b.isSettled(desktop, s) }) {
			support[phone] = []statement{{Added: "0"}}
		}
	}
	// Android 4.4 has the engine of Chrome 30, but much is dated by the next version.
	if since, _ := start(support["chrome_android"]); since != "" && compareReleases(since, "30") <= 0 {
		for i, s := range support["webview_android"] {
			if s.Added == "37" || s.Added == "4.4.3" {
				support["webview_android"][i].Added = "4.4"
			}
		}
	}
	// Some entries for Opera Mobile were set to "no" before its engine had the
	// feature, and never again. It has what Chrome has with the same engine.
	if len(support["opera_android"]) == 0 {
		for _, s := range support["chrome_android"] {
			if s.Added = b.firstWithBlink("opera_android", s.Added); s.Added != "" && s.Removed == "" {
				support["opera_android"] = append(support["opera_android"], s)
			}
		}
	}
}

// isSettled measures from the newest release, so that the same data gives the same table.
func (b mdnBrowsers) isSettled(browser string, s statement) bool {
	newest := ""
	for _, release := range b[browser].Releases {
		newest = max(newest, release.Date)
	}
	last, _ := time.Parse(time.DateOnly, newest)
	added, err := time.Parse(time.DateOnly, b[browser].Releases[s.Added].Date)
	return err == nil && s.Removed == "" && last.Sub(added) > settledAfter
}

// firstWithBlink returns the first release that has at least some version of Blink, or "".
func (b mdnBrowsers) firstWithBlink(browser, blink string) string {
	releases := b[browser].Releases
	for _, name := range slices.SortedFunc(maps.Keys(releases), compareReleases) {
		if r := releases[name]; r.Engine == "Blink" && compareReleases(r.EngineVersion, blink) >= 0 {
			return name
		}
	}
	return ""
}

// support returns the statements of a feature by caniuse's names of browsers.
// It also reports whether they say anything that the property's do not.
//
// MDN often dates a keyword by the standard name of its property. It has
// "mask-repeat: round" in Chrome 120, though "-webkit-mask-repeat" took it long
// before. So a keyword that is as old as its property gets all its versions.
func (e compatEntries) support(key string) (support map[string][]statement, own bool) {
	support = map[string][]statement{}
	property, isValue := e[parentKey(key)]
	isValue = isValue && strings.HasPrefix(key, "properties.") && strings.Count(key, ".") == 2
	for browser, statements := range e[key].Support {
		if _, known := caniuseNames[browser]; !known && browser != "ie" {
			continue
		}
		if isValue && (sameStart(statements, property.Support[browser]) || e.isMisdated(key, browser)) {
			statements = slices.Clone(property.Support[browser])
			for i := range statements {
				statements[i].Alias = ""
			}
		} else {
			own = true
		}
		support[caniuseName(browser)] = statements
	}
	return support, own
}

// isMisdated reports whether a browser has a keyword as long as its property, whatever MDN says.
func (e compatEntries) isMisdated(key, browser string) bool {
	keyword, property := e[key], e[parentKey(key)]
	switch property.Name + ": " + keyword.Name {
	// MDN dates the keywords of flexbox by the day on which grids got them too.
	case "justify-content: space-between", "justify-content: space-around", "align-content: space-between", "align-content: space-around",
		"align-content: stretch", "align-items: stretch", "align-items: baseline", "align-self: stretch", "align-self: baseline":
		return true
	// This is a hint, which every browser parses and CSS lets it pass over.
	case "break-before: avoid", "break-after: avoid", "page-break-before: avoid", "page-break-after: avoid":
		return true
	}
	// Most keywords got their entries when IE and the old engines of Edge and Opera
	// could no longer be tested, so they lack "border: solid". A keyword that another
	// browser got with the property is taken to be in its first version.
	since, _ := start(keyword.Support[browser])
	newEngine, changed := map[string]string{"ie": "", "edge": "79", "opera": "15", "opera_android": "14"}[browser]
	untested := changed && since == newEngine
	return untested && !strings.Contains(keyword.Name, "_") && slices.ContainsFunc([]string{"chrome", "firefox", "safari"}, func(other string) bool {
		first, _ := start(keyword.Support[other])
		propertyFirst, _ := start(property.Support[other])
		return first != "" && compareReleases(first, propertyFirst) <= 0
	})
}

// start returns the first release that read the standard name, and whether the last one does.
func start(statements []statement) (first string, lasts bool) {
	for _, s := range statements {
		if s.Alias == "" {
			lasts = lasts || s.Removed == ""
			if first == "" || compareReleases(s.Added, first) < 0 {
				first = s.Added
			}
		}
	}
	return first, lasts
}

// sameStart reports whether a value came with the standard name of its property, and stayed.
func sameStart(value, property []statement) bool {
	first, lasts := start(value)
	propertyFirst, propertyLasts := start(property)
	return first == propertyFirst && lasts == propertyLasts && !slices.ContainsFunc(value, func(s statement) bool { return s.Alias != "" })
}

package main

import (
	"maps"
	"slices"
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

// fillIn gives a feature to the mobile browsers whose lack of it is no news to an author.
func (b mdnBrowsers) fillIn(support map[string][]statement) {
	// A phone has no use for what it has gone without for years: "cursor: pointer", "resize".
	for desktop, phone := range map[string]string{"safari": "safari_ios", "firefox": "firefox_android"} {
		if len(support[phone]) == 0 && slices.ContainsFunc(support[desktop], func(s statement) bool { return b.isSettled(desktop, s) }) {
			support[phone] = []statement{{Added: "0"}}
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

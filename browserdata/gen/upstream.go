package main

import (
	"cmp"
	"slices"
	"strings"
)

// release is a version of a browser with the engine that it is built on.
type release struct {
	Browser       string `json:"browser"`
	Version       string `json:"version"`
	Engine        string `json:"engine"`
	EngineVersion string `json:"engine_version"`
}

// MDN has no UC Browser, QQ Browser or KaiOS, which Baseline's data adds.
const releasesExpression = `[
	...["opera", "opera_android", "safari", "samsunginternet_android", "webview_android"].flatMap(browser =>
		Object.entries(require("@mdn/browser-compat-data").browsers[browser].releases)
			.map(([version, release]) => ({ ...release, browser, version }))),
	...require("baseline-browser-mapping").getCompatibleVersions({
		targetYear: 2002, listAllCompatibleVersions: true, includeDownstreamBrowsers: true, includeKaiOS: true, suppressWarnings: true
	}).filter(release => ["kai_os", "qq_android", "uc_android"].includes(release.browser))
].filter(release => release.engine)`

// upstreamTable writes, for each version of a browser that borrows its engine,
// the version of the browser that the engine comes from.
func (g *generator) upstreamTable() error {
	all, err := eval[[]release](g, releasesExpression)
	if err != nil {
		return err
	}
	releases := map[string][]release{}
	for _, r := range all {
		releases[caniuseName(r.Browser)] = append(releases[caniuseName(r.Browser)], r)
	}
	var s source
	s.line("var upstreams = [...]upstream{")
	for _, v := range g.versions {
		if v.browser == "opera" || v.browser == "safari" {
			continue
		}
		oldest, _, _ := strings.Cut(v.text, "-")
		r := newestUpTo(releases[v.browser], oldest, func(r release) string { return r.Version })
		if owner, version := ownerOf(r, releases); version != "" {
			s.line("{%q, %q, %q, %q},", v.browser, v.text, owner, version)
		}
	}
	s.line("}")
	return g.writeSource("upstream_table.go", s)
}

// ownerOf returns the browser version whose engine r is built on.
func ownerOf(r release, releases map[string][]release) (browser, version string) {
	browser = map[string]string{"Blink": "chrome", "Gecko": "firefox", "Presto": "opera", "WebKit": "safari"}[r.Engine]
	if browser == "chrome" || browser == "firefox" {
		return browser, r.EngineVersion
	}
	// The other engines are not numbered as their browsers are.
	sameEngine := slices.DeleteFunc(slices.Clone(releases[browser]), func(other release) bool { return other.Engine != r.Engine })
	return browser, newestUpTo(sameEngine, r.EngineVersion, func(r release) string { return r.EngineVersion }).Version
}

// newestUpTo returns the release with the highest number that is at most limit.
// Of two with the same number it takes the older.
func newestUpTo(releases []release, limit string, number func(release) string) (newest release) {
	for _, r := range releases {
		if compareReleases(number(r), limit) > 0 {
			continue
		}
		if newest.Version == "" || cmp.Or(compareReleases(number(r), number(newest)), compareReleases(newest.Version, r.Version)) > 0 {
			newest = r
		}
	}
	return newest
}

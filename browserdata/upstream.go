package browserdata

type upstream struct{ browser, version, fromBrowser, fromVersion string }

// Upstream returns the browser whose engine a version is built on, such as
// "chrome" and "87" for "samsung" and "14.0". A browser with an engine of its
// own, or with one that the data does not name, is returned as it is.
func Upstream(browser, version string) (fromBrowser, fromVersion string) {
	for i := range upstreams {
		if u := &upstreams[i]; u.browser == browser && u.version == version {
			return u.fromBrowser, u.fromVersion
		}
	}
	return browser, version
}

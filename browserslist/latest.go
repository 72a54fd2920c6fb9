package browserslist

import "github.com/goprefix/goprefix/browserdata"

// The first Opera Mobile on Blink.
const firstBlinkOperaMobile = 14

func (r *resolver) lastOfAll(a args) (set, error) {
	return r.pickFromAll(r.last(parseCount(a[0])))
}

func (r *resolver) lastOfOne(a args) (set, error) {
	return r.pickFrom(a[1], r.last(parseCount(a[0])))
}

func (r *resolver) lastMajorsOfAll(a args) (set, error) {
	return r.pickFromAll(r.lastMajors(parseCount(a[0])))
}

func (r *resolver) lastMajorsOfOne(a args) (set, error) {
	return r.pickFrom(a[1], r.lastMajors(parseCount(a[0])))
}

func (r *resolver) unreleasedOfAll(args) (set, error) { return r.pickFromAll(unreleased) }

func (r *resolver) unreleasedOfOne(a args) (set, error) { return r.pickFrom(a[0], unreleased) }

func unreleased(h history) []browserdata.Version { return h.versions[h.released:] }

func (r *resolver) last(n int) picker {
	return func(h history) []browserdata.Version {
		return lastItems(h.versions[:h.released], r.countListed(h, n))
	}
}

func (r *resolver) lastMajors(n int) picker {
	return func(h history) []browserdata.Version {
		versions := lastMajors(h.versions[:h.released], n, browserdata.Version.Text)
		if r.unlisted(h) == 0 {
			return versions
		}
		return lastItems(versions, r.countListed(h, n))
	}
}

// countListed returns how many of a browser's last n versions caniuse lists.
func (r *resolver) countListed(h history, n int) int {
	return min(n, max(1, n-r.unlisted(h)))
}

// unlisted returns how many versions caniuse skips just before the latest.
func (r *resolver) unlisted(h history) int {
	switch {
	case h.name == "android" && !r.opts.MobileToDesktop:
		chrome, _ := browserdata.LookupAgent("chrome")
		first, _ := browserdata.LookupVersion("chrome", firstEvergreenAndroid)
		return int(chrome.Upcoming-first) - 1
	case h.name == "op_mob":
		latest, _ := cutVersionPart(h.versions[h.released-1].Text())
		return latest - firstBlinkOperaMobile
	}
	return 0
}

package browserslist

import (
	"fmt"
	"slices"

	"github.com/goprefix/goprefix/browserdata"
)

func (r *resolver) supports(a args) (set, error) {
	return r.withSupport(a[1], browserdata.Yes|browserdata.Partial)
}

func (r *resolver) fullySupports(a args) (set, error) {
	return r.withSupport(a[0], browserdata.Yes)
}

func (r *resolver) withSupport(id string, wanted browserdata.Support) (set, error) {
	feature, ok := browserdata.LookupFeature(id)
	if !ok {
		return nil, fmt.Errorf("unknown feature %s%s", quote(id), didYouMean(nearestFeature(id)))
	}
	var has [browserdata.NumVersions]bool
	for run := range feature.Runs() {
		for v := run.First; v < run.End; v++ {
			has[v] = run.Support&wanted != 0
		}
	}
	return r.pickFromAll(func(h history) []browserdata.Version {
		own := func(v browserdata.Version) (browserdata.Version, bool) {
			if v.Browser() == h.name {
				return v, true
			}
			return browserdata.LookupVersion(h.name, v.Text())
		}
		// The desktop speaks for the mobile versions that caniuse lacks, but
		// only if the latest that it has supports the feature.
		trustDesktop := false
		for _, v := range slices.Backward(h.versions[:h.released]) {
			if mobile, ok := own(v); ok {
				trustDesktop = has[mobile]
				break
			}
		}
		return where(h.versions, func(v browserdata.Version) bool {
			if mobile, ok := own(v); ok {
				return has[mobile]
			}
			return trustDesktop && has[v]
		})
	})
}

package browserslist

import (
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

func (r *resolver) chromesOf(electrons []browserdata.Electron) (browsers set, _ error) {
	for _, e := range electrons {
		browsers.insert(r.id(Browser{"chrome", e.Chrome}))
	}
	return browsers, nil
}

func (r *resolver) lastElectrons(a args) (set, error) {
	return r.chromesOf(lastItems(browserdata.Electrons(), parseCount(a[0])))
}

func (r *resolver) lastElectronMajors(a args) (set, error) {
	version := func(e browserdata.Electron) string { return e.Version }
	return r.chromesOf(lastMajors(browserdata.Electrons(), parseCount(a[0]), version))
}

// unreleasedElectrons selects nothing: the data has releases only.
func (r *resolver) unreleasedElectrons(args) (set, error) { return nil, nil }

func (r *resolver) electronVersion(a args) (set, error) {
	return r.electronRange(args{a[0], a[0]})
}

func (r *resolver) electronRange(a args) (set, error) {
	electrons := browserdata.Electrons()
	for _, end := range a[:2] {
		if err := checkElectron(electrons, withoutPatch(end)); err != nil {
			return nil, err
		}
	}
	from, to := parseSemver(a[0]), parseSemver(a[1])
	return r.chromesOf(where(electrons, func(e browserdata.Electron) bool {
		return parseSemver(e.Version).within(from, to)
	}))
}

func (r *resolver) electronRay(a args) (set, error) {
	bound := parseSemver(withoutPatch(a[1]))
	return r.chromesOf(where(browserdata.Electrons(), func(e browserdata.Electron) bool {
		return parseSemver(e.Version).satisfies(a[0], bound)
	}))
}

func checkElectron(electrons []browserdata.Electron, version string) error {
	wanted := parseSemver(version)
	known := make([]string, len(electrons))
	for i, e := range electrons {
		if e.Version == version || wanted[1] == absent && wanted[0] == parseSemver(e.Version)[0] {
			return nil
		}
		known[i] = e.Version
	}
	return unknownVersion("electron", version, known)
}

func withoutPatch(version string) string {
	if strings.Count(version, ".") == 2 {
		return version[:strings.LastIndexByte(version, '.')]
	}
	return version
}

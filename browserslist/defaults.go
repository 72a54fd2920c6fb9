package browserslist

import "slices"

// defaults resolves the query of most projects. Its result is worked out ahead
// of time, which takes a twentieth off the run of a command on a small file.
func (r *resolver) defaults(args) ([]Browser, error) {
	if r.opts.MobileToDesktop {
		return r.resolveDefaults()
	}
	return slices.Clone(defaultBrowsers[:]), nil
}

func (r *resolver) resolveDefaults() ([]Browser, error) {
	return r.resolve(entriesOf("> 0.5%", "last 2 versions", "firefox esr", "not dead"))
}

func (r *resolver) dead(args) ([]Browser, error) {
	return r.resolve(entriesOf("baidu >= 0", "ie <= 11", "ie_mob <= 11", "bb <= 10", "op_mob <= 12.1", "samsung 4"))
}

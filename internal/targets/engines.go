package targets

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
)

// Engine is a target of esbuild.
type Engine struct {
	// Name is as in esbuild's --target flag, such as "chrome" or "ios".
	Name    string
	Version string
}

// Engines returns the oldest version of each of esbuild's engines that the
// browsers are built on, sorted by name. It leaves out a browser that is built
// on none of them, such as Opera Mini.
func Engines(browsers []browserslist.Browser) []Engine {
	var engines []Engine
	for _, browser := range browsers {
		// KaiOS 2.5 is in "defaults". For its Firefox 48 esbuild refuses every
		// script with a "const", and lowers nesting to other specificities.
		if browser == (browserslist.Browser{Name: "kaios", Version: "2.5"}) {
			continue
		}
		name, version := browserdata.Upstream(browser.Name, browser.Version)
		version, _, _ = strings.Cut(version, "-")
		if name = engineName(name); name != "" && versionNumbers(version) != nil {
			engines = append(engines, Engine{name, version})
		}
	}
	slices.SortFunc(engines, func(a, b Engine) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), slices.Compare(versionNumbers(a.Version), versionNumbers(b.Version)))
	})
	return slices.CompactFunc(engines, func(a, b Engine) bool { return a.Name == b.Name })
}

// EsbuildTarget returns the [Engines] as the value of esbuild's --target
// flag, such as "chrome109,ios14.5".
func EsbuildTarget(browsers []browserslist.Browser) string {
	var list []string
	for _, engine := range Engines(browsers) {
		list = append(list, engine.Name+engine.Version)
	}
	return cmp.Or(strings.Join(list, ","), "esnext")
}

func engineName(browser string) string {
	switch browser {
	case "chrome", "edge", "firefox", "ie", "node", "opera", "safari":
		return browser
	case "and_chr", "android": // Upstream has dealt with the versions before Chrome.
		return "chrome"
	case "and_ff":
		return "firefox"
	case "op_mob": // Only version 10 is missing from Upstream.
		return "opera"
	case "ie_mob":
		return "ie"
	case "ios_saf":
		return "ios"
	}
	return ""
}

// versionNumbers returns nil for a version such as "TP".
func versionNumbers(version string) []int {
	var numbers []int
	for part := range strings.SplitSeq(version, ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}

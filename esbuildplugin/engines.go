package esbuildplugin

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/prefixer"
)

// Engines returns the targets that opts gives a stylesheet in the folder dir,
// as the Engines of a build: the oldest targeted version of each. One config
// then decides both the prefixes and the syntax that esbuild lowers.
//
// The Android editions of Chrome and Firefox, Android's browser from version
// 37, and IE Mobile count as their desktop engines. Browsers that esbuild has
// no engine for, such as Samsung Internet and Opera Mini, are left out: they
// get their prefixes, but no syntax is lowered for their sake.
func Engines(dir string, opts prefixer.Options) ([]api.Engine, error) {
	p, err := prefixer.New(anchored(opts, dir))
	if err != nil {
		return nil, err
	}
	targets, err := p.Targets(filepath.Join(dir, "any.css"))
	if err != nil {
		return nil, err
	}
	var engines []api.Engine
	for _, browser := range targets.Browsers {
		engine, ok := engineOf(browser)
		if !ok {
			continue
		}
		i := slices.IndexFunc(engines, func(e api.Engine) bool { return e.Name == engine.Name })
		if i < 0 {
			engines = append(engines, engine)
		} else if slices.Compare(versionNumbers(engine.Version), versionNumbers(engines[i].Version)) < 0 {
			engines[i] = engine
		}
	}
	slices.SortFunc(engines, func(a, b api.Engine) int { return int(a.Name) - int(b.Name) })
	return engines, nil
}

// firstChromiumAndroid is the version from which Android's browser is numbered
// as the Chrome that it is built on.
const firstChromiumAndroid = 37

func engineOf(browser browserslist.Browser) (engine api.Engine, ok bool) {
	engine.Version, _, _ = strings.Cut(browser.Version, "-")
	numbers := versionNumbers(engine.Version)
	if numbers == nil {
		return engine, false
	}
	switch browser.Name {
	case "android":
		engine.Name = api.EngineChrome
		return engine, numbers[0] >= firstChromiumAndroid
	case "chrome", "and_chr":
		engine.Name = api.EngineChrome
	case "edge":
		engine.Name = api.EngineEdge
	case "firefox", "and_ff":
		engine.Name = api.EngineFirefox
	case "ie", "ie_mob":
		engine.Name = api.EngineIE
	case "ios_saf":
		engine.Name = api.EngineIOS
	case "node":
		engine.Name = api.EngineNode
	case "opera":
		engine.Name = api.EngineOpera
	case "safari":
		engine.Name = api.EngineSafari
	default:
		return engine, false
	}
	return engine, true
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

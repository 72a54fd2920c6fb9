package esbuildplugin

import (
	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/prefixer"
)

// Engines returns the targets that opts gives a stylesheet in the folder dir,
// as the Engines of a build: the oldest targeted version of each. esbuild then
// lowers JavaScript as well as CSS, and fails on JavaScript that it cannot
// lower. [PrefixAndLower] lowers CSS alone.
//
// A browser counts as the engine that it is built on, so Samsung Internet 14 is
// Chrome 87. One that is built on none of esbuild's, such as Opera Mini, is left
// out. So is KaiOS 2.5, for which esbuild would refuse most scripts.
func Engines(dir string, opts prefixer.Options) ([]api.Engine, error) {
	p, err := prefixer.New(anchored(opts, dir))
	if err != nil {
		return nil, err
	}
	found, err := p.Targets(virtualPath(dir))
	return apiEngines(targets.Engines(found.Browsers)), err
}

func apiEngines(engines []targets.Engine) []api.Engine {
	names := map[string]api.EngineName{
		"chrome": api.EngineChrome, "edge": api.EngineEdge, "firefox": api.EngineFirefox, "ie": api.EngineIE,
		"ios": api.EngineIOS, "node": api.EngineNode, "opera": api.EngineOpera, "safari": api.EngineSafari,
	}
	var converted []api.Engine
	for _, engine := range engines {
		converted = append(converted, api.Engine{Name: names[engine.Name], Version: engine.Version})
	}
	return converted
}

package esbuildplugin_test

import (
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

func TestEngines(t *testing.T) {
	for query, want := range map[string][]api.Engine{
		"chrome 100, chrome 99, last 1 and_chr version": {{Name: api.EngineChrome, Version: "99"}},
		"safari TP, safari 15.4, safari 15.3":           {{Name: api.EngineSafari, Version: "15.2"}},
		"ie 11, ie_mob 10":                              {{Name: api.EngineIE, Version: "10"}},
		"node 18.10.0, node 18.9.0":                     {{Name: api.EngineNode, Version: "18.9.0"}},
		"opera 90, ios 14.5, firefox 91, edge 18": {
			{Name: api.EngineEdge, Version: "18"}, {Name: api.EngineFirefox, Version: "91"},
			{Name: api.EngineIOS, Version: "14.5"}, {Name: api.EngineOpera, Version: "90"},
		},
		"samsung 14, chrome 100":        {{Name: api.EngineChrome, Version: "87"}},
		"op_mob 80, and_uc 15.5":        {{Name: api.EngineChrome, Version: "100"}},
		"android 4.4, android 4.1":      {{Name: api.EngineChrome, Version: "30"}, {Name: api.EngineSafari, Version: "5"}},
		"kaios 3.0, op_mob 11.5":        {{Name: api.EngineFirefox, Version: "84"}, {Name: api.EngineOpera, Version: "11.5"}},
		"op_mini all, bb 10, kaios 2.5": nil,
		"none":                          nil,
	} {
		got, err := esbuildplugin.Engines(".", prefixer.Options{Browsers: []string{query}})
		require.NoError(t, err, query)
		assert.Equal(t, want, got, query)
	}

	_, err := esbuildplugin.Engines(".", prefixer.Options{Browsers: []string{"mosaic 1"}})
	assert.IsType(t, &browserslist.Error{}, err)
}

func TestEnginesAreAcceptedByEsbuild(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": "a { & b { top: 0 } }", ".browserslistrc": "since 2000, safari TP"})
	var err error
	p.Engines, err = esbuildplugin.Engines(p.AbsWorkingDir, prefixer.Options{})
	require.NoError(t, err)
	assert.Contains(t, p.css(), "a b {", "nesting is lowered")
}

package esbuildplugin_test

import (
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/esbuildplugin"
	"github.com/goprefix/goprefix/prefixer"
)

const nested = "a { & b { top: 0 } }"

func TestLoweringLeavesJavaScriptAlone(t *testing.T) {
	p := newProject(t, "app.js", map[string]string{"app.js": `import "./a.css"; const { a } = window`, "a.css": nested})
	p.lower()
	result := p.build()
	assert.Contains(t, output(result, ".css"), "a b {")
	assert.Contains(t, output(result, ".js"), "{ a } = window")
}

func TestLoweringIsThatOfEngines(t *testing.T) {
	const modern = `a { color: oklch(60% 0.1 20); fill: hwb(90 10% 10%); stroke: rgb(1 2 3 / 50%); caret-color: rebeccapurple; inset: 0 }
		b { color: #1238; background: linear-gradient(red 1px 2px, tan) } i { background: linear-gradient(in hsl, red, tan) }
		u { background: linear-gradient(red, 10%, tan) } p, q { & s { order: 0 } } @media (width >= 1px) { a { order: 0 } }`
	opts := prefixer.Options{NoAdd: true}
	seen := map[string]bool{}
	for _, query := range []string{
		"ie 9", "ie 11", "chrome 39", "chrome 45", "chrome 63", "chrome 70", "chrome 80", "chrome 87", "chrome 90", "chrome 102",
		"chrome 105", "chrome 112", "chrome 125", "firefox 115", "firefox 120", "safari 14", "samsung 14", "ios 16.1", "op_mob 80",
	} {
		p := newProject(t, "app.css", map[string]string{"app.css": modern, ".browserslistrc": query})
		p.Plugins = []api.Plugin{esbuildplugin.PrefixAndLower(opts)}
		got := p.css()
		var err error
		p.Engines, err = esbuildplugin.Engines(p.AbsWorkingDir, opts)
		require.NoError(t, err)
		p.Plugins = nil
		assert.Equal(t, p.css(), got, query)
		seen[got] = true
	}
	assert.Greater(t, len(seen), 12, "each feature tells two of the targets apart")
}

func TestLoweringYieldsToTheBuild(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{"app.css": nested})
	p.lower()
	p.Target, p.Engines = api.ES2020, []api.Engine{{Name: api.EngineNode, Version: "20"}}
	assert.Contains(t, p.css(), "a b {", "these say nothing of CSS")

	p.Supported = map[string]bool{"nesting": true}
	assert.Contains(t, p.css(), "& b {")
	assert.Len(t, p.Supported, 1, "the caller's options are not written to")

	p.Supported, p.Engines = nil, []api.Engine{{Name: api.EngineChrome, Version: "130"}}
	assert.Contains(t, p.css(), "& b {")
	assert.Empty(t, p.build().Warnings)
}

func TestLoweringFollowsTheEntryPoints(t *testing.T) {
	for _, entry := range []string{"web/app.css", "./**/app.css"} {
		p := newProject(t, entry, map[string]string{".browserslistrc": "safari 18", "web/.browserslistrc": "kaios 3.0", "web/app.css": nested})
		p.lower()
		assert.Contains(t, p.css(), "a b {", entry)
	}
}

func TestLoweringWarnsOfOlderTargets(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{".browserslistrc": "safari 18", "app.css": nested})
	p.lower()
	ctx := p.context()
	assert.Empty(t, ctx.Rebuild().Warnings)
	p.write(".browserslistrc", "safari 17.0")
	warnings := ctx.Rebuild().Warnings
	require.Len(t, warnings, 1)
	assert.Regexp(t, `lower: nesting\..*\[not-lowered]`, warnings[0].Text)
}

func TestBadConfigFailsOnlyABuildWithCSS(t *testing.T) {
	p := newProject(t, "app.js", map[string]string{".browserslistrc": "netscape 4", "app.js": "1", "a.css": ""})
	p.lower()
	p.build()
	p.write("app.js", `import "./a.css"`)
	assert.Len(t, api.Build(p.BuildOptions).Errors, 1)
}

func TestLoweringForDefaultsKeepsSpecificity(t *testing.T) {
	p := newProject(t, "app.css", map[string]string{".browserslistrc": "defaults", "app.css": "a, #b { & c { top: 0 } }"})
	p.lower()
	assert.NotContains(t, p.css(), "a c")
}

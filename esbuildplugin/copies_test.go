package esbuildplugin_test

import (
	"os"
	"testing"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestModulesShipNoDanglingAnimationName(t *testing.T) {
	p := newProject(t, "a.module.css", map[string]string{
		".browserslistrc": "safari 8",
		"a.module.css": `@keyframes k { to { top: 0 } }
			.a { animation: k 1s }
			.b { ANIMATION-NAME: "k"; animation-delay: 1s }
			.c { animation: none } .d { animation: var(--a) 1s infinite }
			:global .e { animation: outer 1s }`,
	})
	p.MinifyWhitespace = true
	for _, p.Sourcemap = range []api.SourceMap{api.SourceMapNone, api.SourceMapLinked} {
		result := p.build()
		for _, want := range []string{
			".a_a{animation:a_k 1s}", ".a_b{ANIMATION-NAME:a_k;-webkit-animation-delay:1s;",
			"-webkit-animation:none", "-webkit-animation:var(--a)", ".e{-webkit-animation:outer 1s;animation:outer 1s}",
		} {
			assert.Contains(t, output(result, ".css"), want)
		}
		require.Len(t, result.Warnings, 2)
		for i, warning := range result.Warnings {
			assert.Contains(t, warning.Text, "[conflict]")
			assert.Equal(t, 2+i, warning.Location.Line)
		}
	}
	assert.Equal(t, "../a.module.css:4:3", origin(t, p.build(), ".a_c"))
}

func TestGlobalKeyframesKeepTheirCopies(t *testing.T) {
	p := newProject(t, "a.css", map[string]string{".browserslistrc": "safari 8", "a.css": "a { animation: k 1s } :local b { animation: own 1s }"})
	p.MinifyWhitespace, p.Loader = true, map[string]api.Loader{".css": api.LoaderGlobalCSS}
	assert.Equal(t, "a{-webkit-animation:k 1s;animation:k 1s}b{animation:a_own 1s}\n", p.css())
}

func TestCopiesAreLowered(t *testing.T) {
	for _, c := range []struct{ query, declaration, want string }{
		{"safari 6", "background: linear-gradient(#0008, red)", "from(rgba(0,0,0,.533))"},
		{"chrome 20", "background: linear-gradient(#0008, red)", "-webkit-linear-gradient(rgba(0,0,0,.533),red)"},
		{"safari 5", "box-shadow: 0 0 rgb(1 2 3 / 50%)", "-webkit-box-shadow:0 0 rgba(1,2,3,0.5)"},
		{"safari 12", "mask-image: linear-gradient(red 1px 2px, tan)", "-webkit-mask-image:linear-gradient(red 1px,red 2px,tan)"},
		{"safari 12", "text-decoration-color: oklch(0 0 0)", "-webkit-text-decoration-color:#000000"},
		{"safari 9", "mask: url(#abcd)", "-webkit-mask:url(#abcd)"},
		{"chrome 115", "mask-image: linear-gradient(#0008, red)", "-webkit-mask-image:linear-gradient(#0008,red)"},
	} {
		p := newProject(t, "app.css", map[string]string{".browserslistrc": c.query, "app.css": "a {\n" + c.declaration + ";\n top: 0 }"})
		p.lower()
		p.MinifyWhitespace = true
		assert.Contains(t, p.css(), c.want)
		p.Sourcemap = api.SourceMapLinked
		assert.Contains(t, p.css(), c.want)
		assert.Equal(t, "../app.css:3:1", origin(t, p.build(), "top:0"))
	}
}

func TestImageSetCopyNamesTheSameImages(t *testing.T) {
	const sheet = `a { background: image-set("a\2e png" 1x, url(b.svg) 2x) }`
	const want = `a{background:-webkit-image-set(url(a.png) 1x,url(data:image/svg+xml,b) 2x);`
	p := newProject(t, "app.css", map[string]string{".browserslistrc": "chrome 100", "app.css": sheet, "b.svg": "b"})
	p.MinifyWhitespace, p.Loader = true, map[string]api.Loader{".svg": api.LoaderDataURL}
	assert.Contains(t, p.css(), want)

	p.EntryPoints, p.Stdin = nil, &api.StdinOptions{Contents: sheet, Loader: api.LoaderCSS, ResolveDir: "."}
	assert.Contains(t, p.css(), want)

	p.EntryPoints, p.Stdin = []string{"virtual:a"}, nil
	p.wrap("^a$", api.OnLoadResult{Contents: new(sheet), Loader: api.LoaderCSS, ResolveDir: p.AbsWorkingDir})
	assert.Contains(t, p.css(), want)

	p.EntryPoints = []string{"app.css"}
	require.NoError(t, os.Remove(p.path("b.svg")))
	assert.NotEmpty(t, api.Build(p.BuildOptions).Errors, "the author's own url() is still checked")
}

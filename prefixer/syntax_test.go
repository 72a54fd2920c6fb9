package prefixer_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/internal/testkit/fixture"
	"github.com/goprefix/goprefix/prefixer"
)

func TestSyntaxGoesByOptionThenExtension(t *testing.T) {
	// No other language both accepts one of these and prefixes it.
	const (
		scss = "#{$a} { user-select: none }"
		less = "@{a} { user-select: none }"
		html = `<p style="user-select: none">`
		xml  = `<title/><p style="user-select: none"/>`
		css  = "a { b: //c; user-select: none }"
	)
	for _, c := range []struct {
		syntax    prefixer.Syntax
		path, src string
	}{
		{prefixer.SyntaxAuto, "a.scss", scss},
		{prefixer.SyntaxAuto, "A.LESS", less},
		{prefixer.SyntaxAuto, "a.html", html},
		{prefixer.SyntaxAuto, "a.html.tmpl", html},
		{prefixer.SyntaxAuto, "a.xhtml", xml},
		{prefixer.SyntaxAuto, "a.SVG", xml},
		{prefixer.SyntaxAuto, "a.templ", "css a() { user-select: none; }"},
		{prefixer.SyntaxAuto, "a.vue", `<style lang="scss">` + scss + "</style>"},
		{prefixer.SyntaxAuto, "a.svelte", `<p style="top: {a ? "b" : 0}; user-select: none">`},
		{prefixer.SyntaxAuto, "a.astro", "---\n'<!--'\n---\n" + html},
		{prefixer.SyntaxSCSS, "a.sass", scss},
		{prefixer.SyntaxAuto, "a.scss/b", css},
		{prefixer.SyntaxAuto, "", css},
		{prefixer.SyntaxCSS, "a.html", css},
		{prefixer.SyntaxSCSS, "a.css", scss},
		{prefixer.SyntaxLess, "", less},
		{prefixer.SyntaxHTML, "a.vue", html},
	} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 15"}, Syntax: c.syntax})
		require.NoError(t, err)
		result, err := p.Process([]byte(c.src), prefixer.File{Path: c.path})
		require.NoError(t, err, c.path)
		assert.Equal(t, strings.Replace(c.src, "user-", "-webkit-user-select: none; user-", 1), string(result.CSS), c.path)
	}
}

func TestOtherLanguagesAreRefused(t *testing.T) {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 15"}})
	require.NoError(t, err)
	for path, advice := range map[string]string{"a.sass": "compiled CSS", "A.STYL": "compiled CSS", "a.tsx": "they produce", "a.hbs": "--syntax html"} {
		_, err := p.Process([]byte("a { user-select: none }"), prefixer.File{Path: path})
		assert.ErrorContains(t, err, path+":1:1: goprefix does not read")
		assert.ErrorContains(t, err, advice)
	}
}

func TestCRLFGainsNoBareLF(t *testing.T) {
	fixtures, err := fixture.Load("../testdata")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, f := range fixtures {
		f.Options.NoGuards, f.Options.Map = false, prefixer.MapInline
		p, err := prefixer.New(f.Options)
		require.NoError(t, err)
		// Without its first line, a file may start with the rule that gets a copy.
		_, rest, _ := strings.Cut(string(f.Input), "\n")
		file := prefixer.File{Path: filepath.Base(f.Path)}
		first, err := p.Process([]byte(strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(rest+"\n")), file)
		require.NoError(t, err)
		out := string(first.CSS)
		assert.NotContains(t, strings.ReplaceAll(out, "\r\n", ""), "\n", f.Name)
		assert.NotContains(t, strings.ReplaceAll(out, "\r\n", ""), "\r", f.Name)
	}
}

func TestPageGetsNoMap(t *testing.T) {
	for _, mode := range []prefixer.MapMode{prefixer.MapExternal, prefixer.MapInline} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 15"}, Map: mode})
		require.NoError(t, err)
		result, err := p.Process([]byte("<p style=user-select:none>"), prefixer.File{Path: "a.html", OutPath: "b.html"})
		require.NoError(t, err)
		assert.Equal(t, "<p style=-webkit-user-select:none;user-select:none>", string(result.CSS))
		assert.Nil(t, result.Map)
		require.Len(t, result.Warnings, 1)
		assert.Equal(t, "source-map", result.Warnings[0].Code)
	}
}

func TestPageThatIsNoTextIsRefused(t *testing.T) {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 15"}})
	require.NoError(t, err)
	_, err = p.Process([]byte("<\x00p\x00>\x00"), prefixer.File{Path: "a.html"})
	assert.ErrorContains(t, err, "a.html:1:1: the file is UTF-16")
	_, err = p.Process([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR"), prefixer.File{Path: "a.html"})
	assert.ErrorContains(t, err, "a.html:1:1: the file is binary")
}

func TestRandomSourcesSettleAtOnce(t *testing.T) {
	word := regexp.MustCompile(`[:,(] ?[a-z0-9][\w.%-]*[;,) ]`)
	for _, host := range []struct {
		path, head string
		unknown    []string
	}{
		{"a.scss", "", []string{"$a", "#{$a}", "f($a)", "1 + $b"}},
		{"a.less", "", []string{"@a", `~"@{a}"`, "(@a * 2)"}},
		{"a.html", "<style>", []string{"{{.A}} ", "{{f}} ", "${a}", "$a", "{% if a %}b{% endif %}"}},
	} {
		random := rand.New(rand.NewPCG(1, 2))
		for index := range 300 {
			c := cssgen.Generate([]cssgen.Kind{cssgen.Mixed, cssgen.Grid}[index%2], 1, index)
			src := host.head + word.ReplaceAllStringFunc(c.CSS, func(found string) string {
				if random.IntN(6) > 0 || !strings.Contains(found[:2], " ") {
					return found
				}
				return found[:2] + host.unknown[random.IntN(len(host.unknown))] + found[len(found)-1:]
			})
			p, err := prefixer.New(c.Options)
			require.NoError(t, err)
			first, err := p.Process([]byte(src), prefixer.File{Path: host.path})
			require.NoError(t, err, src)
			second, err := p.Process(first.CSS, prefixer.File{Path: host.path})
			require.NoError(t, err, src)
			assert.Equal(t, string(first.CSS), string(second.CSS), "%+v\n%s", c.Options, src)
		}
	}
}

func FuzzDialects(f *testing.F) {
	paths, err := filepath.Glob("../testdata/syntax/*ss")
	require.NoError(f, err)
	for _, path := range paths {
		src, err := os.ReadFile(path)
		require.NoError(f, err)
		for piece := range strings.SplitSeq(string(src), "\n\n") {
			f.Add(piece, filepath.Ext(path) == ".less")
		}
	}
	var prefixers []*prefixer.Prefixer
	for _, query := range []string{"defaults", ">= 0%"} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{query}, Grid: prefixer.GridOff})
		require.NoError(f, err)
		prefixers = append(prefixers, p)
	}
	f.Fuzz(func(t *testing.T, src string, isLess bool) {
		file := prefixer.File{Path: "a.scss"}
		if isLess {
			file.Path = "a.less"
		}
		for _, p := range prefixers {
			first, err := p.Process([]byte(src), file)
			if err != nil {
				require.ErrorAs(t, err, new(*prefixer.SyntaxError))
				return
			}
			second, err := p.Process(first.CSS, file)
			require.NoError(t, err, "%s", first.CSS)
			require.Equal(t, string(first.CSS), string(second.CSS), "second run")
		}
	})
}

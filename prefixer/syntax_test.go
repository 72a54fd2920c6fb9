package prefixer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func TestSyntaxGoesByOptionThenExtension(t *testing.T) {
	// No other language both accepts one of these and prefixes it.
	const (
		scss = "#{$a} { user-select: none }"
		less = "@{a} { user-select: none }"
		html = `<p style="user-select: none">`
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

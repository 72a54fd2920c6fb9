package prefixer_test

import (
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

func TestPageRefusals(t *testing.T) {
	for _, c := range []struct {
		mode       prefixer.MapMode
		src, cause string
	}{
		{prefixer.MapExternal, "<p>", "a.html: HTML has no source maps"},
		{prefixer.MapInline, "<p>", "a.html: HTML has no source maps"},
		{prefixer.MapAuto, "\xFF\xFE<\x00p\x00>\x00", "a.html:1:1: the file is UTF-16"},
	} {
		p, err := prefixer.New(prefixer.Options{Browsers: []string{"safari 15"}, Map: c.mode})
		require.NoError(t, err)
		_, err = p.Process([]byte(c.src), prefixer.File{Path: "a.html", OutPath: "b.html"})
		assert.ErrorContains(t, err, c.cause)
	}
}

package prefixer_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func nested(depth int, open, inner, closer string) string {
	return strings.Repeat(open, depth) + inner + strings.Repeat(closer, depth)
}

// extremes end with a result if limit is empty, and else with that limit.
var extremes = []struct{ name, css, limit string }{
	{"deepest-blocks", nested(1000, "a{", "hyphens:none", "}"), ""},
	{"nested-blocks", nested(100_000, "a{", "hyphens:none", "}"), "nesting depth"},
	{"nested-calls", "a{width:" + nested(100_000, "calc(", "1px", ")") + "}", ""},
	{"nested-brackets", "a{transition:transform " + nested(100_000, "(", "1s", ")") + "}", ""},
	{"nested-gradients", "a{background:" + nested(100_000, "linear-gradient(red,", "blue", ")") + "}", ""},
	{"nested-images", "a{background:" + nested(100_000, "image-set(cross-fade(", "'a'", ")1x)") + "}", ""},
	{"nested-tracks", "a{grid-template-rows:" + nested(100_000, "repeat(2,", "1fr", ")") + "}", ""},
	{"nested-selectors", nested(100_000, ":not(", "::placeholder", ")") + "{top:0}", ""},
	{"nested-queries", "@media " + nested(100_000, "(", "min-resolution:2dppx", ")") + "{}", ""},
	{"nested-conditions", "@supports " + nested(100_000, "(", "hyphens:none", ")") + "{}", "nesting depth"},
	{"repeat", "a{display:grid;grid-template-columns:repeat(1000000000, 1fr);grid-template-rows:auto}", "expansion"},
	{"nested-placeholders", nested(40, "a::placeholder{", "top:0", "}"), ""},
	{"nested-pseudos", nested(1000, "a::placeholder:fullscreen::backdrop:read-only{", "top:0", "}"), "expansion"},
	{"nested-keyframes", nested(40, "@keyframes k{", "top:0", "}"), ""},
}

func oldestBrowsers(t require.TestingT) *prefixer.Prefixer {
	return newPrefixer(t, prefixer.Options{Browsers: []string{">= 0%"}, Grid: prefixer.GridAutoplace, Extra: true})
}

func TestExtremeInputGivesAResultOrNamesALimit(t *testing.T) {
	p := oldestBrowsers(t)
	for _, c := range extremes {
		t.Run(c.name, func(t *testing.T) {
			res, err := p.Process([]byte(c.css), prefixer.File{})
			if c.limit == "" {
				require.NoError(t, err)
				assert.GreaterOrEqual(t, len(res.CSS), len(c.css))
				return
			}
			var refusal *prefixer.SyntaxError
			require.ErrorAs(t, err, &refusal)
			assert.Contains(t, refusal.Cause, "limit on "+c.limit)
		})
	}
}

func TestInputSizeHasALimit(t *testing.T) {
	_, err := oldestBrowsers(t).Process(make([]byte, 256<<20+1), prefixer.File{Path: "huge.css"})
	assert.EqualError(t, err, "huge.css:1:1: the file is past the limit on input size, 256 MiB")
}

func TestLargeInputNamesALimit(t *testing.T) {
	p := newPrefixer(t, prefixer.Options{Browsers: []string{"defaults"}})
	for _, c := range []struct{ css, limit string }{
		{strings.Repeat("a{"+strings.Repeat("b:c;", 99)+"}", 50_001), "rules and declarations"},
		{"a{b:" + strings.Repeat("c,", 2_000_001) + "}", "spaces and punctuation"},
		{"a{b:/**/" + strings.Repeat("c ", 2_000_001) + "}", "spaces and punctuation"},
		{strings.Repeat("a,", 2_000_001) + "b{}", "spaces and punctuation"},
		{strings.Repeat("a{b:"+strings.Repeat("c,", 1_000_000)+"}", 6), "commas"},
		{"a{b:url(" + strings.Repeat("c", 3_000_000) + ")}", ""},
	} {
		if _, err := p.Process([]byte(c.css), prefixer.File{}); c.limit == "" {
			assert.NoError(t, err)
		} else {
			assert.ErrorContains(t, err, "limit on "+c.limit)
		}
	}
}

func TestStylesFindingsAndAreasHaveALimit(t *testing.T) {
	p := oldestBrowsers(t)
	_, err := p.Process([]byte(strings.Repeat("<p style=a:b>", 1_000_001)), prefixer.File{Path: "a.html"})
	require.ErrorContains(t, err, "limit on styles")
	_, err = p.Lint([]byte(strings.Repeat("a{gap:0}", 1_000_001)), prefixer.File{})
	require.ErrorContains(t, err, "limit on findings")
	_, err = p.Process([]byte(strings.Repeat(`a{grid-template-areas:"`+strings.Repeat("b", 1<<20)+`"}`, 8)+"c{grid-area:b}"), prefixer.File{})
	require.ErrorContains(t, err, "limit on expansion")
}

func TestWarningsHaveALimit(t *testing.T) {
	res, err := oldestBrowsers(t).Process([]byte(strings.Repeat("a{display:box}", 100_001)), prefixer.File{})
	require.NoError(t, err)
	assert.Len(t, res.Warnings, 100_000)
}

// BenchmarkExtremes shows the time and the memory, which must stay under two
// seconds and 1 GB.
func BenchmarkExtremes(b *testing.B) {
	p := oldestBrowsers(b)
	for _, c := range extremes {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := p.Process([]byte(c.css), prefixer.File{})
				require.Equal(b, c.limit != "", err != nil, err)
			}
		})
	}
}

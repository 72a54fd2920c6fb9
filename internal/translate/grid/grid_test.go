package grid_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/prefixer"
)

func newPrefixer(tb testing.TB) *prefixer.Prefixer {
	tb.Helper()
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"ie 11", "safari 10"}, Grid: prefixer.GridAutoplace})
	require.NoError(tb, err)
	return p
}

func prefix(t *testing.T, src string) string {
	t.Helper()
	return run(t, newPrefixer(t), src)
}

func run(t *testing.T, p *prefixer.Prefixer, src string) string {
	t.Helper()
	res, err := p.Process([]byte(src), prefixer.File{})
	require.NoError(t, err)
	return string(res.CSS)
}

// The fixtures in testdata/grid have Autoprefixer's output. These do not.
func TestDifferencesFromAutoprefixer(t *testing.T) {
	const unchanged = ""
	for name, c := range map[string]struct{ src, want string }{
		"repeat without arguments": {`a{grid-template-columns:repeat();grid-template-rows:repeat(2,)}`, unchanged},
		"unknown count with a gap": {`a{gap:1px;grid-template-columns:1fr repeat(var(--n),1fr)}`, unchanged},
		"named end line":           {`a{-ms-grid-row:1;grid-row-start:1;grid-row-end:lifeSpan}`, unchanged},
		"template without sizes":   {`a{grid-template:"x"}`, unchanged},
		"text in a string":         {`a{grid-row-end:"span 2"}`, unchanged},
		"declarations at the root": {`grid-template-areas:"x";grid-area:x`, unchanged},
		"tracks in an at-rule": {
			`a{@media print{grid-template-columns:1fr;grid-template-rows:1fr}}`,
			`a{@media print{-ms-grid-columns:1fr;grid-template-columns:1fr;-ms-grid-rows:1fr;grid-template-rows:1fr}}`,
		},
		"name of a JavaScript property": {
			`a{grid-template-areas:". constructor"}b{grid-area:constructor}`,
			`a{grid-template-areas:". constructor"}b{-ms-grid-row:1;-ms-grid-column:2;grid-area:constructor}`,
		},
		"longer selector with a gap": {
			`.g .x{gap:1px}.g{color:red}.a .b .g{grid-template:1fr/1fr 1fr}`,
			`.g .x{gap:1px}.g{color:red}.a .b .g{-ms-grid-rows:1fr;-ms-grid-columns:1fr 1fr;grid-template:1fr/1fr 1fr}`,
		},
		"keywords in upper case": {
			`a{GRID-ROW:1/SPAN 2;Grid-Column-End:Span 3;GRID-TEMPLATE-COLUMNS:REPEAT(2,1FR)}`,
			`a{-ms-grid-row:1;-ms-grid-row-span:2;GRID-ROW:1/SPAN 2;-ms-grid-column-span:3;Grid-Column-End:Span 3;` +
				`-ms-grid-columns:(1FR)[2];GRID-TEMPLATE-COLUMNS:REPEAT(2,1FR)}`,
		},
		"area names keep their case": {
			`a{GRID-TEMPLATE-AREAS:"x X"}b{GRID-AREA:X}`,
			`a{GRID-TEMPLATE-AREAS:"x X"}b{-ms-grid-row:1;-ms-grid-column:2;GRID-AREA:X}`,
		},
		"outer conditions": {
			`@supports (color:red){@media print{a{grid-template-areas:"x"}}}b{grid-area:x}`,
			`@supports (color:red){@media print{a{grid-template-areas:"x"}}}b{grid-area:x}` +
				`@supports (color:red){@media print{b{-ms-grid-row:1;-ms-grid-column:1}}}`,
		},
		"inner conditions": {
			`b{grid-area:x}@media print{@container (width>1px){a{grid-template-areas:"x"}}}`,
			`b{grid-area:x}@media print{@container (width>1px){b{-ms-grid-row:1;-ms-grid-column:1}}}` +
				`@media print{@container (width>1px){a{grid-template-areas:"x"}}}`,
		},
		"a condition that holds already": {
			`@supports (color:red){@media print{a{grid-template-areas:"x"}}b{grid-area:x}}`,
			`@supports (color:red){@media print{a{grid-template-areas:"x"}}b{grid-area:x}@media print{b{-ms-grid-row:1;-ms-grid-column:1}}}`,
		},
		"a comma in a string is no separator": {
			`[a="1, 2"]{grid-template-columns:1fr;grid-template-rows:1fr}`,
			`[a="1, 2"]{-ms-grid-columns:1fr;grid-template-columns:1fr;-ms-grid-rows:1fr;grid-template-rows:1fr}` +
				`[a="1, 2"] > *:nth-child(1){-ms-grid-row:1;-ms-grid-column:1}`,
		},
		"a selector in a string names no grid": {
			`.a{grid-template-areas:"x"}.b{grid-template-areas:". x"}[c=".b"] .x{grid-area:x}`,
			`.a{grid-template-areas:"x"}.b{grid-template-areas:". x"}[c=".b"] .x{-ms-grid-row:1;-ms-grid-column:1;grid-area:x}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			if c.want == unchanged {
				c.want = c.src
			}
			assert.Equal(t, c.want, prefix(t, c.src))
			assert.Equal(t, c.want, prefix(t, c.want), "second run")
		})
	}
}

func TestSecondRunChangesNothing(t *testing.T) {
	sheets := []string{
		"a {\n  grid-template-areas: \"x\";\n}",
		"a {\ngrid-template-areas: \"x\";\n}",
		"a {\n\tcolor: red;\n\tgrid-template: none;\n}",
		"a {\n  gap: 1px;\n  grid-template: 1fr / 1fr;\n  grid-template-areas: \"x\" \"y\";\n}",
		"a {\n  grid-template-areas: \"x\";\n  grid-template: min-content / min-content;\n}",
		"a {\n  gap: 1px;\n  grid-template-columns: 1fr;\n  grid-template-areas: \"x\" \"y\";\n  grid-template-areas: \"y\" \"x\";\n}",
		`@media print{a{grid-template:"x" min-content/1fr}}b{grid-area:x}b{grid-area:x}`,
		`@media print{a{grid-template-areas:"x"}}b{grid-template-areas:". x"}c{grid-area:x}`,
		`a{grid-template:1fr/1fr;-ms-grid-rows:auto;grid-template-areas:"x"}`,
		`a{/* autoprefixer: ignore next */grid-template-rows:min-content;grid-template-areas:"x"}`,
		`a{b{grid-template:min-content/1fr}c{grid-template-rows:1fr}grid-template-areas:"x"}`,
		`.a{grid-template-areas:"x y"}.b{grid-template-areas:"y x"}.b .x{c{grid-area:y}grid-area:x}`,
		`a{:x}b{grid-template:1fr/1fr}`,
		`a::backdrop{grid-template-columns:1fr;grid-template-rows:1fr}`,
		`a{grid-template-areas:"x"}b{grid-template-areas:". x"}c:fullscreen{grid-area:x}`,
		"a{\ngrid-template:\"x\" auto/1fr;\ngrid-template-areas:\"x\";\n}",
		"a{gap:1px;\ngrid-template-areas:\"x\" \"y\";grid-template-columns:1fr}",
		`a{grid-template:"x" -webkit-min-content;grid-template:"x" min-content}b{grid-area:x}c{-ms-grid-row:1;-ms-grid-column:1}`,
		`a{grid-template-areas:"x";grid-template-rows:-moz-min-content;grid-template-rows:min-content}`,
	}
	for _, src := range sheets {
		once := prefix(t, src)
		assert.Equal(t, once, prefix(t, once))
	}
}

func TestLongSelectorListLendsItsGapAsAShortOneDoes(t *testing.T) {
	for _, others := range []string{".o,", strings.Repeat(".o,", 200)} {
		for selector, tracks := range map[string]string{
			".g": "1fr 2px 1fr", ".g.open": "1fr 2px 1fr", "main": "1fr 2px 1fr", "#top": "1fr 2px 1fr", `.a\.b`: "1fr 2px 1fr",
			".h": "1fr 1fr", ".i#j": "1fr 1fr",
		} {
			out := prefix(t, others+`.g, main,.a\.b,.i#j,#top{gap:2px}`+selector+`{grid-template:1fr/1fr 1fr}`)
			assert.Contains(t, out, "-ms-grid-columns:"+tracks+";", selector)
		}
	}
}

func TestNoRemoveKeepsOldDeclarations(t *testing.T) {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"ie 11"}, Grid: prefixer.GridNoAutoplace, NoRemove: true})
	require.NoError(t, err)
	for src, want := range map[string]string{
		`a{-ms-grid-rows:2em;grid-template-areas:"x"}`:                        `a{-ms-grid-rows:2em;grid-template-areas:"x"}`,
		`a{-ms-grid-rows:2em;grid-template-rows:1em;grid-template-areas:"x"}`: `a{-ms-grid-rows:2em;-ms-grid-rows:1em;grid-template-rows:1em;grid-template-areas:"x"}`,
		`.a{grid-template-areas:"x"}.b{grid-template-areas:". x"}.b .x{grid-area:x;-ms-grid-row-align:end}`: `.a{grid-template-areas:"x"}.b{grid-template-areas:". x"}` +
			`.b .x{-ms-grid-row:1;-ms-grid-column:2;grid-area:x;-ms-grid-row-align:end}`,
	} {
		assert.Equal(t, want, run(t, p, src))
		assert.Equal(t, want, run(t, p, want), "second run")
	}
}

// Areas are placed whatever the targets, and so their lines are not outdated.
func TestPlacedAreaOutlivesItsTargets(t *testing.T) {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{"chrome 120"}, Grid: prefixer.GridNoAutoplace})
	require.NoError(t, err)
	const item = `b{-ms-grid-row:1;-ms-grid-column:1;grid-column:2;grid-area:x}`
	assert.Equal(t, `a{grid-template-areas:"x"}`+item, run(t, p, `a{grid-template-areas:"x"}`+item))
	assert.Equal(t, `b{-ms-grid-row:1;grid-column:2;grid-area:x}`, run(t, p, item))
	for _, src := range []string{
		`a{grid-template-areas:"x"}b{grid-column:2;grid-area:auto;grid-area:x}`,
		`.a{grid-template-areas:"x y"}.b{grid-template-areas:"y x"}.b .x{c d{grid-area:y}grid-area:x}`,
	} {
		once := run(t, p, src)
		assert.Contains(t, once, "-ms-grid-column")
		assert.Equal(t, once, run(t, p, once), "second run")
	}
}

func TestLetterCaseDoesNotMatter(t *testing.T) {
	// Area names and selectors are the author's, and so case-sensitive.
	keyword := regexp.MustCompile(`(?:@media|@supports|grid-[a-z-]+|(?:align|justify|place)-[a-z]+|(?:row-|column-)?gap|display)\b|` +
		`\b(?:span|repeat|column|dense|subgrid|contents|auto-fi\w+|m(?:in|ax)-width|baseline)\b|:\s*(?:inline-)?grid\b`)
	p, changed := newPrefixer(t), 0
	for index := range 400 {
		src := cssgen.Generate(cssgen.Grid, 1, index).CSS
		lower, err := p.Process([]byte(src), prefixer.File{})
		require.NoError(t, err)
		upper, err := p.Process([]byte(keyword.ReplaceAllStringFunc(src, strings.ToUpper)), prefixer.File{})
		require.NoError(t, err)
		require.Equal(t, strings.ToLower(string(lower.CSS)), strings.ToLower(string(upper.CSS)), src)
		require.Len(t, upper.Warnings, len(lower.Warnings), src)
		if string(lower.CSS) != src {
			changed++
		}
	}
	assert.Greater(t, changed, 300)
}

func TestChangedTemplateIsTranslatedAgain(t *testing.T) {
	once := prefix(t, `@media print{a{grid-template-rows:1em;grid-template-areas:"x"}}b{grid-area:x}`)
	edited := strings.NewReplacer(`"x"`, `". x"`, "template-rows:1em", "template-rows:2em").Replace(once)
	again := prefix(t, edited)
	assert.Contains(t, again, "a{-ms-grid-rows:2em;grid-template-rows:2em;")
	assert.Contains(t, again, "b{-ms-grid-row:1;-ms-grid-column:2}")
}

func TestExpansionHasALimit(t *testing.T) {
	for _, src := range []string{
		`a{gap:1px;grid-template-columns:repeat(1000000000,1fr)}`,
		`a{gap:1px;grid-template:repeat(1e300,1fr)/1fr}`,
		`a{grid-template-columns:repeat(1000000000,1fr);grid-template-rows:auto}`,
		`a{grid-template-columns:repeat(99999,1fr);grid-template-rows:repeat(99999,1fr)}`,
		`a{gap:` + strings.Repeat("1", 20000) + `px;grid-template-columns:` + strings.Repeat("0 ", 20000) + `0}`,
	} {
		_, err := newPrefixer(t).Process([]byte(src), prefixer.File{})
		assert.ErrorContains(t, err, "limit on expansion")
	}
}

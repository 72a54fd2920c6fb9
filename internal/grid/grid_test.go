package grid_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
	res, err := newPrefixer(t).Process([]byte(src), prefixer.File{})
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
		"an item of a second grid keeps its alignment": {
			`.a{grid-template-areas:"x"}.b{grid-template-areas:". x"}.b .x{grid-area:x;justify-self:end}`,
			`.a{grid-template-areas:"x"}.b{grid-template-areas:". x"}` +
				`.b .x{-ms-grid-row:1;-ms-grid-column:2;grid-area:x;-ms-grid-column-align:end;justify-self:end}`,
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
	}
	fixtures, err := filepath.Glob("../../testdata/grid/*.css")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, path := range fixtures {
		src, err := os.ReadFile(path)
		require.NoError(t, err)
		sheets = append(sheets, string(src))
	}
	for _, src := range sheets {
		once := prefix(t, src)
		assert.Equal(t, once, prefix(t, once))
	}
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

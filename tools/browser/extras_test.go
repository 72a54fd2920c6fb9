//go:build browser && unix

package browser

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/prefixer"
)

// probe asks for one computed style of the element ".a".
type probe struct{ CSS, Body, Property string }

const paragraph = `<div dir="rtl" style="width: 200px; line-height: 20px"><p class="a" dir="ltr">1<br>2<br>3<br>4<br>5</p></div>`

// installedVersion returns the version of Chrome that the installed Chromium
// is, or else the newest in the tables.
func installedVersion(t *testing.T) (v browserdata.Version, exact bool) {
	t.Helper()
	agent := call[string](t, chromium, "userAgent", []string{""})[0]
	major := regexp.MustCompile(`Chrome/(\d+)`).FindStringSubmatch(agent)
	require.NotNil(t, major, agent)
	if v, ok := browserdata.LookupVersion("chrome", major[1]); ok {
		return v, true
	}
	chrome, _ := browserdata.LookupAgent("chrome")
	return chrome.End - 1, false
}

// proof is a declaration, and a computed style that shows that it works.
type proof struct{ name, declaration, property, on string }

const dot = `url("data:,")`

var proofs = []proof{
	{"line-clamp", "line-clamp: 2", "height", "40px"},
	// The paragraph runs from left to right, and its parent from right to left.
	{"match-parent", "text-align: match-parent", "text-align", "right"},
	{
		"cross-fade", "background-image: cross-fade(" + dot + " 25%, linear-gradient(red, blue))", "background-image",
		"-webkit-cross-fade(" + dot + ", linear-gradient(rgb(255, 0, 0), rgb(0, 0, 255)), 0.75)",
	},
	{"mask-border", "mask-border: " + dot + " 30", "-webkit-mask-box-image-source", dot},
	{"mask-border-source", "mask-border-source: " + dot, "-webkit-mask-box-image-source", dot},
	{"mask-border-slice", "mask-border-slice: 30 fill", "-webkit-mask-box-image-slice", "30 fill"},
	{"mask-border-width", "mask-border-width: 3px", "-webkit-mask-box-image-width", "3px"},
	{"mask-border-outset", "mask-border-outset: 3px", "-webkit-mask-box-image-outset", "3px"},
	{"mask-border-repeat", "mask-border-repeat: round", "-webkit-mask-box-image-repeat", "round"},
	{"crisp-edges", "image-rendering: crisp-edges", "image-rendering", "-webkit-optimize-contrast"},
}

func TestExtrasTurnFeaturesOn(t *testing.T) {
	version, exact := installedVersion(t)
	var targets browserdata.Versions
	targets.AddNamed(version.Browser(), version.Text())
	extra := prefixer.Options{Browsers: []string{version.String()}, Extra: true}

	var needed []proof
	var probes []probe
	for _, feature := range slices.Concat(needs.Extras, needs.Gaps) {
		if wanted, _ := feature.Prefixes(&targets); wanted == 0 {
			continue
		}
		for _, name := range feature.Names {
			i := slices.IndexFunc(proofs, func(p proof) bool { return p.name == name })
			require.GreaterOrEqual(t, i, 0, "%s needs %s, which has no proof", version, name)
			needed = append(needed, proofs[i])
			rule := "p { " + proofs[i].declaration + " }"
			for _, css := range []string{"", rule, prefixed(t, rule, extra)} {
				probes = append(probes, probe{CSS: css, Body: paragraph, Property: proofs[i].property})
			}
		}
	}
	require.NotEmpty(t, needed)
	results := slices.Collect(slices.Chunk(call[string](t, chromium, "measure", probes), 3))
	for i, p := range needed {
		t.Run(p.name, func(t *testing.T) {
			off, before, after := results[i][0], results[i][1], results[i][2]
			if !exact && before != off {
				t.Skip("this Chromium is newer than the tables, and reads the standard form")
			}
			assert.NotEqual(t, p.on, off, "with no rule")
			assert.Equal(t, off, before, "before prefixing")
			assert.Equal(t, p.on, after, "after prefixing")
		})
	}
}

// Chromium has the standard form of these by now, and still reads the copies that
// its older versions get. So the copies alone must do what the standard form does.
func TestCopiesForOlderVersionsMeanTheSame(t *testing.T) {
	cases := []struct{ browsers, declaration, properties string }{
		{"chrome 109", "background: linear-gradient(red, blue) text", "background-image background-clip"},
		{"chrome 109", "background: " + dot + " content-box text, " + dot + " padding-box, red", "background"},
		{"chrome 109", `content: image-set("data:," 1x)`, "content"},
		{"chrome 105", `hyphenate-character: "="`, "hyphenate-character"},
		{"chrome 83", "ruby-position: under", "ruby-position"},
		{"chrome 57", "line-break: strict", "line-break"},
		{"chrome 56", "inline-size: 30px", "width"},
		{"chrome 56", "min-inline-size: 300px", "width"},
		{"chrome 56", "max-inline-size: 30px", "width"},
		{"chrome 56", "block-size: 30px", "height"},
		{"chrome 56", "min-block-size: 300px", "height"},
		{"chrome 56", "max-block-size: 30px", "height"},
		{"chrome 47", "text-combine-upright: all", "text-combine-upright"},
		{"chrome 22", "overflow-wrap: break-word", "overflow-wrap"},
	}
	var names []string
	var probes []probe
	for _, c := range cases {
		rule := "p { " + c.declaration + " }"
		output := prefixed(t, rule, prefixer.Options{Browsers: []string{c.browsers}, Extra: true})
		copies, ok := strings.CutSuffix(output, " "+c.declaration+" }")
		require.True(t, ok, output)
		for property := range strings.FieldsSeq(c.properties) {
			names = append(names, c.declaration+", by "+property)
			for _, css := range []string{"", rule, copies + "}"} {
				probes = append(probes, probe{CSS: css, Body: paragraph, Property: property})
			}
		}
	}
	results := slices.Collect(slices.Chunk(call[string](t, chromium, "measure", probes), 3))
	for i, name := range names {
		off, standard, copies := results[i][0], results[i][1], results[i][2]
		assert.NotEqual(t, off, standard, name)
		assert.Equal(t, standard, copies, name)
	}
}

package explain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/prefixer"
)

func resolve(t testing.TB, queries ...string) []browserslist.Browser {
	t.Helper()
	browsers, err := browserslist.Resolve(queries, browserslist.Options{})
	require.NoError(t, err)
	return browsers
}

func newExplainer(t testing.TB, query string, opts prefixer.Options) *Explainer {
	t.Helper()
	return New(resolve(t, query), opts, Users{"worldwide", func(some []browserslist.Browser) (float64, error) {
		return browserslist.Coverage(some, "", browserslist.Options{})
	}})
}

// process runs the prefixer as a user would who took the advice.
func process(t *testing.T, src string, opts prefixer.Options, queries ...string) string {
	t.Helper()
	opts.Browsers = queries
	p, err := prefixer.New(opts)
	require.NoError(t, err)
	result, err := p.Process([]byte(src), prefixer.File{})
	require.NoError(t, err)
	return string(result.CSS)
}

// Probes hand their targets to the prefixer as queries.
func TestEachVersionIsAQueryForItself(t *testing.T) {
	for v := range browserdata.Version(browserdata.NumVersions) {
		assert.Equal(t, versions{v}, versionsOf(resolve(t, queryFor(v))), v.String())
	}
}

// A new name that fails here needs an example in subject.go.
func TestEachSampleGetsAPrefix(t *testing.T) {
	everything, err := Everything(true)
	require.NoError(t, err)
	x := index{Subjects(), everything}
	for _, s := range x.subjects {
		spellings := everything.Spellings(s)
		assert.NotEmpty(t, spellings, s.sample())
		for _, name := range append(spellings, s.Name, s.String()) {
			if name == "color-adjust" && s.Name != name {
				continue // It is a subject itself.
			}
			found := slices.ContainsFunc(x.find(strings.ToUpper(name)), func(other Subject) bool {
				return other.Name == s.Name || strings.EqualFold(other.example.String(), s.example.String())
			})
			assert.True(t, found, "%s does not lead to %s", name, s)
		}
	}
}

func TestFind(t *testing.T) {
	everything, err := Everything(true)
	require.NoError(t, err)
	for text, want := range map[string][]string{
		"flex":                           {"flex", "display: flex"},
		"filter":                         {"filter", "filter()"},
		"filter(url(a.png), blur(1px))":  {"filter()"},
		"placeholder":                    {"::placeholder"},
		"input::placeholder":             {"::placeholder"},
		"input::-moz-selection":          {"::selection"},
		"li:not(.a)::placeholder {":      {"::placeholder"},
		"p:dir(rtl)":                     {":dir"},
		"@keyframes spin":                {"@keyframes"},
		"@media(min-resolution: 2dppx)":  {"@resolution"},
		"keyframes":                      {"@keyframes"},
		"@-ms-keyframes":                 {"@keyframes"},
		"-khtml-user-select":             {"user-select"},
		"-ms-flex-positive":              {"flex-grow"},
		"-webkit-box-orient":             {"flex-direction", "flex-flow", "line-clamp"},
		"-ms-flex-pack: end":             {"justify-content"},
		"display:-ms-flexbox":            {"display: flex"},
		"Background-Clip : text":         {"background-clip: text"},
		"position":                       {"position: sticky"},
		"image-rendering":                {"image-rendering", "image-rendering: crisp-edges", "image-rendering: pixelated"},
		"word-wrap":                      {"overflow-wrap"},
		"grid-area: main":                {"grid-area: main", "grid-area"},
		"position:":                      {"position: sticky"},
		"min-resolution: 2dppx":          {"@resolution"},
		"-webkit-min-device-pixel-ratio": {"@resolution"},
		"color":                          nil,
		"::":                             nil,
		"-webkit-":                       nil,
		"--user-select":                  nil,
	} {
		var got []string
		for _, s := range (index{Subjects(), everything}).find(text) {
			got = append(got, s.String())
		}
		assert.Equal(t, want, got, text)
	}
}

func TestSuggestedQueryDropsThePrefixAndNoOtherTarget(t *testing.T) {
	for _, query := range []string{"defaults", "last 4 versions, safari tp", "chrome 4, chrome 20-30, android >= 2.1, ios >= 3.2, ff <= 22"} {
		opts := withEveryOption()
		targets := versionsOf(resolve(t, query))
		p := &page{Explainer: newExplainer(t, query, opts)}
		all, each := p.probe(targets, opts), p.survey(opts)
		require.NoError(t, p.err)
		tried := 0
		for _, s := range Subjects() {
			for _, n := range each.needs(s, all.Spellings(s)) {
				require.NotEmpty(t, n.targets, "nobody in %q needs %v", query, n.spellings)
				removal := n.targets.removal(targets)
				assert.ElementsMatch(t, without(targets, n.targets), versionsOf(resolve(t, query, removal)), removal)
				for _, w := range words(process(t, s.sample(), opts, query, removal)) {
					assert.NotContains(t, n.spellings, w, "%s, %s", query, removal)
				}
				tried++
			}
		}
		assert.Greater(t, tried, 20)
	}
}

func TestRemoval(t *testing.T) {
	for _, c := range []struct{ targets, set, want string }{
		{"ie 9-11", "ie 10", "not ie 10"},
		{"ie 9-11", "ie 9, ie 11", "not ie 9, not ie 11"},
		{"ie 9, ie 11, edge 12", "ie 9, ie 11", "not ie <= 11"},
		{"chrome 20-30", "chrome 22-25", "not chrome 22-25"},
		{"ios 8-12", "ios 8-9.2", "not ios_saf <= 9.0"},
		{"safari 15-16, safari tp, op_mini all", "safari 15-16, safari tp, op_mini all", "not op_mini all, not safari <= 16.0, not safari TP"},
	} {
		assert.Equal(t, c.want, versionsOf(resolve(t, c.set)).removal(versionsOf(resolve(t, c.targets))))
	}
}

func everySample() string {
	var sheet strings.Builder
	for _, s := range Subjects() {
		sheet.WriteString(s.sample() + "\n")
	}
	return sheet.String()
}

func TestStepsSaveWhatTheySay(t *testing.T) {
	step := regexp.MustCompile(`(?m)^ +([\d,]+) +\S+%  (not .*)$`)
	src := everySample() + "@supports (user-select: none) { a { transition: transform 1s } }"
	for _, query := range []string{"defaults", "last 4 versions", ">= 0%"} {
		for _, opts := range []prefixer.Options{{}, withEveryOption()} {
			text, err := newExplainer(t, query, opts).File("a.css", []byte(src), prefixer.File{})
			require.NoError(t, err)
			steps := step.FindAllStringSubmatch(text, -1)
			require.Greater(t, len(steps), 2, text)
			queries, full := []string{query}, len(process(t, src, opts, query))
			for _, match := range steps {
				queries = append(queries, match[2])
				saved := full - len(process(t, src, opts, queries...))
				assert.Equal(t, strconv.Itoa(saved), strings.ReplaceAll(match[1], ",", ""), queries)
			}
		}
	}
}

func TestOnlyItIsWhatDroppingTheBrowserSaves(t *testing.T) {
	const query = "last 4 versions"
	src := everySample() + "@supports (user-select: none) { a { top: 0 } }"
	text, err := newExplainer(t, query, prefixer.Options{}).File("a.css", []byte(src), prefixer.File{})
	require.NoError(t, err)
	full := len(process(t, src, prefixer.Options{}, query))
	for _, set := range versionsOf(resolve(t, query)).byBrowser() {
		saved := full - len(process(t, src, prefixer.Options{}, query, "not "+set[0].Browser()+" > 0, not "+queryFor(set[len(set)-1])))
		if row := regexp.MustCompile(`([\d,]+) +\S+%  ` + set.title() + ` (\d|all)`).FindStringSubmatch(text); row != nil || saved > 0 {
			require.NotNil(t, row, set.title())
			assert.Equal(t, grouped(saved), row[1], set.title())
		}
	}
}

func TestReasons(t *testing.T) {
	const query = "ios 15.4, firefox 60, chrome 130"
	p, err := prefixer.New(prefixer.Options{Browsers: []string{query}, LogEdits: true, NoGuards: true})
	require.NoError(t, err)
	result, err := p.Process([]byte("a { text-decoration-skip-ink: none; user-select: none; tab-size: 2 }"), prefixer.File{})
	require.NoError(t, err)
	reasons, err := newExplainer(t, query, prefixer.Options{NoGuards: true}).Reasons(result.Edits)
	require.NoError(t, err)
	got := map[string][]string{}
	for _, r := range reasons {
		got[r.Browsers[0]+": "+r.Removal] = r.Spellings
	}
	assert.Equal(t, map[string][]string{
		"Firefox 60: not firefox 60":           {"-moz-tab-size", "-moz-user-select"},
		"Safari on iOS 15.4: not ios_saf 15.4": {"-webkit-user-select", "-webkit-text-decoration-skip-ink"},
	}, got)
}

func TestGrouped(t *testing.T) {
	for n, want := range map[int]string{0: "0", 999: "999", 1000: "1,000", 1234567: "1,234,567", -123: "-123", -1234: "-1,234"} {
		assert.Equal(t, want, grouped(n))
	}
}

func BenchmarkFileForEveryBrowser(b *testing.B) {
	e, src := newExplainer(b, ">= 0%", prefixer.Options{}), []byte(everySample())
	for b.Loop() {
		_, err := e.File("a.css", src, prefixer.File{})
		require.NoError(b, err)
	}
}

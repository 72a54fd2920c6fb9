package browserslist_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/goprefix/goprefix/browserslist"
)

var anyClause = rapid.StringMatching(`(ie|safari|android|node|electron) (<|>=) 1?[0-9](\.[0-4])?|> 0\.[0-9]%( in de)?|` +
	`last [0-3] (major )?versions|cover [0-9]{2}%|dead|defaults|baseline 202[0-5]|supports css-grid`)

func check(t *testing.T, property func(*rapid.T)) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		require.NoError(t, seed.Value.Set("1"))
	}
	rapid.Check(t, property)
}

func resolve(t require.TestingT, opts browserslist.Options, queries ...string) []browserslist.Browser {
	browsers, err := browserslist.Resolve(queries, opts)
	require.NoError(t, err)
	return append([]browserslist.Browser{}, browsers...)
}

func TestOperatorsAreThoseOfSets(t *testing.T) {
	check(t, func(t *rapid.T) {
		a, b := anyClause.Draw(t, "a"), anyClause.Draw(t, "b")
		opts := browserslist.Options{MobileToDesktop: rapid.Bool().Draw(t, "mobileToDesktop")}
		inB := resolve(t, opts, b)
		onlyA := slices.DeleteFunc(resolve(t, opts, a), func(x browserslist.Browser) bool { return slices.Contains(inB, x) })
		require.Equal(t, onlyA, resolve(t, opts, a, "not "+b))
		require.Equal(t, resolve(t, opts, b, a), resolve(t, opts, strings.ToUpper(a[:1])+a[1:]+" OR "+b))
		require.Len(t, resolve(t, opts, a, b), len(onlyA)+len(inB))
		require.Len(t, resolve(t, opts, a+" and "+b), len(resolve(t, opts, a))-len(onlyA))
	})
}

func TestConfigReadsAsItsQueries(t *testing.T) {
	path := filepath.Join(t.TempDir(), ".browserslistrc")
	check(t, func(t *rapid.T) {
		queries := rapid.SliceOfN(anyClause, 1, 4).Draw(t, "queries")
		text := rapid.SampledFrom([]string{"", "\uFEFF", "# caf\xe9\n", "[old]\nie 6\n[defaults]\n"}).Draw(t, "start")
		for _, query := range queries {
			text += query + rapid.SampledFrom([]string{"\n", "\r\n", "\r", ",", " # ie 6, ie 7\n\t"}).Draw(t, "end")
		}
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		require.Equal(t, resolve(t, browserslist.Options{}, queries...), resolve(t, browserslist.Options{Config: path}))
	})
}

// requireSound asserts that a call gave each browser once, or a typed error.
func requireSound(t *testing.T, browsers []browserslist.Browser, err error) {
	if err != nil {
		require.ErrorAs(t, err, new(*browserslist.Error))
	}
	require.Len(t, slices.Compact(slices.Clone(browsers)), len(browsers))
	require.True(t, slices.IsSortedFunc(browsers, func(a, b browserslist.Browser) int { return strings.Compare(a.Name, b.Name) }))
}

func FuzzQuery(f *testing.F) {
	for _, c := range slices.Concat(rightQueries, wrongQueries[:len(wrongQueries)-1]) {
		f.Add(c.query, false)
	}
	f.Fuzz(func(t *testing.T, query string, mobileToDesktop bool) {
		browsers, err := browserslist.Resolve([]string{query}, browserslist.Options{MobileToDesktop: mobileToDesktop})
		requireSound(t, browsers, err)
	})
}

func FuzzConfig(f *testing.F) {
	f.Add("ie 9 # old\n[production a]\nie > 6 and\nie < 9")
	f.Add(`{"browserslist": {"production": ["ie\u00209"], "a": "dead"}}`)
	f.Add(`{"dataByBrowser": {"ie": {"11": 5, "0": null}}}`)
	f.Add(`{"main": "index", "exports": {".": {"require": ["./index.js"]}, "./*": "./*.js"}}`)
	f.Add("const a = ['ie 9']; module.exports = {defaults: [...a, `dead`]}")
	const shared = "node_modules/browserslist-config-a/"
	dir := f.TempDir()
	require.NoError(f, os.MkdirAll(filepath.Join(dir, shared), 0o700))
	f.Fuzz(func(t *testing.T, text string) {
		for name, query := range map[string]string{
			".browserslistrc":         "browserslist config",
			"package.json":            "browserslist config",
			"browserslist-stats.json": "cover 50% in my stats",
			shared + "index.js":       "extends browserslist-config-a",
			shared + "package.json":   "extends browserslist-config-a",
		} {
			require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
			browsers, err := browserslist.Resolve([]string{query}, browserslist.Options{Path: dir})
			require.NoError(t, os.Remove(filepath.Join(dir, name)))
			requireSound(t, browsers, err)
		}
	})
}

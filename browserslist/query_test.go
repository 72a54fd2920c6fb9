package browserslist_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserslist"
)

// The answers are history, so newer data leaves them as they are.
var rightQueries = []struct{ query, want string }{
	{"EXPLORER\u00a0 9", "[ie 9]"},
	{"ie 7 - 9 and not ie 8 or ff 3.6", "[firefox 3.6 ie 9 ie 7]"},
	{"ie 6, ie 7 and ie > 6", "[ie 7]"},
	{"safari tp, safari 16, safari 9.0", "[safari 16.0 safari 9 safari TP]"},
	{"ios >= 9.1 and ios < 10", "[ios_saf 9.3 ios_saf 9.0-9.2]"},
	{"last 2 ie versions, last 1 bb major version, last 0 versions", "[bb 10 ie 11 ie 10]"},
	{"op_mini all, phantomjs 2.1", "[op_mini all safari 6]"},
	{"since 2019-12 and chrome > 0", "[chrome 79]"},
	{"baseline 2016 and edge < 15", "[edge 14]"},
	{"fully supports flexbox and ie > 0", "[]"},
	{"supports flexbox and ie > 0", "[ie 11 ie 10]"},
	{"electron 1.1 - 1.2.3", "[chrome 51 chrome 50]"},
	{"node 4, node >= 6.9 and node < 6.11", "[node 6.10.0 node 6.9.0 node 4.9.0]"},
	{"maintained node versions and node < 11", "[node 10.24.0 node 8.17.0]"},
}

func TestQueries(t *testing.T) {
	t.Setenv("BROWSERSLIST_NOW", "2019-12-20")
	for _, c := range rightQueries {
		browsers, err := browserslist.Resolve([]string{c.query}, browserslist.Options{})
		require.NoError(t, err)
		assert.Equal(t, c.want, fmt.Sprint(browsers), c.query)
	}
}

func TestOptions(t *testing.T) {
	opts := browserslist.Options{MobileToDesktop: true, IgnoreUnknownVersions: true}
	browsers, err := browserslist.Resolve([]string{"android 4.4-37, and_ff 60, ie 3"}, opts)
	require.NoError(t, err)
	assert.Equal(t, "[and_ff 60 android 37 android 4.4.3-4.4.4 android 4.4]", fmt.Sprint(browsers))
}

var wrongQueries = []struct{ query, want string }{
	{"ie 11, lsat 2 verions", `query "lsat 2 verions": unknown query; did you mean "last 2 versions"?`},
	{"> 0,5%", `query "> 0,5%": a comma starts a new query; did you mean "> 0.5%"?`},
	{"ie 11, cover 99,5% in US, dead", `did you mean "cover 99.5% in US"?`},
	{"safari >= 15,4", `did you mean "safari >= 15.4"?`},
	{"safari >= 15, 16", `query "16": unknown query`},
	{"default", `did you mean "defaults"?`},
	{"ie11", `did you mean "ie 11"?`},
	{"safari => 15", `did you mean "safari >= 15"?`},
	{"safari 15+", `did you mean "safari >= 15"?`},
	{"> 1 in US", `did you mean "> 1% in US"?`},
	{"last chrome version", `did you mean "last 1 chrome version"?`},
	{"baseline widely", `did you mean "baseline widely available"?`},
	{"ie 12", `unknown version "12" of ie; did you mean "ie 11"?`},
	{"ie 11, none", "only as the whole of"},
	{"ie", `a browser needs versions, as in "ie 11"`},
	{"> 1% in UK", `did you mean "GB"?`},
	{"supports grid", `did you mean "css-grid"?`},
	{"since 2023-02-29", `no date "2023-02-29"`},
	{"baseline 24", "four digits"},
	{"not dead", `"not" removes from the queries before it`},
	{"ie 11 and", "a query is missing"},
	{"extends lodash", "must be named"},
	{"current node", "there is no node on PATH"},
	{strings.Repeat("ie 9,", 20_000), "limit of 64 KiB"},
}

func TestWrongQueries(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for _, c := range wrongQueries {
		_, err := browserslist.Resolve([]string{c.query}, browserslist.Options{})
		assert.ErrorAs(t, err, new(*browserslist.Error))
		assert.ErrorContains(t, err, c.want)
	}
}

// Memory stands in for time, which a test cannot measure steadily. A list of
// browsers for each clause took a gigabyte, and seconds.
func TestLongestQueryIsCheap(t *testing.T) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := browserslist.Resolve([]string{strings.Repeat(">=0%,", 13_000) + "ie 9"}, browserslist.Options{})
	runtime.ReadMemStats(&after)
	require.NoError(t, err)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(32<<20))
}

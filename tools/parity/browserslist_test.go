//go:build parity

package parity

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

type targetsRequest struct {
	Queries []string `json:"queries"`
	Options struct {
		Path                  string `json:"path,omitempty"`
		Env                   string `json:"env,omitempty"`
		Config                string `json:"config,omitempty"`
		Stats                 string `json:"stats,omitempty"`
		IgnoreUnknownVersions bool   `json:"ignoreUnknownVersions"`
		MobileToDesktop       bool   `json:"mobileToDesktop"`
	} `json:"options"`
	Dir       string            `json:"dir"`
	Variables map[string]string `json:"variables"`
}

type targetsReply struct {
	Browsers []string
	Error    string
}

// compareTargets gives both tools the requests that generate makes.
func compareTargets(t *testing.T, cases int, generate func(chance) targetsRequest) {
	require.NoError(t, npm.PinEnvironment())
	worker, err := node.Start[targetsRequest, targetsReply]("parity/browserslist.js")
	require.NoError(t, err)
	defer func() { require.NoError(t, worker.Close()) }()
	refused, differing := 0, 0
	for i := 0; i < cases && differing < 10; i++ {
		request := generate(chance{rand.New(rand.NewPCG(1, uint64(i)))})
		want, err := worker.Ask(request)
		require.NoError(t, err)
		got := resolveTargets(t, request)
		if want.Error != "" {
			refused++
		}
		if (want.Error == "") != (got.Error == "") || !sameBrowsers(want.Browsers, got.Browsers) {
			differing++
			t.Errorf("case %d: %+v\nwant %.200v\ngot  %.200v", i, request, fmt.Sprint(want), fmt.Sprint(got))
		}
	}
	t.Logf("%d cases, %d of them refused by Browserslist", cases, refused)
}

// sameBrowsers leaves the order of Safari's versions out if TP is among them:
// Browserslist's then depends on the sorting algorithm of the Node that runs it.
func sameBrowsers(want, got []string) bool {
	if slices.Contains(want, "safari TP") {
		for _, list := range [][]string{want, got} {
			slices.SortStableFunc(list, func(a, b string) int {
				if strings.HasPrefix(a, "safari") || strings.HasPrefix(b, "safari") {
					return strings.Compare(a, b)
				}
				return strings.Compare(strings.Fields(a)[0], strings.Fields(b)[0])
			})
		}
	}
	return slices.Equal(want, got)
}

func resolveTargets(t *testing.T, request targetsRequest) (reply targetsReply) {
	t.Chdir(request.Dir)
	for name, value := range request.Variables {
		t.Setenv(name, value)
		defer os.Unsetenv(name)
	}
	o := request.Options
	browsers, err := browserslist.Resolve(request.Queries, browserslist.Options{
		Path: o.Path, Env: o.Env, Config: o.Config, Stats: o.Stats,
		IgnoreUnknownVersions: o.IgnoreUnknownVersions, MobileToDesktop: o.MobileToDesktop,
	})
	if err != nil {
		reply.Error = err.Error()
	}
	for _, b := range browsers {
		reply.Browsers = append(reply.Browsers, b.String())
	}
	return reply
}

type chance struct{ *rand.Rand }

// of picks one of the choices between bars.
func (c chance) of(choices string) string { return c.among(strings.Split(choices, "|")) }

func (c chance) among(choices []string) string { return choices[c.IntN(len(choices))] }

const queryForms = `defaults|dead|browserslist config|$S $P%|$S$P% in $R|$S $P% in my stats|cover $P%|cover $P% in $R|` +
	`cover $P% in my stats|$S $P% in browserslist-config-a stats|cover $P% in browserslist-config-a stats|` +
	`last $N versions|last $N major version|last $N $B versions|last $N $B major versions|last $P years|` +
	`unreleased versions|unreleased $B version|since $Y|since $Y-$M|since $Y-$M-$D|baseline $Y$K|` +
	`baseline newly available$K|baseline widely available$K|baseline widely available on 20$I-0$L-$I$K|` +
	`supports $F|fully supports $F|partially supports $F|$B $V|$B $V-$V|$B $V - $V|$B $S $V|$B$S$V|$A|$A|$A|` +
	`node $V|node $V-$V|node $S $V|electron $V|electron $V-$V|electron $S $V|current node|maintained node versions|` +
	`phantomjs 1.9|phantomjs 2.1|$B esr|ff esr|fx $S esr|$B tp|op_mini all|$B all|$B|extends browserslist-config-a`

var queryHole = regexp.MustCompile(`\$[A-Z]`)

func (c chance) fill(hole string) string {
	version := browserdata.Version(c.IntN(browserdata.NumVersions))
	switch hole {
	case "$A":
		return version.Browser() + " " + c.among(strings.Split(version.Text(), "-"))
	case "$V":
		return c.of(fmt.Sprintf("%[1]d|%[1]d|%[1]d.%[2]d|%[1]d.%[2]d.0|%[1]d.0|0.%[1]d|%[3]s|%[3]s|%[4]s", c.IntN(30), c.IntN(12),
			c.among(strings.Split(version.Text(), "-")), c.of("0|.|6.|.5|08|4.4.3|1.2.3.4|6..1")))
	case "$F":
		return c.among(slices.Collect(browserdata.FeatureIDs()))
	case "$R":
		return c.among(append(slices.Collect(browserdata.RegionCodes()), "XX", "alt-us", "global"))
	case "$I":
		return fmt.Sprint(10 + c.IntN(22))
	}
	return c.of(map[string]string{
		"$S": "<|<=|>|>=", "$P": "0|0.01|.2|0.5|1|1.4|5|50|90|99.5|100", "$N": "0|1|2|03|5|40|67|68|123|124|130|9007199254740991",
		"$Y": "1970|2014|2015|2017|2020|2023|2026|2030", "$M": "1|02|12|13", "$D": "1|15|29|31", "$L": "1|2|7|8",
		"$K": "|| with downstream| including kaios| with downstream including kaios",
		"$B": "ie|edge|firefox|chrome|safari|opera|ios_saf|op_mini|android|android|bb|op_mob|and_chr|and_ff|ie_mob|and_uc|samsung|and_qq|" +
			"baidu|kaios|fx|ff|ios|explorer|blackberry|explorermobile|operamini|operamobile|chromeandroid|firefoxandroid|ucandroid|qqandroid|node|electron|lynx",
	}[hole])
}

func (c chance) query() string {
	query := queryHole.ReplaceAllStringFunc(c.of(queryForms), c.fill)
	switch at := c.IntN(len(query)); c.IntN(15) {
	case 0:
		return strings.ToUpper(query)
	case 1:
		return strings.ReplaceAll(query, " ", c.of("  |\t|\u00a0|\n"))
	case 2:
		if !strings.HasPrefix(query, "baseline") { // where we refuse impossible dates
			return query[:at] + query[at+1:]
		}
	}
	return query
}

const sampleStats = `{"chrome": {"120": 5, "9": 5, "11": null}, "safari": {"17.1": 5, "15": 0.5}, "and_chr": {"0": 30}, "android": {"0": 1, "4.4": 1}}`

func writeTree(t *testing.T, files map[string]string) string {
	root := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(root, name), []byte(text), 0o644))
	}
	return root
}

func TestBrowserslistQueries(t *testing.T) {
	dir := writeTree(t, map[string]string{
		".browserslistrc":                                            "ie 9",
		"browserslist-stats.json":                                    sampleStats,
		"node_modules/browserslist-config-a/index.js":                `module.exports = ["ie 8", "last 1 edge version"]`,
		"node_modules/browserslist-config-a/browserslist-stats.json": `{"dataByBrowser": {"ie": {"11": 40, "10": 0.3}}}`,
	})
	compareTargets(t, 10_000, func(c chance) targetsRequest {
		text := c.of("||||||||||||||||||||||not |,| or | and ") + c.query()
		for c.IntN(5) < 2 {
			text += c.of(", |,| , | or | and | AND |, not | and not | or NOT |;|;not | and;|,;| or ;;|,,") + c.query()
		}
		request := targetsRequest{Queries: strings.Split(text, ";"), Dir: dir}
		request.Options.MobileToDesktop, request.Options.IgnoreUnknownVersions = c.IntN(3) == 0, c.IntN(3) == 0
		request.Variables = map[string]string{"BROWSERSLIST_NOW": c.of("2026-12-25T00:00:00Z|2026-08-31|2021-03-15T12:00:00+02:00|2016")}
		return request
	})
}

func (c chance) project() map[string]string {
	q := func() string { return fmt.Sprint("chrome ", 10+c.IntN(60)) }
	rc := func() string {
		return c.among([]string{
			q(), "", "# none\n", "\uFEFF" + q() + "\r\n" + q() + " # why, though\r\n", q() + "\n[production staging]\n" + q() + ", " + q(),
			"[development]\n" + q() + "\n[defaults]\n" + q(), "[staging]\n" + q() + "\n[ staging ]\n", q() + "\n[defaults]\n" + q(),
			"chrome > 50 and\n  chrome < 55\nnot chrome 52", "> 1% in my stats", "extends browserslist-config-a\n" + q(),
			"extends @acme/browserslist-config", "extends @acme/browserslist-config/old", "extends ./local", "browserslist config",
		})
	}
	files := map[string]string{"app/css/a.css": "", "other.rc": rc(), "other.json": `{"ie": {"8": 3}}`, "local.js": `module.exports = ["ie 6"]`}
	for _, dir := range []string{"", "app/", "app/css/"} {
		maybe := func(oneIn int, name, text string) {
			if c.IntN(oneIn) == 0 {
				files[dir+name] = strings.ReplaceAll(text, "Q", `"`+q()+`"`)
			}
		}
		maybe(3, ".browserslistrc", rc())
		maybe(8, "browserslist", rc())
		maybe(40, c.of(".browserlistrc|browserlist"), q())
		maybe(2, "browserslist-stats.json", c.of(sampleStats+`|{"ie": {"7": 2}}`))
		maybe(3, "package.json", c.of(`{}|{"devDependencies": {"browserslist": "4"}}|{"browserslist": Q}|{"browserslist": [Q, "ie 7"]}|`+
			`{"browserslist": {"production": [Q], "development": "ie 6"}}|{"browserslist": {"staging": [], "defaults": Q}}|{"browserslist": []}|`+
			`{"browserslist": ""}|{"browserslist": false}|{"browserslist": [1]}|{"browserslist": {"x": 1}}|{"browserlist": [Q]}|`+"\uFEFF"+`{"browserslist": Q}`))
		maybe(2, "node_modules/browserslist-config-a/index.js", c.of(`module.exports = [Q]|'use strict'; const a = [Q]; module.exports = {production: a, staging: [...a, 'ie 7']}|`+
			`exports.__esModule = true; exports.default = [Q]|module.exports = Q|module.exports = ["extends browserslist-config-a"]`))
	}
	const scoped = "node_modules/@acme/browserslist-config/"
	files[scoped+"lib/main.json"], files[scoped+"old.js"] = `["ie 10"]`, `module.exports = {defaults: "ie 5.5"}`
	files[scoped+"package.json"] = c.of(`{"main": "lib/main"}|{"exports": "./old.js"}|{"exports": {".": {"import": "./x.mjs", "require": "./lib/main.json"}, "./*": "./*.js"}}`)
	return files
}

func TestBrowserslistConfigs(t *testing.T) {
	compareTargets(t, 1500, func(c chance) targetsRequest {
		root := writeTree(t, c.project())
		request := targetsRequest{Dir: root, Variables: map[string]string{}}
		o := &request.Options
		o.Path, o.Env = c.of("|app|app/css|app/css/a.css|app/css/a.css|app/new/b.css"), c.of("|||staging|development|defaults")
		o.Config, o.Stats = c.of("||||||||||other.rc|other.rc|package.json|missing"), c.of("|||||||||other.json|other.json|missing")
		for c.IntN(2) == 0 {
			name, value, _ := strings.Cut(c.of("BROWSERSLIST=ie 11, ie 10|BROWSERSLIST_CONFIG=other.rc|BROWSERSLIST_ENV=staging|NODE_ENV=development|"+
				"BROWSERSLIST_STATS=other.json|BROWSERSLIST_ROOT_PATH=app|BROWSERSLIST_DANGEROUS_EXTEND=1"), "=")
			request.Variables[name] = value
		}
		return request
	})
}

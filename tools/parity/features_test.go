//go:build parity

package parity

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/explain"
	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

type featuresReply struct {
	Info  string
	Names []string
	Hacks map[string]struct {
		Kind  string
		Names []string
	}
}

func startFeatures(t *testing.T) *node.Worker[string, featuresReply] {
	t.Helper()
	require.NoError(t, npm.PinEnvironment())
	worker, err := node.Start[string, featuresReply]("parity/features.js")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, worker.Close()) })
	return worker
}

// bareValue turns "display: flex" into "flex", and "calc()" into "calc".
func bareValue(label string) string {
	return strings.TrimSuffix(label[strings.LastIndexByte(label, ' ')+1:], "()")
}

func TestFeaturesPageHasEveryNameAndHack(t *testing.T) {
	theirs, err := startFeatures(t).Ask("defaults")
	require.NoError(t, err)
	page, err := os.ReadFile("../../docs/features.md")
	require.NoError(t, err)

	renamed := map[string]string{"display: flex": "display-flex", "display: grid": "display-grid", "filter()": "filter-function"}
	ours := map[string]string{}
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\| `.* \\| (\\S*) \\|$").FindAllStringSubmatch(string(page), -1) {
		if name, ok := renamed[row[1]]; ok {
			ours[name] = row[2]
		} else {
			ours[bareValue(row[1])] = row[2]
		}
	}
	// Autoprefixer prefixes this too, under the name grid-column-align.
	delete(ours, "justify-self")

	want := map[string]string{}
	for _, name := range theirs.Names {
		want[name] = ""
	}
	for hack, h := range theirs.Hacks {
		for _, name := range h.Names {
			if _, ok := want[name]; ok && (name != "filter" || h.Kind == "Declaration") {
				want[name] = hack
			}
		}
	}
	assert.Equal(t, want, ours)
	assert.Subset(t, slices.Collect(maps.Values(ours)), slices.Collect(maps.Keys(theirs.Hacks)))
	t.Logf("%d names, %d hacks", len(theirs.Names), len(theirs.Hacks))
}

func TestInfoMatchesAutoprefixer(t *testing.T) {
	reference := startFeatures(t)
	for _, query := range []string{
		"defaults", "baseline widely available", "last 4 versions", ">= 0%", "ie 11", "edge 12-18",
		"safari 6, firefox 20, opera 12", "android 2.3", "firefox 90, chrome 100", "node 22.0.0",
	} {
		t.Run(query, func(t *testing.T) {
			theirs, err := reference.Ask(query)
			require.NoError(t, err)
			browsers, err := browserslist.Resolve([]string{query}, browserslist.Options{})
			require.NoError(t, err)
			// Autoprefixer lists the grid whatever its options are.
			ours, err := explain.New(browsers, prefixer.Options{Grid: prefixer.GridAutoplace}, explain.Users{
				Share: func(some []browserslist.Browser) (float64, error) {
					return browserslist.Coverage(some, "", browserslist.Options{})
				},
			}).Info()
			require.NoError(t, err)
			assert.InDelta(t, firstPercentage(t, theirs.Info), firstPercentage(t, ours), 0.001)
			assert.Equal(t, theirPrefixes(theirs.Info), ourPrefixes(ours))
		})
	}
}

func firstPercentage(t *testing.T, text string) float64 {
	number, err := strconv.ParseFloat(strings.TrimSuffix(regexp.MustCompile(`[\d.]+%`).FindString(text), "%"), 64)
	require.NoError(t, err)
	return number
}

// eachListed visits each item of each entry in the four lists of either tool.
func eachListed(info string, entry *regexp.Regexp, visit func(list, name, item string)) {
	for section := range strings.SplitSeq(info, "\n\n") {
		list, body, _ := strings.Cut(section, ":\n")
		if list = strings.ToLower(list); !slices.Contains([]string{"properties", "values", "selectors", "at-rules"}, list) {
			continue
		}
		body = regexp.MustCompile(`,\n +`).ReplaceAllString(body, ", ")
		for _, match := range entry.FindAllStringSubmatch(body, -1) {
			for item := range strings.SplitSeq(match[2], ", ") {
				visit(list, match[1], item)
			}
		}
	}
}

var vendorName = regexp.MustCompile(`\b(webkit|moz|ms|o)\b`)

// theirPrefixes returns a set of "list name vendor", less what Autoprefixer
// lists and never writes.
func theirPrefixes(info string) map[string]bool {
	set := map[string]bool{}
	eachListed(info, regexp.MustCompile(`(?m)^  (\S+?)(?: \*)?: (.+)$`), func(list, name, item string) {
		vendor := vendorName.FindString(item)
		switch name {
		case "flex-shrink", "flex-basis", "flex-wrap", "align-self", "align-content":
			if vendor == "moz" || strings.HasSuffix(item, "2009") {
				return // The first draft of flexbox lacks them.
			}
		case "radial-gradient", "repeating-linear-gradient", "repeating-radial-gradient":
			if strings.HasSuffix(item, "old") {
				return // Only a linear gradient becomes a -webkit-gradient().
			}
		case "color-adjust":
			if vendor == "moz" {
				return // It is Firefox's spelling itself.
			}
		}
		set[list+" "+name+" "+vendor] = true
	})
	return set
}

// ourPrefixes is the same set, less what Autoprefixer writes and lists only as
// grid-row-align and grid-column-align.
func ourPrefixes(info string) map[string]bool {
	set := map[string]bool{}
	eachListed(info, regexp.MustCompile(`(?m)^  (\S+(?: \S+)?)  +(.+)$`), func(list, name, item string) {
		if (name == "align-self" || name == "justify-self") && strings.HasPrefix(item, "-ms-grid") {
			return
		}
		if item == "color-adjust" {
			item = "-moz-"
		}
		set[list+" "+bareValue(name)+" "+vendorName.FindString(item)] = true
	})
	return set
}

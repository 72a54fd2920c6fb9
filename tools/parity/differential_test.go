//go:build parity

package parity

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

var (
	seedFlag    = flag.Uint64("seed", 1, "the seed of the random stylesheets")
	casesFlag   = flag.Int("cases", 3000, "how many stylesheets of each kind to compare")
	firstFlag   = flag.Int("first", 0, "the index of the first stylesheet")
	kindFlag    = flag.String("kind", "", "mixed, grid, upgrade or syntax; unset: all")
	reportFlag  = flag.Int("report", 1, "stop after this many distinct differences of a kind")
	explainFlag = flag.String("explain", "", "treat the excuse of this name as a difference, to see what it covers")
	twiceFlag   = flag.Bool("twice", false, "also require that goprefix leaves its own output unchanged")
)

// TestDifferential runs random stylesheets through both tools.
func TestDifferential(t *testing.T) {
	kinds := cssgen.Kinds()
	if kind := cssgen.Kind(*kindFlag); slices.Contains(kinds, kind) {
		kinds = []cssgen.Kind{kind}
	} else if kind != "" {
		t.Fatalf("-kind must be one of %v", kinds)
	}
	reference := startAutoprefixer(t)
	for _, kind := range kinds {
		t.Run(string(kind), func(t *testing.T) {
			(&judge{t: t, reference: reference, nonsense: kind == cssgen.Syntax}).series(kind)
		})
	}
}

func TestGeneratorUsesEveryPrefixableName(t *testing.T) {
	cmd := exec.Command("node", "-p", "Object.keys(require('autoprefixer').data.prefixes).join(' ')")
	cmd.Dir = npm.Tools()
	out, err := cmd.Output()
	require.NoError(t, err)
	names := strings.Fields(string(out))
	require.Len(t, names, 186)

	used := map[string]bool{}
	word := regexp.MustCompile(`[a-z-]+`)
	for index := range 3000 {
		for _, w := range word.FindAllString(cssgen.Generate(cssgen.Mixed, 1, index).CSS, -1) {
			used[w] = true
		}
	}
	spelled := map[string]string{"display-flex": "flex", "display-grid": "grid", "filter-function": "filter", "@resolution": "min-resolution"}
	for _, name := range names {
		assert.True(t, used[cmp.Or(spelled[name], strings.TrimLeft(name, ":@"))], name)
	}
}

// judge compares the tools on samples.
type judge struct {
	t         *testing.T
	reference autoprefixer
	library   goprefix
	// nonsense says that the samples are not meant to be well formed.
	nonsense bool
}

// trial is a sample with what each tool made of it.
type trial struct {
	sample
	theirs, ours outcome
	// difference is empty if the tools agree.
	difference string
	// excuse names the intended difference that covers it, if one does.
	excuse string
}

func (tr trial) failed() bool { return tr.difference != "" && tr.excuse == "" }

func (j *judge) series(kind cssgen.Kind) {
	tally := map[string]int{}
	reported := map[string]bool{}
	for index := *firstFlag; index < *firstFlag+*casesFlag && len(reported) < *reportFlag; index++ {
		switch tr := j.try(j.generate(kind, index)); {
		case tr.difference == "":
			tally["agree"]++
		case tr.excuse != "":
			tally["excused as "+tr.excuse]++
		default:
			tally["differ"]++
			tr = j.shrink(tr)
			if key := j.signature(tr); !reported[key] {
				reported[key] = true
				j.t.Errorf("%s differs (-kind %s -seed %d -first %d -cases 1)\n%s", tr.difference, kind, *seedFlag, index, tr.describe())
			}
		}
	}
	for _, verdict := range slices.Sorted(maps.Keys(tally)) {
		j.t.Logf("%6d %s", tally[verdict], verdict)
	}
}

func (j *judge) generate(kind cssgen.Kind, index int) sample {
	c := cssgen.Generate(kind, *seedFlag, index)
	if c.Earlier != nil {
		earlier := j.reference.run(j.t, sample{c.CSS, *c.Earlier})
		if earlier.succeeded() && !addsGarbage(c.CSS, earlier.css) && j.parses(sample{earlier.css, c.Options}) {
			c.CSS = earlier.css
		}
	}
	return sample{c.CSS, c.Options}
}

// parses asks PostCSS.
func (j *judge) parses(s sample) bool { return j.reference.run(j.t, s.idle()).succeeded() }

const secondRun = "second run"

func (j *judge) try(s sample) trial {
	tr := trial{sample: s, theirs: j.reference.run(j.t, s), ours: j.library.run(s)}
	if tr.difference = disagreement(tr.theirs, tr.ours); tr.difference != "" {
		if tr.excuse = j.findExcuse(tr); tr.excuse == *explainFlag {
			tr.excuse = ""
		}
	}
	if *twiceFlag && !tr.failed() && tr.ours.succeeded() && j.library.run(s.withCSS(tr.ours.css)).css != tr.ours.css {
		return trial{sample: s, theirs: tr.ours, ours: j.library.run(s.withCSS(tr.ours.css)), difference: secondRun}
	}
	return tr
}

func (tr trial) describe() string {
	want, got := "Autoprefixer", "goprefix"
	if tr.difference == secondRun {
		want, got = "first run", "second run"
	}
	return fmt.Sprintf("%s\n%-12s %s\n%-12s %s", tr.sample, want, tr.theirs, got, tr.ours)
}

// signature is the same for shrunk trials that probably share their cause.
func (j *judge) signature(tr trial) string {
	if tr.difference == "error" {
		return tr.theirs.errorText + tr.ours.errorText
	}
	names := []string{tr.difference}
	walkOutline(j.reference.outline(j.t, tr.sample), func(block []outlineNode, i int) bool {
		n := block[i]
		if n.Type == "rule" {
			n.Name = strings.Join(pseudoNames.FindAllString(n.Name, -1), "")
		}
		names = append(names, n.Type+n.Name)
		return false
	})
	slices.Sort(names)
	return strings.Join(slices.Compact(names), " ")
}

package main

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// supportFlags holds caniuse's letters in the order of the bits of a
// browserdata.Support. The notes follow them.
const supportFlags = "yanpuxd"

// featureStats gives a support such as "a x #2" by browser and version.
type featureStats map[string]map[string]string

// featureTable writes the runs of every feature, and the list of supports that
// they refer to.
func (g *generator) featureTable() error {
	features, err := eval[map[string]featureStats](g, `(({ features, feature }) => Object.fromEntries(
		Object.entries(features).map(([id, packed]) => [id, feature(packed).stats])
	))(require("caniuse-lite"))`)
	if err != nil {
		return err
	}
	var supports []string
	records := map[string][]byte{}
	for _, id := range slices.Sorted(maps.Keys(features)) {
		records[id] = g.packRuns(features[id], &supports)
	}
	if len(supports) > math.MaxUint8+1 {
		return errors.New("caniuse has more kinds of support than the byte of a run can tell apart")
	}

	var s source
	s.line("var supports = [...]Support{")
	for _, support := range supports {
		bits, err := supportBits(support)
		if err != nil {
			return err
		}
		s.line("%#05x, // %q", bits, support)
	}
	s.line("}")
	return errors.Join(g.writeSource("feature_table.go", s), g.writeDirectory("features.bin", records))
}

func (g *generator) packRuns(stats featureStats, supports *[]string) []byte {
	type kind struct{ browser, prefix, support string }
	var runs []byte
	var last kind
	for _, v := range g.versions {
		this := kind{v.browser, v.prefix, stats[v.browser][v.text]}
		if this != last || runs[len(runs)-2] == math.MaxUint8 {
			runs = append(runs, 0, byte(intern(supports, this.support)))
		}
		runs[len(runs)-2]++
		last = this
	}
	return runs
}

func supportBits(support string) (uint32, error) {
	var bits uint32
	for word := range strings.FieldsSeq(support) {
		bit := strings.Index(supportFlags, word)
		if note, err := strconv.Atoi(strings.TrimPrefix(word, "#")); err == nil {
			bit = len(supportFlags) + note - 1
		}
		if bit < 0 || bit >= 32 {
			return 0, fmt.Errorf("unknown flag %q in the support %q", word, support)
		}
		bits |= 1 << bit
	}
	return bits, nil
}

package main

import (
	"cmp"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
)

// mdnFeature is a feature of CSS that some browser has under another name.
type mdnFeature struct {
	Standard bool `json:"standard"`
	// Support is keyed by MDN's names for the browsers.
	Support map[string][]statement `json:"support"`
}

// statement says that some versions of a browser read one name for a feature.
type statement struct {
	// Alias is a prefix or a whole name, and empty for the standard name.
	Alias   string `json:"alias"`
	Partial bool   `json:"partial"`
	Added   string `json:"added"`
	Removed string `json:"removed"`
}

// mdnFeatures lists each feature of CSS as its path, its entry, and its
// statements for each browser.
const mdnFeatures = `(function collect(node, path) {
	return Object.entries(node).flatMap(([key, child]) => {
		if (key !== "__compat") {
			return collect(child, [...path, key])
		}
		const support = Object.fromEntries(Object.entries(child.support).map(([browser, list]) => [
			browser,
			[list].flat().filter(s => s.version_added && !s.flags).map(s => ({
				alias: s.prefix ?? s.alternative_name, partial: s.partial_implementation,
				added: s.version_added, removed: s.version_removed
			}))
		]))
		return { path, entry: child, support }
	})
})(require("@mdn/browser-compat-data").css, [])`

const mdnExpression = `Object.fromEntries(` + mdnFeatures + `
	.filter(({ support }) => Object.values(support).flat().some(s => s.alias))
	.map(({ path, entry, support }) => [
		path.join("."), { standard: entry.status?.standard_track && !entry.status.deprecated, support }
	]))`

// mdnTable writes, for each such feature, the versions that read only another
// name for it, and the list of those names.
func (g *generator) mdnTable() error {
	features, err := eval[map[string]mdnFeature](g, mdnExpression)
	if err != nil {
		return err
	}
	var aliases []string
	records := map[string][]byte{}
	for _, path := range slices.Sorted(maps.Keys(features)) {
		records[path] = g.packAliases(features[path], &aliases)
	}
	if len(aliases) > math.MaxUint8+1 {
		return errors.New("MDN has more aliases than the byte of a run can tell apart")
	}
	var s source
	s.line("var aliases = [...]string{")
	for _, alias := range aliases {
		s.line("%q,", alias)
	}
	s.line("}")
	return errors.Join(g.writeSource("mdn_table.go", s), g.writeDirectory("mdn.bin", records))
}

// packAliases writes the record that browserdata.MDNFeature reads.
func (g *generator) packAliases(f mdnFeature, aliases *[]string) []byte {
	support := map[string][]statement{}
	for browser, statements := range f.Support {
		support[caniuseName(browser)] = statements
	}
	record := []byte{0}
	if f.Standard {
		record[0] = 1
	}
	type kind struct{ browser, alias string }
	var last kind
	for i, v := range g.versions {
		this := kind{v.browser, neededAlias(support[v.browser], v)}
		switch {
		case this.alias == "":
		case this == last && record[len(record)-2] < math.MaxUint8:
			record[len(record)-2]++
		default:
			record = append(binary.LittleEndian.AppendUint16(record, uint16(i)), 1, byte(intern(aliases, this.alias)))
		}
		last = this
	}
	return record
}

func caniuseName(browser string) string { return cmp.Or(caniuseNames[browser], browser) }

// neededAlias returns the name to write for a version, or "" if it reads the
// standard name or none. A range such as "15.2-15.3" needs what either end does.
func neededAlias(statements []statement, v version) string {
	for end := range strings.SplitSeq(v.text, "-") {
		read := slices.DeleteFunc(slices.Clone(statements), func(s statement) bool { return !s.holdsIn(end) })
		if len(read) > 0 {
			best := slices.MinFunc(read, func(a, b statement) int { return a.rank(v) - b.rank(v) })
			if best.Alias != "" {
				return best.Alias
			}
		}
	}
	return ""
}

// rank orders the names that one version reads, from the best to write.
func (s statement) rank(v version) int {
	switch {
	case s.Alias == "":
		return 0
	case strings.Contains(s.Alias, "-"+v.prefix+"-"):
		return 1
	case !s.Partial:
		return 2
	}
	return 3
}

func (s statement) holdsIn(version string) bool {
	return compareReleases(s.Added, version) <= 0 && (s.Removed == "" || compareReleases(version, s.Removed) < 0)
}

func compareReleases(a, b string) int { return slices.Compare(releaseNumbers(a), releaseNumbers(b)) }

// releaseNumbers reads "15.4" or "≤37". A preview comes after every release.
func releaseNumbers(text string) []int {
	numbers := make([]int, 3)
	for i, part := range strings.SplitN(strings.TrimPrefix(text, "≤"), ".", len(numbers)) {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = math.MaxInt
		}
		numbers[i] = n
	}
	return numbers
}

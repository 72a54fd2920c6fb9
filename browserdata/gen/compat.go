package main

import (
	"cmp"
	"encoding/binary"
	"errors"
	"html"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
)

// compatEntry is any feature of CSS in MDN's data.
type compatEntry struct {
	// Name is the last part of the key, in its own letter case.
	Name string `json:"name"`
	// Description is HTML, and empty if the name says it all.
	Description string                 `json:"description"`
	URL         string                 `json:"url"`
	Support     map[string][]statement `json:"support"`
}

// A version such as "≤37" says that no one tested the older ones. They count as
// having the feature, since only a known lack is worth a report.
const compatExpression = `Object.fromEntries(` + mdnFeatures + `.map(({ path, entry, support }) => {
	for (const s of Object.values(support).flat()) {
		s.added = s.added.replace(/^≤.*/, "0")
	}
	return [path.join(".").toLowerCase(), { name: path.at(-1), description: entry.description, url: entry.mdn_url, support }]
}))`

// compatTable writes which versions read each feature of CSS, and an index from
// the names of functions and units to their features.
func (g *generator) compatTable() error {
	entries, err := eval[compatEntries](g, compatExpression)
	if err != nil {
		return err
	}
	browsers, err := eval[mdnBrowsers](g, `require("@mdn/browser-compat-data").browsers`)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		browsers.fillIn(entry.Support)
	}
	records, index := map[string][]byte{}, map[string][]byte{}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		support, own := entries.support(key)
		if !own {
			continue
		}
		url := strings.TrimPrefix(entries[key].URL, "https://developer.mozilla.org/docs/")
		records[key] = append([]byte(entries.title(key)+"\x00"+url+"\x00"), g.packSpellings(support)...)
		// Of two features with one name the first stays, as the basic shape rect() does.
		for _, name := range entries[key].names(key) {
			if index[name] == nil {
				index[name] = []byte(key)
			}
		}
	}
	return errors.Join(g.writeDirectory("compat.bin", records), g.writeDirectory("compat_names.bin", index))
}

// compatEntries are keyed by their lower-case path, such as "selectors.has".
type compatEntries map[string]compatEntry

func parentKey(key string) string { return strings.TrimSuffix(key, path.Ext(key)) }

var (
	htmlTag    = regexp.MustCompile(`<[^>]*>`)
	codeSpan   = regexp.MustCompile(`<code>([^<]*)</code>`)
	pseudoSpan = regexp.MustCompile(`<code>(:[^<]*)</code>`)
)

// names returns how a function or a unit is written: "oklch()", or "dvh" and "dvw".
func (e compatEntry) names(key string) (names []string) {
	if !strings.HasPrefix(key, "types.") {
		return nil
	}
	isUnit := strings.Contains(e.Description, " unit") && strings.Count(key, ".") == 2 && !strings.Contains(e.Description, "unitless")
	call := strings.TrimSuffix(strings.ToLower(e.Name), "-function") + "()"
	for i, span := range codeSpan.FindAllStringSubmatch(strings.ToLower(e.Description), -1) {
		if isUnit || i == 0 && span[1] == call {
			names = append(names, span[1])
		}
	}
	return names
}

// title names a feature for a person, with its parent where it needs one:
// ":has()", "text-wrap: pretty" or "rgb(): relative RGB colors".
func (e compatEntries) title(key string) string {
	entry := e[key]
	if names := entry.names(key); len(names) == 1 && strings.HasSuffix(names[0], "()") {
		return codeSpan.FindStringSubmatch(entry.Description)[1]
	}
	if pseudo := pseudoSpan.FindStringSubmatch(entry.Description); pseudo != nil && strings.Count(key, ".") == 1 {
		return pseudo[1]
	}
	own := cmp.Or(html.UnescapeString(htmlTag.ReplaceAllString(entry.Description, "")), entry.Name)
	if _, ok := e[parentKey(key)]; !ok || entry.names(key) != nil {
		return own
	}
	if parent := e.title(parentKey(key)); !strings.HasPrefix(parent, "<") && parentKey(key) != "types.global_keywords" {
		return parent + ": " + own
	}
	return own
}

// packSpellings writes what browserdata.Compat.Readers reads: for each spelling its
// alias, a NUL, whether it is partial, the number of its runs, and the runs.
func (g *generator) packSpellings(support map[string][]statement) (record []byte) {
	type spelling struct {
		alias   string
		partial bool
	}
	var spellings []spelling
	var runs [][]byte
	for i, v := range g.versions {
		// A range such as "15.2-15.3" has a feature only if its first version does.
		first, _, _ := strings.Cut(v.text, "-")
		for _, s := range support[v.browser] {
			if !s.holdsIn(first) {
				continue
			}
			at := intern(&spellings, spelling{s.Alias, s.Partial})
			if at == len(runs) {
				runs = append(runs, nil)
			}
			runs[at] = extendRuns(runs[at], uint16(i))
		}
	}
	for i, s := range spellings {
		partial := byte(0)
		if s.partial {
			partial = 1
		}
		record = append(append(record, s.alias...), 0, partial, byte(len(runs[i])/4))
		record = append(record, runs[i]...)
	}
	return record
}

// extendRuns adds a version to a list of runs, each a first version and an end.
func extendRuns(runs []byte, v uint16) []byte {
	if last := len(runs) - 2; last > 0 && binary.LittleEndian.Uint16(runs[last:]) >= v {
		return binary.LittleEndian.AppendUint16(runs[:last], v+1)
	}
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(runs, v), v+1)
}

package browserdata

import (
	_ "embed" // for the tables
	"iter"
	"sort"
	"strings"
)

//go:embed compat.bin
var compat directory

// compatNames holds the key of each function and unit.
//
//go:embed compat_names.bin
var compatNames directory

// Compat is a feature of CSS, with the versions that have it by MDN's data. A
// value that every browser got together with its property has no entry.
type Compat struct {
	// Key is the lower-case path under "css" in MDN's data, such as "selectors.has".
	Key string
	// The title, a NUL, the address of the page, a NUL, and the spellings.
	record string
}

// Spelling is a form in which some versions read a feature.
type Spelling struct {
	// Alias is empty for the standard name. Otherwise it is a prefix such as
	// "-webkit-", which ends in a hyphen, or a whole name.
	Alias string
	// Partial is whether a part of the feature is missing or wrong.
	Partial bool
}

// LookupCompat finds a feature by its key.
func LookupCompat(key string) (Compat, bool) {
	for c := range Compats(key) {
		return c, c.Key == key
	}
	return Compat{}, false
}

// LookupCompatName finds a function such as "oklch()", or a unit such as "dvh".
func LookupCompatName(name string) (Compat, bool) {
	key, ok := compatNames.lookup(name)
	if !ok {
		return Compat{}, false
	}
	return LookupCompat(key)
}

// Compats yields the features whose keys start with prefix, in order.
func Compats(prefix string) iter.Seq[Compat] {
	return func(yield func(Compat) bool) {
		n := compat.len()
		i := sort.Search(n, func(i int) bool { return compat.item(i) >= prefix })
		for i < n && strings.HasPrefix(compat.item(i), prefix) && yield(Compat{compat.item(i), compat.item(n + i)}) {
			i++
		}
	}
}

func (c Compat) fields() (title, page, spellings string) {
	title, rest, _ := strings.Cut(c.record, "\x00")
	page, spellings, _ = strings.Cut(rest, "\x00")
	return title, page, spellings
}

// Title names the feature for a person, as in ":has()" or "text-wrap: pretty".
func (c Compat) Title() string {
	title, _, _ := c.fields()
	return title
}

// URL returns the page on MDN of the feature, or of the one that it is part of.
// If there is none, it returns a search.
func (c Compat) URL() string {
	const site = "https://developer.mozilla.org/"
	for key := c.Key; strings.Contains(key, "."); key = key[:strings.LastIndexByte(key, '.')] {
		if f, ok := LookupCompat(key); ok {
			if _, page, _ := f.fields(); page != "" {
				return site + "docs/" + page
			}
		}
	}
	return site + "search?q=" + strings.Split(c.Key, ".")[1]
}

// Readers returns the versions that read the feature in a spelling that counts.
// Browsers that MDN does not track, such as KaiOS, are never among them.
func (c Compat) Readers(counts func(Spelling) bool) (readers Versions) {
	for _, _, b := c.fields(); b != ""; {
		end := strings.IndexByte(b, 0)
		spelling, runs := Spelling{Alias: b[:end], Partial: b[end+1] != 0}, b[end+3:][:4*int(b[end+2])]
		if b = b[end+3+len(runs):]; !counts(spelling) {
			continue
		}
		for ; len(runs) >= 4; runs = runs[4:] {
			readers.AddRun(Version(runs[0])|Version(runs[1])<<8, Version(runs[2])|Version(runs[3])<<8)
		}
	}
	return readers
}

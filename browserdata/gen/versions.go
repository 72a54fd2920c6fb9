package main

import (
	"cmp"
	"maps"
	"slices"
)

const secondsPerDay = 24 * 60 * 60

// agent is a browser as caniuse-lite unpacks it.
type agent struct {
	Title            string            `json:"browser"`
	Prefix           string            `json:"prefix"`
	PrefixExceptions map[string]string `json:"prefix_exceptions"`
	ReleaseDate      map[string]int64  `json:"release_date"`
	// The cells of a row on caniuse.com. Some are empty, and the last
	// upcomingCells are for versions that are yet to come.
	Versions []string `json:"versions"`
}

const upcomingCells = 3

type version struct {
	browser, text, prefix string
	released              int64
}

// versionTable numbers the versions, and writes them with their browsers.
func (g *generator) versionTable() error {
	agents, err := eval[map[string]agent](g, `require("caniuse-lite").agents`)
	if err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(agents))
	var s source
	s.line("var agents = [...]Agent{")
	for _, name := range names {
		a := agents[name]
		first, upcoming := len(g.versions), len(a.Versions)-upcomingCells
		g.addVersions(name, a, a.Versions[:upcoming])
		released := len(g.versions)
		g.addVersions(name, a, a.Versions[upcoming:])
		s.line("{%q, %q, %d, %d, %d},", name, a.Title, first, released, len(g.versions))
	}
	s.line("}\n")

	var prefixes []string
	s.line("// NumVersions is one more than the highest [Version].")
	s.line("const NumVersions = %d\n", len(g.versions))
	s.line("var versions = [NumVersions]versionRow{")
	for _, v := range g.versions {
		s.line("{%q, %d, %d, %d}, // %s", v.text, v.released/secondsPerDay,
			slices.Index(names, v.browser), intern(&prefixes, v.prefix), v.browser)
	}
	s.line("}\n\nvar prefixes = [...]string{")
	for _, prefix := range prefixes {
		s.line("%q,", "-"+prefix+"-")
	}
	s.line("}")
	return g.writeSource("version_table.go", s)
}

func (g *generator) addVersions(name string, a agent, cells []string) {
	for _, text := range cells {
		if text != "" {
			prefix := cmp.Or(a.PrefixExceptions[text], a.Prefix)
			g.versions = append(g.versions, version{name, text, prefix, a.ReleaseDate[text]})
		}
	}
}

// intern returns the index of item in list, and appends it if it is new.
func intern[T comparable](list *[]T, item T) int {
	if i := slices.Index(*list, item); i >= 0 {
		return i
	}
	*list = append(*list, item)
	return len(*list) - 1
}

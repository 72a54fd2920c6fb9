package browserdata

import (
	"iter"
	"slices"
)

// Version is one version of one browser. Versions are dense, from 0 to
// [NumVersions], in order of browser name and then from oldest to newest.
type Version uint16

type versionRow struct {
	text   string
	day    uint16 // of the release, since 1970; 0 if it is yet to come
	agent  uint8
	prefix uint8
}

// LookupVersion finds a version by its exact names on caniuse.com, such as
// "ios_saf" and "15.2-15.3".
func LookupVersion(name, version string) (Version, bool) {
	agent, _ := LookupAgent(name)
	// Most targets are recent, so the search starts at the newest.
	for v := agent.End; v > agent.First; v-- {
		if versions[v-1].text == version {
			return v - 1, true
		}
	}
	return 0, false
}

// Browser returns the name of the browser, such as "chrome".
func (v Version) Browser() string { return agents[versions[v].agent].Name }

// Text returns the version alone, such as "120", "15.2-15.3", "TP" or "all".
func (v Version) Text() string { return versions[v].text }

// String returns the name and the version, as in "chrome 120".
func (v Version) String() string { return v.Browser() + " " + v.Text() }

// Prefix returns the vendor prefix that this version reads: "-moz-", "-ms-",
// "-o-" or "-webkit-". Edge and Opera changed theirs with their engines.
func (v Version) Prefix() string { return prefixes[versions[v].prefix] }

// Released returns the Unix time of the release, or false if it is yet to come.
func (v Version) Released() (int64, bool) {
	const secondsPerDay = 24 * 60 * 60
	day := versions[v].day
	return int64(day) * secondsPerDay, day != 0
}

// Agent is a browser with all its versions.
type Agent struct {
	// Name is the ID on caniuse.com, such as "ios_saf".
	Name string
	// Title is the name for people, such as "Safari on iOS".
	Title string
	// The versions from First up to Upcoming are released, and those from
	// there up to End are not.
	First, Upcoming, End Version
}

// Agents yields every browser, in order of name.
func Agents() iter.Seq[Agent] { return slices.Values(agents[:]) }

// LookupAgent finds a browser by its exact name.
func LookupAgent(name string) (Agent, bool) {
	for i := range agents {
		if agents[i].Name == name {
			return agents[i], true
		}
	}
	return Agent{}, false
}

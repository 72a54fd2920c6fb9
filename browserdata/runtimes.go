package browserdata

import (
	"slices"
	"strings"
)

// Electron is a minor version of Electron.
type Electron struct {
	// Version is its number, such as "28.1".
	Version string
	// Chrome is the version of Chrome that it is built on.
	Chrome string
}

// Electrons returns every minor version of Electron, oldest first.
func Electrons() []Electron { return slices.Clone(electrons[:]) }

// NodeVersions returns every minor version of Node.js, as in "20.1.0", oldest
// first.
func NodeVersions() []string { return strings.Fields(nodeVersions) }

// NodeLine is a release line of Node.js.
type NodeLine struct {
	// Version is what its releases start with, such as "20" or "0.12".
	Version string
	// It is maintained between the Unix times Start and End.
	Start, End int64
}

// NodeLines returns the release schedule of Node.js.
func NodeLines() []NodeLine { return slices.Clone(nodeLines[:]) }

// Gen writes the tables of package browserdata from the npm packages that
// package.json pins. Run it with "make data". The same packages always give
// the same bytes.
package main

import (
	"errors"
	"fmt"
	"os"
)

// generator reads the packages installed under npmDir and writes to outDir.
type generator struct {
	npmDir, outDir string
	// Every table refers to a version by its index in this list.
	versions []version
}

func main() {
	g := generator{npmDir: "gen", outDir: "."} // go generate runs it in browserdata
	if err := g.run(); err != nil {
		fmt.Fprintln(os.Stderr, "gen:", err)
		os.Exit(1)
	}
}

func (g *generator) run() error {
	if err := g.versionTable(); err != nil {
		return err
	}
	return errors.Join(
		g.featureTable(),
		g.mdnTable(),
		g.compatTable(),
		g.usageTable(),
		g.runtimeTable(),
		g.baselineTable(),
		g.upstreamTable(),
		g.sourceTable(),
	)
}

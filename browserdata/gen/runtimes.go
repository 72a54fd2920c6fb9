package main

import (
	"slices"
	"strings"
)

type runtimes struct {
	Electrons [][2]string `json:"electrons"`
	Nodes     []string    `json:"nodes"`
	NodeLines []struct {
		Version string `json:"version"`
		Start   int64  `json:"start"`
		End     int64  `json:"end"`
	} `json:"nodeLines"`
}

const runtimesExpression = `{
	electrons: Object.entries(require("electron-to-chromium/versions")),
	nodes: require("node-releases/data/processed/envs.json").map(release => release.version),
	nodeLines: Object.entries(require("node-releases/data/release-schedule/release-schedule.json"))
		.map(([name, { start, end }]) => ({ version: name.slice(1), start: Date.parse(start) / 1000, end: Date.parse(end) / 1000 }))
}`

// runtimeTable writes the versions of Electron and Node.js.
func (g *generator) runtimeTable() error {
	data, err := eval[runtimes](g, runtimesExpression)
	if err != nil {
		return err
	}
	var s source
	s.line("var electrons = [...]Electron{")
	for _, e := range data.Electrons {
		s.line("{%q, %q},", e[0], e[1])
	}
	s.line("}\n\nvar nodeLines = [...]NodeLine{")
	for _, l := range data.NodeLines {
		s.line("{%q, %d, %d},", l.Version, l.Start, l.End)
	}
	s.line("}\n\nconst nodeVersions = `")
	isPrerelease := func(version string) bool { return strings.Contains(version, "-") }
	for row := range slices.Chunk(slices.DeleteFunc(data.Nodes, isPrerelease), 10) {
		s.line("%s", strings.Join(row, " "))
	}
	s.line("`")
	return g.writeSource("runtime_table.go", s)
}

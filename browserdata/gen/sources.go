package main

import (
	"strings"
	"time"
)

type sources struct {
	Packages   []string `json:"packages"`
	FirefoxESR []string `json:"firefoxESR"`
}

const sourcesExpression = `{
	packages: Object.keys(require("./package.json").dependencies).map(name =>
		name + " " + require("./node_modules/" + name + "/package.json").version),
	firefoxESR: require("browserslist")("firefox esr")
}`

// sourceTable writes where the data is from and how recent it is, with the one
// fact that Browserslist keeps in its code.
func (g *generator) sourceTable() error {
	data, err := eval[sources](g, sourcesExpression)
	if err != nil {
		return err
	}
	var newest int64
	for _, v := range g.versions {
		newest = max(newest, v.released)
	}
	var s source
	s.line("// Date is the day of the newest browser release in the tables.")
	s.line("const Date = %q\n", time.Unix(newest, 0).UTC().Format(time.DateOnly))
	s.line("// Sources names the npm packages that the tables come from, one a line,")
	s.line("// each with its version after a space.")
	s.line("const Sources = `%s`\n", strings.Join(data.Packages, "\n"))
	s.line("// FirefoxESR holds the versions of Firefox that are Extended Support")
	s.line("// Releases, newest first, between spaces.")
	s.line("const FirefoxESR = %q", strings.ReplaceAll(strings.Join(data.FirefoxESR, " "), "firefox ", ""))
	return g.writeSource("source_table.go", s)
}

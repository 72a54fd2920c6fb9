package main

import (
	"strings"
	"time"
)

// sourceTable writes how recent the data is, with the one fact that
// Browserslist keeps in its code.
func (g *generator) sourceTable() error {
	esr, err := eval[[]string](g, `require("browserslist")("firefox esr")`)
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
	s.line("// FirefoxESR holds the versions of Firefox that are Extended Support")
	s.line("// Releases, newest first, between spaces.")
	s.line("const FirefoxESR = %q", strings.ReplaceAll(strings.Join(esr, " "), "firefox ", ""))
	return g.writeSource("source_table.go", s)
}

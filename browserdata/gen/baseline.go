package main

import "time"

// caniuseNames gives the name on caniuse.com of each browser that MDN and
// Baseline have in common with it.
var caniuseNames = map[string]string{
	"chrome":                  "chrome",
	"chrome_android":          "and_chr",
	"edge":                    "edge",
	"firefox":                 "firefox",
	"firefox_android":         "and_ff",
	"kai_os":                  "kaios",
	"opera":                   "opera",
	"opera_android":           "op_mob",
	"qq_android":              "and_qq",
	"safari":                  "safari",
	"safari_ios":              "ios_saf",
	"samsunginternet_android": "samsung",
	"uc_android":              "and_uc",
	"webview_android":         "android",
}

type baselineEvent struct {
	Date     string `json:"date"`
	Browsers []struct {
		Browser string `json:"browser"`
		Version string `json:"version"`
		// Engine is set for downstream browsers only.
		Engine string `json:"engine"`
	} `json:"browsers"`
}

// baselineTable writes each change to the versions that Baseline asks for.
func (g *generator) baselineTable() error {
	events, err := eval[[]baselineEvent](g,
		`require("baseline-browser-mapping").getTimeline({ includeDownstreamBrowsers: true, includeKaiOS: true })`)
	if err != nil {
		return err
	}
	var s source
	s.line("var baselineSteps = [...]BaselineStep{")
	for _, event := range events {
		day, err := time.Parse(time.DateOnly, event.Date)
		if err != nil {
			return err
		}
		s.line("// %s", event.Date)
		for _, b := range event.Browsers {
			if name, ok := caniuseNames[b.Browser]; ok {
				s.line("{%d, %q, %q, %t},", day.Unix(), name, b.Version, b.Engine != "")
			}
		}
	}
	s.line("}")
	return g.writeSource("baseline_table.go", s)
}

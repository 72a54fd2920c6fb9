// Package playground answers the page in site/, which runs it as WebAssembly.
package playground

import (
	"bytes"
	"errors"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/explain"
	"github.com/goprefix/goprefix/prefixer"
)

// Question is the state of the page's form.
type Question struct {
	CSS   string `json:"css"`
	Query string `json:"query"`
	Extra bool   `json:"extra"`
	Grid  bool   `json:"grid"`
}

// Answer is all that the page shows. With an error, the rest is empty.
type Answer struct {
	QueryError string `json:"queryError,omitempty"`
	CSSError   *Note  `json:"cssError,omitempty"`

	// Versions counts the targets, and Share is their percentage of users.
	Versions int     `json:"versions"`
	Share    float64 `json:"share"`

	Output string `json:"output"`
	// Diff is a unified diff without its file names.
	Diff     string           `json:"diff"`
	Reasons  []explain.Reason `json:"reasons,omitempty"`
	Warnings []Note           `json:"warnings,omitempty"`
	Findings []Note           `json:"findings,omitempty"`
	// Unchecked names the browsers that no finding can be about.
	Unchecked []string `json:"unchecked,omitempty"`
}

// Note is a message about a place in the CSS, or about none if Line is 0.
type Note struct {
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Text   string `json:"text"`
	// URL is a page on MDN.
	URL string `json:"url,omitempty"`
}

// Ask prefixes, explains and lints a stylesheet.
func Ask(q Question) Answer {
	answer, err := ask(q)
	if bad, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		return Answer{CSSError: &Note{Line: bad.Line, Column: bad.Column, Text: bad.Cause}}
	} else if err != nil {
		return Answer{QueryError: err.Error()}
	}
	return answer
}

func ask(q Question) (a Answer, err error) {
	opts := prefixer.Options{Browsers: []string{q.Query}, Extra: q.Extra, Grid: prefixer.GridOff, LogEdits: true}
	if strings.TrimSpace(q.Query) == "" {
		opts.Browsers = []string{"defaults"}
	}
	if q.Grid {
		opts.Grid = prefixer.GridAutoplace
	}
	p, err := prefixer.New(opts)
	if err != nil {
		return a, err
	}
	src := []byte(q.CSS)
	result, err := p.Process(src, prefixer.File{})
	if err != nil {
		return a, err
	}
	a.Output, a.Diff = string(result.CSS), hunks(src, result.CSS)
	for _, w := range result.Warnings {
		a.Warnings = append(a.Warnings, Note{Line: w.Line, Column: w.Column, Text: w.Message})
	}
	for _, e := range result.Edits {
		if e.Guard != "" {
			a.Warnings = append(a.Warnings, Note{Line: e.Line, Column: e.Column, Text: "Unlike Autoprefixer: " + e.Reason})
		}
	}

	report, errLint := p.Lint(src, prefixer.File{})
	a.Unchecked = report.Unchecked
	for _, f := range report.Findings {
		a.Findings = append(a.Findings, Note{f.Line, f.Column, f.Message, f.URL})
	}

	targets, errTargets := p.Targets("")
	share := func(some []browserslist.Browser) (float64, error) {
		return browserslist.Coverage(some, "", browserslist.Options{})
	}
	var errShare, errReasons error
	a.Versions = len(targets.Browsers)
	a.Share, errShare = share(targets.Browsers)
	a.Reasons, errReasons = explain.New(targets.Browsers, opts, explain.Users{Where: "worldwide", Share: share}).Reasons(result.Edits)
	return a, errors.Join(errLint, errTargets, errShare, errReasons)
}

func hunks(before, after []byte) string {
	// Pasted text seldom ends in a line break, which a diff would remark on.
	ended := func(text []byte) []byte { return append(bytes.Clone(bytes.TrimSuffix(text, []byte("\n"))), '\n') }
	patch := string(diff.Diff("", ended(before), "", ended(after)))
	return patch[strings.Index(patch, "\n@@")+1:]
}

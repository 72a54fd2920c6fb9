package prefixer

import (
	"fmt"
	"slices"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/lint"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/internal/walker"
)

// Report is what [Prefixer.Lint] found in a file.
type Report struct {
	// Findings are in the order of their place in the input.
	Findings []Finding
	// Warnings are about the targets, and about CSS that could not be checked.
	Warnings []Warning
	// Unchecked names the browsers among the targets that MDN has no data for,
	// such as "kaios". No finding is about them.
	Unchecked []string
}

// Finding is one use of a feature that will not work in some targets.
type Finding struct {
	// File is the [File.Path] of the input.
	File string
	// Line and Column start at 1, and Column counts characters.
	Line, Column int
	// Message says what does not work where, as in ":has() does not work in firefox < 121".
	Message string
	// Feature is the key in MDN's data, such as "selectors.has".
	Feature string
	// Title names the feature for a person, and URL is its page on MDN.
	Title, URL string
	// Browsers are the targets that lack it, such as "firefox 115". Findings may
	// share this slice and Lacks.
	Browsers []string
	// Lacks has one entry for each browser among them.
	Lacks []Lack
}

// Lack is the versions of one browser that lack a feature.
type Lack struct {
	// Browser is a name such as "safari", and Versions a range such as "safari < 15.4".
	Browser, Versions string
	// Share is the percentage of the targets' users who have these versions,
	// by usage worldwide.
	Share float64
}

// Share returns the percentage of the targets' users that the finding affects.
func (f Finding) Share() (percent float64) {
	for _, lack := range f.Lacks {
		percent += lack.Share
	}
	return percent
}

// String formats the finding as a compiler would.
func (f Finding) String() string {
	return fmt.Sprintf("%s: %s [%s]", diag.Position(f.File, f.Line, f.Column), f.Message, f.Feature)
}

// Lint reports what will not work in the targets, even after prefixing. It is quiet
// about a feature that has a fallback or an @supports test, and about those in
// [Options.Ignore]. Its errors are those of [Prefixer.Process].
func (p *Prefixer) Lint(src []byte, file File) (Report, error) {
	t, err := p.targets.At(file.Path)
	if err != nil {
		return Report{}, err
	}
	linting := *p
	linting.linter, linting.opts.Map = lint.New(t.Plan, p.opts.Ignore), MapNone
	defer linting.linter.Release()
	result, err := linting.processEncoded(src, file, t)
	if err != nil {
		return Report{}, err
	}
	return Report{findingsOf(result.findings), append(warningsOf(t.Warnings), result.Warnings...), lint.Untracked(t.Plan.Targets)}, nil
}

// lintSheet is [Prefixer.processSheet] for [Prefixer.Lint], and prints nothing.
func (p *Prefixer) lintSheet(src []byte, dialect css.Dialect, file File, t *targets.Compiled) (result Result, err error) {
	sheet, bad := walker.Parse(src, dialect, t.Plan, &p.walker, p.linter.Matters)
	if bad != nil {
		return result, syntaxError(bad, src, file)
	}
	defer sheet.Release()
	messages, bad := p.rewrite(sheet, t)
	if bad != nil {
		return result, syntaxError(bad, src, file)
	}
	// The findings are most of the messages, and stay in their memory.
	result.findings = messages[:0]
	result.add(diag.Locate(messages, file.Path, sheet.Source()))
	return result, nil
}

// rewrite prefixes a sheet. Under [Prefixer.Lint] it returns the
// findings in place of the warnings of a build.
func (p *Prefixer) rewrite(sheet *css.Sheet, t *targets.Compiled) ([]diag.Message, *diag.Message) {
	messages, bad := walker.Rewrite(sheet, t.Plan, &p.walker)
	if p.linter != nil && bad == nil {
		bad = sheet.Edit(func() { messages = p.linter.Check(sheet) })
	}
	return messages, bad
}

func findingsOf(messages []diag.Message) []Finding {
	findings := slices.Grow([]Finding(nil), len(messages))
	lacks := map[*diag.Feature][]Lack{}
	for _, m := range messages {
		f := m.Feature
		if lacks[f] == nil {
			for _, lack := range f.Lacks {
				lacks[f] = append(lacks[f], Lack(lack))
			}
		}
		findings = append(findings, Finding{m.File, m.Line, m.Column, m.Text, f.Name, f.Title, f.URL, f.Browsers, lacks[f]})
	}
	return findings
}

// ignorable returns the names of [Options.Ignore] as the linter takes them.
func ignorable(names []string) (known []string, err error) {
	for _, name := range names {
		if name, err = lint.Ignorable(name); err != nil {
			return nil, fmt.Errorf("prefixer: Ignore: %w", err)
		}
		known = append(known, name)
	}
	return known, nil
}

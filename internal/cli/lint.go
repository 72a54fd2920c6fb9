package cli

import (
	"bufio"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/lint"
	"github.com/goprefix/goprefix/prefixer"
)

func lintCommand() command {
	return command{
		name:     "lint",
		operands: "[file | folder | glob ...]",
		summary:  "Say what fails in the targets, even with prefixes",
		examples: `  goprefix lint src
  goprefix lint app.css --browsers 'baseline widely available'
  goprefix lint src --ignore text-wrap --format github
`,
		declare: func(set *flags.Set) action {
			s := new(settings)
			set.Group("Files")
			set.Bool(&s.dotfiles, flags.Flag{Name: "include-dotfiles", Help: "let folders and globs match names with a leading dot"})
			declareSyntaxFlag(set, &s.options)
			declareTargetFlags(set, &s.options)
			set.Group("Findings")
			set.Func(flags.Flag{Name: "ignore", Arg: "FEATURE", Help: "do not report this feature; may be repeated"}, s.addIgnored)
			set.Bool(&s.options.Extra, flags.Flag{Name: "extra", Help: "count on the prefixes that Autoprefixer lacks"})
			set.Bool(&s.verbose, flags.Flag{Name: "verbose", Help: "show every place, and the browsers with no data"})
			return s.lint
		},
	}
}

func (s *settings) addIgnored(names string) error {
	for name := range strings.SplitSeq(names, ",") {
		name = strings.TrimSpace(name)
		if _, err := lint.Ignorable(name); err != nil {
			return fmt.Errorf("is wrong: %w", err)
		}
		s.options.Ignore = append(s.options.Ignore, name)
	}
	return nil
}

func (s *settings) lint(c *console, operands []string) error {
	jobs, err := s.lintJobs(c, operands)
	if err != nil {
		return err
	}
	b, err := newBuilder(c, s)
	if err != nil {
		return err
	}
	b.onlyJob = len(jobs) == 1
	// Nearly all that a file allocates lives until its end, so collecting it sooner frees little.
	debug.SetGCPercent(400)
	out := bufio.NewWriter(c.stdout)
	findings := report.NewFindings(out, c.stdout, c.printer.Format, s.verbose)
	var unchecked []string
	for _, j := range jobs {
		unchecked = append(unchecked, b.lint(j, findings)...)
	}
	findings.Finish()
	if err := out.Flush(); err != nil {
		return writeError(stdoutName, err)
	}
	if slices.Sort(unchecked); s.verbose && unchecked != nil {
		c.printer.Note("Not checked, since MDN has no data for them: " + strings.Join(slices.Compact(unchecked), ", "))
	}
	return nil
}

// lintJobs returns a job for each input, and reports the operands that gave none.
func (s *settings) lintJobs(c *console, operands []string) ([]job, error) {
	// The inputs are those that --check would take.
	s.check, s.replace = true, true
	switch {
	case len(operands) == 0:
		return []job{{}}, s.checkStdin(c.stdin)
	case len(operands) == 1 && operands[0] == "-":
		return []job{{}}, nil
	case slices.Contains(operands, "-"):
		return nil, usageError("standard input cannot be mixed with files")
	}
	p, err := s.plan(operands)
	for _, err := range p.errors {
		c.fail(err)
	}
	return p.jobs, err
}

// lint checks one input, and returns the browsers that it could not be checked for.
func (b *builder) lint(j job, findings *report.Findings) (unchecked []string) {
	c := b.console
	src, err := c.read(j, b.onlyJob)
	if err != nil {
		c.fail(err)
		return nil
	}
	result, err := b.prefixer.Lint(src, prefixer.File{Path: j.in})
	source := report.NewSource(src)
	var messages []diag.Message
	for _, w := range result.Warnings {
		messages = append(messages, fromWarning(w))
	}
	if err != nil {
		messages = append(messages, fromError(err))
	}
	for _, m := range messages {
		if !b.isRepeat(m) {
			c.report(j.named(m), source)
		}
	}
	for _, f := range result.Findings {
		f.File = j.name()
		findings.Add(f, source)
		c.status = max(c.status, exitFailure)
	}
	return result.Unchecked
}

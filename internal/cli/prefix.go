package cli

import (
	"context"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/cli/report"
)

func prefixCommand() command {
	return command{
		operands: "[file | folder | glob ...]",
		summary:  "Add the vendor prefixes that your browsers need to CSS, and remove the rest",
		examples: `  goprefix app.css -o dist/app.css
  goprefix src --base src -d dist --watch
  goprefix --check 'styles/**/*.css'
  sass app.scss | goprefix --browsers 'last 2 years' > app.css
`,
		declare: func(set *flags.Set) action {
			s := new(settings)
			s.declare(set)
			return s.run
		},
	}
}

func (s *settings) run(c *console, operands []string) error {
	if s.version {
		return c.print(versionText())
	}
	fromStdin := len(operands) == 0 || len(operands) == 1 && operands[0] == "-"
	if s.output != "" && c.isStdout(s.output) {
		s.output = "-"
	}
	if err := s.normalize(fromStdin); err != nil {
		return err
	}
	if len(operands) == 0 {
		if err := s.checkStdin(c.stdin); err != nil {
			return err
		}
	}
	if !fromStdin && slices.Contains(operands, "-") {
		return usageError("standard input cannot be mixed with files")
	}
	b, err := newBuilder(c, s)
	if err != nil {
		return err
	}
	if fromStdin {
		b.runOne(job{out: s.output})
		return nil
	}
	p, err := s.plan(operands)
	if err != nil {
		return err
	}
	if s.watch {
		return watch(b, operands)
	}
	b.runPlan(p)
	return nil
}

// checkStdin returns an error if stdin, with no operand, is not what the user
// means to process. In CI it is the null device, which would pass any check.
func (s *settings) checkStdin(stdin *os.File) error {
	terminal := report.IsTerminal(stdin)
	switch {
	case terminal && s.toStdout() && !s.dryRun():
		return errShowHelp
	case terminal || s.dryRun() && isDevice(stdin):
		return usageError(`no input; name a file or folder, or "-" for standard input`)
	}
	return nil
}

func isDevice(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeDevice != 0
}

// untilInterrupted returns a context that the first interrupt, or one of the other
// signals, ends, so that no temporary file is left behind. A second later, another
// ends the process. Under "go tool" or "npm run", one Ctrl-C arrives twice at once.
func untilInterrupted(others ...os.Signal) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), append(others, os.Interrupt, syscall.SIGTERM)...)
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	return ctx, stop
}

package cli

import (
	"os"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/diag"
)

// console is the outside of a run: its streams and its exit status.
type console struct {
	stdin   *os.File
	stdout  *os.File
	printer *report.Printer
	status  int

	quiet, failOnWarning bool
}

// report prints a message, and raises the exit status to fit it. The source, which
// may be nil, is the stylesheet that the message is about.
func (c *console) report(m diag.Message, source *report.Source) {
	if m.Severity == diag.Warning && c.failOnWarning {
		c.status = max(c.status, exitFailure)
	}
	if m.Severity == diag.Warning && c.quiet {
		return
	}
	if isAboutTargets(m) {
		m.File = shortPath(m.File)
		if m.Line > 0 {
			config, _ := os.ReadFile(m.File) // Without it, the message still has the place.
			source = report.NewSource(config)
		}
	}
	c.printer.Print(m, source)
	c.status = max(c.status, exitStatus(m))
}

func (c *console) fail(err error) { c.report(fromError(err), nil) }

// isStdout reports whether path, such as /dev/stdout, leads to the regular file
// that standard output goes to. Replacing that would lose what else is in it.
func (c *console) isStdout(path string) bool {
	own, err := c.stdout.Stat()
	if err != nil || !own.Mode().IsRegular() {
		return false
	}
	named, err := os.Stat(path)
	return err == nil && os.SameFile(own, named)
}

// write sends a result to standard output.
func (c *console) write(data []byte) error {
	c.printer.ClearProgress()
	if report.IsTerminal(c.stdout) {
		data = report.PrintableLines(data)
	}
	if _, err := c.stdout.Write(data); err != nil {
		return writeError(stdoutName, err)
	}
	return nil
}

// Write is write for an [io.Writer].
func (c *console) Write(data []byte) (int, error) {
	if err := c.write(data); err != nil {
		return 0, err
	}
	return len(data), nil
}

func (c *console) print(text string) error { return c.write([]byte(text)) }

func (c *console) printLines(lines []string) error {
	if len(lines) == 0 {
		return nil
	}
	return c.print(strings.Join(lines, "\n") + "\n")
}

package cli

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/explain"
	"github.com/goprefix/goprefix/prefixer"
)

func explainCommand() command {
	return command{
		name:     "explain",
		operands: "NAME | FILE",
		summary:  "Say who needs a prefix, or what each costs in a file",
		examples: `  goprefix explain user-select
  goprefix explain -moz-column-gap
  goprefix explain 'display: flex' --browsers 'ie 10'
  goprefix explain dist/app.css
`,
		declare: func(set *flags.Set) action {
			opts := new(prefixer.Options)
			set.IsOperand = explain.IsPrefixed
			set.Group("Files")
			declareSyntaxFlag(set, opts)
			declareTargetFlags(set, opts)
			declarePrefixFlags(set, opts)
			return func(c *console, operands []string) error { return runExplain(c, opts, operands) }
		},
		complete: explain.Names,
	}
}

func runExplain(c *console, opts *prefixer.Options, operands []string) error {
	switch {
	case len(operands) == 0 || strings.TrimSpace(operands[0]) == "":
		return usageError(`name a property, value, selector, at-rule or file; "goprefix info" lists what gets a prefix`)
	case len(operands) > 1:
		return usageError("explain takes one name or file; put a declaration in quotes")
	case operands[0] == "-":
		return explainFile(c, opts, job{})
	case isFileOperand(operands[0]):
		return explainFile(c, opts, job{in: operands[0]})
	}
	err := c.answer(opts, "", func(e *explain.Explainer) (string, error) { return e.Name(operands[0]) })
	if bad, ok := errors.AsType[explain.BadNameError](err); ok {
		return usageError(bad)
	}
	return err
}

// isFileOperand also holds for a path that is missing, so that it is an error
// and not a name that needs no prefix. A folder called "grid" hides no name.
func isFileOperand(operand string) bool {
	if info, err := os.Stat(operand); err == nil && !info.IsDir() {
		return true
	}
	head, _, _ := strings.Cut(operand, "(")
	return strings.ContainsAny(head, `./\`) && (!strings.Contains(head, ":") || filepath.VolumeName(operand) != "")
}

func explainFile(c *console, opts *prefixer.Options, j job) error {
	src, err := c.read(j, false)
	if err != nil {
		return err
	}
	err = c.answer(opts, j.in, func(e *explain.Explainer) (string, error) {
		return e.File(j.name(), src, prefixer.File{Path: j.in})
	})
	if err != nil {
		c.report(j.named(fromError(err)), report.NewSource(src))
	}
	return nil
}

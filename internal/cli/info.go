package cli

import (
	"fmt"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/explain"
	"github.com/goprefix/goprefix/prefixer"
)

func infoCommand() command {
	return command{
		name:    "info",
		summary: "List the targets, and all that gets a prefix for them",
		examples: `  goprefix info
  goprefix info --browsers 'ie 11' --grid autoplace
`,
		declare: func(set *flags.Set) action {
			opts := new(prefixer.Options)
			declareTargetFlags(set, opts)
			declarePrefixFlags(set, opts)
			return func(c *console, operands []string) error {
				if len(operands) > 0 {
					return usageErrorf("info takes no %q; give a query with --browsers, and a name or file to explain", operands[0])
				}
				return c.info(opts)
			}
		},
	}
}

func (c *console) info(opts *prefixer.Options) error {
	found, err := c.findTargets(opts, "")
	if err != nil {
		return err
	}
	text, err := newExplainer(found, opts, "").Info()
	if err != nil {
		return err
	}
	return c.print(describeSource(found) + "\n\n" + text)
}

func describeSource(found prefixer.Targets) string {
	switch found.Source {
	case "":
		return "The targets come from --browsers."
	case "BROWSERSLIST":
		return "The targets come from the BROWSERSLIST variable."
	case "defaults":
		return `The targets come from the query "defaults", since no config names any.`
	}
	text := "The targets come from " + shortPath(found.Source)
	if found.Section != "" {
		text += fmt.Sprintf(", section %q", found.Section)
	}
	return text + "."
}

// answer prints the answer to a question about the targets of the file at path.
func (c *console) answer(opts *prefixer.Options, path string, question func(*explain.Explainer) (string, error)) error {
	found, err := c.findTargets(opts, path)
	if err != nil {
		return err
	}
	text, err := question(newExplainer(found, opts, path))
	if err != nil {
		return err
	}
	return c.print(text)
}

// findTargets returns the targets of the file at path, and prints their warnings.
func (c *console) findTargets(opts *prefixer.Options, path string) (prefixer.Targets, error) {
	p, err := prefixer.New(*opts)
	if err != nil {
		return prefixer.Targets{}, err
	}
	found, err := p.Targets(path)
	for _, w := range found.Warnings {
		c.report(fromWarning(w), nil)
	}
	return found, err
}

func newExplainer(found prefixer.Targets, opts *prefixer.Options, path string) *explain.Explainer {
	usage, where := (&browsersSettings{targets: *opts}).usageIn(globalRegion)
	return explain.New(found.Browsers, *opts, explain.Users{
		Where: where,
		Share: func(some []browserslist.Browser) (float64, error) {
			return browserslist.Coverage(some, usage, opts.Browserslist(path))
		},
	})
}

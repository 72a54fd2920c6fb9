package cli

import (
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
				return c.answer(opts, "", (*explain.Explainer).Info)
			}
		},
	}
}

// answer prints the answer to a question about the targets of the file at path.
func (c *console) answer(opts *prefixer.Options, path string, question func(*explain.Explainer) (string, error)) error {
	query := opts.Browserslist(path)
	found, err := c.findTargets(opts.Browsers, query)
	if err != nil {
		return err
	}
	usage, where := (&browsersSettings{targets: *opts}).usageIn(globalRegion)
	text, err := question(explain.New(found.Browsers, *opts, explain.Users{
		Where: where,
		Share: func(some []browserslist.Browser) (float64, error) { return browserslist.Coverage(some, usage, query) },
	}))
	if err != nil {
		return err
	}
	return c.print(text)
}

// Package cli is the goprefix command: its flags, files, watching and messages.
//
// Start-up is most of the time that a small stylesheet takes. So only the
// command that runs declares its flags, and a run on one file starts no
// goroutine and installs no signal handler until it has a file to replace.
package cli

import (
	"errors"
	"os"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/cli/report"
	"github.com/goprefix/goprefix/internal/postcss"
)

// command is goprefix itself or one of its subcommands.
type command struct {
	name     string // empty for goprefix itself
	operands string // as the usage line shows them
	summary  string
	examples string
	// declare adds the command's flags to set, and returns what to run once
	// they are parsed.
	declare func(set *flags.Set) action
	// complete, if set, lists the operands that a shell can offer.
	complete func() []string
}

// action runs a command. An error that it returns is printed and sets the exit
// status.
type action func(c *console, operands []string) error

func subcommands() [5]command {
	return [...]command{
		lintCommand(),
		browsersCommand(),
		infoCommand(),
		explainCommand(),
		completionCommand(),
	}
}

// Main runs goprefix with the arguments that follow its name, and returns the
// exit status.
func Main(args []string) int {
	// In a folder entered through a link, filepath.Abs would join ".." to the shell's
	// name for it, and so name another file than the system opens.
	_ = os.Unsetenv("PWD")
	c := &console{stdin: os.Stdin, stdout: os.Stdout, printer: report.NewPrinter(os.Stderr)}
	if err := dispatch(c, args); err != nil {
		c.fail(err)
	}
	return c.status
}

func dispatch(c *console, args []string) error {
	if len(args) > 0 && args[0] == completeRequest {
		return c.printLines(completions(args[1:]))
	}
	if len(args) == 1 && args[0] == postcss.Command {
		return postcss.Serve(c.stdin, c.stdout)
	}
	cmd, args := chooseCommand(args)
	var set flags.Set
	run := cmd.declare(&set)
	wantsHelp := declareCommonFlags(&set, c)
	operands, err := set.Parse(args)
	switch {
	case *wantsHelp:
		return c.print(cmd.help(&set))
	case err != nil:
		return flagError(err, &set)
	}
	if err = run(c, operands); errors.Is(err, errShowHelp) {
		return c.print(cmd.help(&set))
	}
	return err
}

// errShowHelp is what an action returns when it was given nothing to do.
var errShowHelp error = usageError("nothing to do")

// chooseCommand returns the command that args call, and its arguments.
func chooseCommand(args []string) (command, []string) {
	if len(args) == 0 {
		return prefixCommand(), nil
	}
	if args[0] == "help" {
		cmd, _ := chooseCommand(args[1:])
		return cmd, []string{"--help"}
	}
	for _, cmd := range subcommands() {
		if cmd.name == args[0] {
			return cmd, args[1:]
		}
	}
	return prefixCommand(), args
}

func declareCommonFlags(set *flags.Set, c *console) (wantsHelp *bool) {
	wantsHelp = new(bool)
	set.Group("Messages")
	flags.Choice(set, &c.printer.Format,
		flags.Flag{Name: "format", Choices: []string{"text", "json", "github"}, Help: "how warnings and errors are written"},
		report.Text, report.JSON, report.GitHub)
	set.Bool(&c.quiet, flags.Flag{Name: "quiet", Short: 'q', Help: "print no warnings"})
	set.Bool(&c.failOnWarning, flags.Flag{Name: "fail-on-warning", Help: "exit 1 if there is a warning"})
	set.Bool(wantsHelp, flags.Flag{Name: "help", Short: 'h', Help: "print this help"})
	return wantsHelp
}

func (cmd *command) help(set *flags.Set) string {
	usage := strings.Join(strings.Fields("goprefix "+cmd.name+" [flags] "+cmd.operands), " ")
	text := cmd.summary + ".\n\nUsage:\n  " + usage + "\n"
	if cmd.examples != "" {
		text += "\nExamples:\n" + cmd.examples
	}
	if cmd.name == "" {
		text += "\nCommands:\n"
		for _, sub := range subcommands() {
			text += flags.HelpRow(sub.name, strings.ToLower(sub.summary[:1])+sub.summary[1:])
		}
	}
	return text + set.Help()
}

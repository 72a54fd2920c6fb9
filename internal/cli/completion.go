package cli

import (
	"embed"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/cli/flags"
	"github.com/goprefix/goprefix/internal/cli/report"
)

// completeRequest is the hidden command that the scripts call, with the words
// before the cursor and then ":" and the word under it. The colon is there
// because PowerShell drops an empty argument.
const completeRequest = "__complete"

// The scripts offer what completeRequest prints, or files if that is nothing.
//
//go:embed completion
var completionScripts embed.FS

const shellNames = "bash|zsh|fish|powershell"

func shells() []string { return strings.Split(shellNames, "|") }

func completionCommand() command {
	return command{
		name:     "completion",
		operands: shellNames,
		summary:  "Print the completion script for a shell",
		examples: `  eval "$(goprefix completion bash)"
  source <(goprefix completion zsh)   # after compinit
  goprefix completion fish | source
  goprefix completion powershell | Out-String | Invoke-Expression
`,
		declare:  func(*flags.Set) action { return printCompletionScript },
		complete: shells,
	}
}

func printCompletionScript(c *console, operands []string) error {
	if len(operands) != 1 || !slices.Contains(shells(), operands[0]) {
		return usageErrorf("name one shell: %s", strings.Join(shells(), ", "))
	}
	script, err := completionScripts.ReadFile("completion/goprefix." + operands[0])
	if err != nil {
		return err
	}
	return c.write(script)
}

// completions returns what the last of words can become.
func completions(words []string) []string {
	if len(words) == 0 {
		return nil
	}
	before, word := words[:len(words)-1], strings.TrimPrefix(words[len(words)-1], ":")
	cmd, _ := chooseCommand(before)
	var set flags.Set
	cmd.declare(&set)
	declareCommonFlags(&set, &console{printer: new(report.Printer)})
	previous := ""
	if len(before) > 0 {
		previous = before[len(before)-1]
	}
	if candidates, ok := set.Complete(previous, word); ok {
		return candidates
	}
	var operands []string
	if cmd.complete != nil {
		operands = cmd.complete()
	} else if len(before) == 0 && len(word) > 2 { // A shorter word more likely starts a file's name.
		for _, sub := range subcommands() {
			operands = append(operands, sub.name)
		}
	}
	return flags.Matching("", operands, word)
}

//go:build parity

package parity

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

// autoprefixer is a running autoprefixer.js.
type autoprefixer struct {
	worker *node.Worker[autoprefixerRequest, autoprefixerReply]
}

type autoprefixerRequest struct {
	CSS     string              `json:"css"`
	Options autoprefixerOptions `json:"options"`
	Outline bool                `json:"outline"`
}

type autoprefixerOptions struct {
	Browsers []string `json:"overrideBrowserslist"`
	Add      bool     `json:"add"`
	Remove   bool     `json:"remove"`
	Cascade  bool     `json:"cascade"`
	Supports bool     `json:"supports"`
	// Each of these is false or a string.
	Grid    any `json:"grid,omitempty"`
	Flexbox any `json:"flexbox,omitempty"`
}

type autoprefixerReply struct {
	CSS      string
	Warnings []autoprefixerMessage
	Refusal  *autoprefixerMessage
	Crash    string
	Outline  []outlineNode
}

type autoprefixerMessage struct {
	Line int
	Text string
}

// outlineNode is a node of the input as PostCSS sees it, which keeps our own
// parser out of the judging.
type outlineNode struct {
	Type, Name, Value string
	Start, End        int
	Removed           bool
	Children          []outlineNode
}

func startAutoprefixer(t *testing.T) autoprefixer {
	t.Helper()
	require.NoError(t, npm.PinEnvironment())
	worker, err := node.Start[autoprefixerRequest, autoprefixerReply]("parity/autoprefixer.js")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, worker.Close()) })
	return autoprefixer{worker}
}

// run processes a stylesheet with maps off.
func (a autoprefixer) run(t *testing.T, s sample) outcome {
	reply := a.ask(t, s, false)
	result := outcome{css: reply.CSS, crash: reply.Crash}
	if reply.Refusal != nil {
		result.errorLine, result.errorText = cmp.Or(reply.Refusal.Line, unknownLine), reply.Refusal.Text
	}
	for _, w := range reply.Warnings {
		result.warn(w.Line, codeOfWarning(t, w.Text))
	}
	return result
}

// outline describes the input, or nothing if Autoprefixer fails on it.
func (a autoprefixer) outline(t *testing.T, s sample) []outlineNode {
	return a.ask(t, s, true).Outline
}

func (a autoprefixer) ask(t *testing.T, s sample, outline bool) autoprefixerReply {
	o := s.options
	options := autoprefixerOptions{
		Browsers: o.Browsers,
		Add:      !o.NoAdd,
		Remove:   !o.NoRemove,
		Cascade:  !o.NoCascade,
		Supports: !o.NoSupports,
		Grid:     [...]any{prefixer.GridOff: false, prefixer.GridAutoplace: "autoplace", prefixer.GridNoAutoplace: "no-autoplace"}[o.Grid],
		Flexbox:  [...]any{prefixer.FlexboxOff: false, prefixer.FlexboxNo2009: "no-2009"}[o.Flexbox],
	}
	if slices.Equal(o.Browsers, []string{"none"}) {
		options.Browsers = []string{}
	}
	reply, err := a.worker.Ask(autoprefixerRequest{s.css, options, outline})
	require.NoError(t, err)
	return reply
}

// warningCodes tells Autoprefixer's messages apart by a few of their words.
var warningCodes = []struct {
	code  string
	words []string
}{
	{"no-prefixes-needed", []string{"need any prefixes"}},
	{"duplicate-control-comment", []string{"control comment"}},
	{"transition-property", []string{"Replace transition-property"}},
	{"gradient-hint", []string{"color hints"}},
	{"ie-grid-incomplete", []string{"Can not ", "cannot find", "Autoplacement", "only works", "works only", "already have"}},
	{"ie-grid-unsupported", []string{"IE does not", "by IE", "line names", "display: contents"}},
	{"outdated-syntax", []string{"Replace ", "outdated", "final Grid", "You should"}},
}

func codeOfWarning(t *testing.T, text string) string {
	for _, row := range warningCodes {
		if slices.ContainsFunc(row.words, func(words string) bool { return strings.Contains(text, words) }) {
			return row.code
		}
	}
	require.FailNow(t, fmt.Sprintf("no code for the warning %q", text))
	return ""
}

// walkOutline calls visit on each node, with the block that holds it, until
// visit returns true.
func walkOutline(block []outlineNode, visit func(block []outlineNode, i int) bool) bool {
	for i, n := range block {
		if visit(block, i) || walkOutline(n.Children, visit) {
			return true
		}
	}
	return false
}

// Package warning names the kinds of warning, and the way in which a pass over
// a stylesheet raises one.
package warning

import "github.com/goprefix/goprefix/internal/css"

// Code is a kind of warning. Users filter by it, so it never changes.
type Code string

// The codes, which docs/cli.md explains.
const (
	OutdatedSyntax     Code = "outdated-syntax"
	GridUnsupported    Code = "ie-grid-unsupported"
	GridIncomplete     Code = "ie-grid-incomplete"
	GradientHint       Code = "gradient-hint"
	TransitionProperty Code = "transition-property"
	DuplicateControl   Code = "duplicate-control-comment"
	NoPrefixesNeeded   Code = "no-prefixes-needed"
	UnparsedStyle      Code = "unparsed-style"
	TemplateAction     Code = "template-action"
	SideEffect         Code = "side-effect"
	SourceMap          Code = "source-map"
	SkippedConfig      Code = "skipped-config"
)

// Sink takes warnings. A message names the fix.
type Sink interface {
	// Warn raises a warning at the start of a node.
	Warn(n css.Node, code Code, message string)
	// WarnAt raises one where word first stands in the source of a node.
	WarnAt(n css.Node, word string, code Code, message string)
}

package diag

// Code is a kind of message. Users filter by it, so it never changes.
type Code string

// The codes of warnings, which docs/cli.md explains.
const (
	OutdatedSyntax     Code = "outdated-syntax"
	GridUnsupported    Code = "ie-grid-unsupported"
	GridIncomplete     Code = "ie-grid-incomplete"
	GradientHint       Code = "gradient-hint"
	TransitionProperty Code = "transition-property"
	DuplicateControl   Code = "duplicate-control-comment"
	NoPrefixesNeeded   Code = "no-prefixes-needed"
	Conflict           Code = "conflict"
	UnparsedStyle      Code = "unparsed-style"
	TemplateAction     Code = "template-action"
	UnknownValue       Code = "unknown-value"
	SideEffect         Code = "side-effect"
	SourceMap          Code = "source-map"
	SkippedConfig      Code = "skipped-config"
	OldData            Code = "old-data"
	Unsupported        Code = "unsupported"
	UnknownFeature     Code = "unknown-feature"
)

// The codes of errors.
const (
	Syntax      Code = "syntax-error"
	BadUsage    Code = "bad-usage"
	BadTargets  Code = "bad-targets"
	ReadFailed  Code = "read-failed"
	WriteFailed Code = "write-failed"
	FileBusy    Code = "file-busy"
	WouldChange Code = "would-change"
	Failed      Code = "failed"
)

package diag

// Action is what became of an edit.
type Action string

// The actions. Skip is an edit that a guard stopped.
const (
	Add     Action = "add"
	Remove  Action = "remove"
	Replace Action = "replace"
	Skip    Action = "skip"
)

// Edit is an entry in the log of changes to a stylesheet. prefixer.Edit
// explains the fields.
type Edit struct {
	Action                    Action
	Feature, Spelling, Prefix string
	Name, Value               string
	Guard, Reason             string
}

package walker

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Every change to a sheet goes through insert, remove or replace. There the
// guards may stop or correct it, and the log records it.

// reason says why a pass wants an edit. Each is one bit, so that a guard can
// name several.
type reason uint16

const (
	addProperty   reason = 1 << iota // "-webkit-user-select: none"
	addValue                         // "position: -webkit-sticky"
	addSelector                      // a copy of a rule, with "::-moz-placeholder"
	addAtRule                        // "@-webkit-keyframes"
	addTransition                    // "transition: -webkit-transform 1s"
	addPixelRatio                    // "(-webkit-min-device-pixel-ratio: 2)" in @media
	addGrid                          // all that a grid declaration gets for Internet Explorer
	testPrefixes                     // the prefixes that an @supports condition tests

	staleProperty
	staleValue
	staleSelector
	staleAtRule
	staleTransition
	stalePixelRatio
	staleGrid
	// staleCopy is for a copy that this run has made of a rule that then goes.
	staleCopy
)

// edit is one change that a pass wants.
type edit struct {
	reason reason
	// removes is whether node is to go, rather than to be copied or changed.
	removes bool
	// isDead is whether it is known that every guard lets it go.
	isDead bool
	// node is the one to copy, remove or change.
	node css.Node
	// feature is the standard name of what the edit is about, and spelling is
	// what the prefix makes of it: "flex" and "-webkit-box-flex".
	feature, spelling string
	prefix            prefix.Prefix
	// name and value are what is to be written. An empty name is that of node.
	name, value string
	// hack is that of the property, for its copy.
	hack *hacks.Property
	// runs finds the later rules of the block, for a stale selector.
	runs *ruleRuns
	// twin is the first of those rules with the selector of node, unless that is a list.
	twin css.Node
	// guard is the one that asked for the edit, or that corrected it.
	guard *Guard
}

// allows asks the guards about an edit, which they may correct in place.
func (w *walker) allows(e *edit) bool {
	// A copy in the walker keeps each edit off the heap.
	w.pending = *e
	for _, g := range w.guards[bits.TrailingZeros16(uint16(e.reason))] {
		allowed := g.check(w, &w.pending)
		if !allowed || w.pending.name != e.name || w.pending.value != e.value {
			w.pending.guard = g
			*e = w.pending
		}
		if !allowed {
			w.log(diag.Skip, e)
			if e.reason == addProperty {
				w.untranslated(*e)
			}
			return false
		}
	}
	return true
}

// insert puts a copy of e.node before it, lined up by c if that is not nil. It
// returns the copy, which does not exist if a guard stopped it.
func (w *walker) insert(e edit, c *cascade) css.Node {
	n := e.node
	if !w.allows(&e) || e.guard != nil && n.Kind() == css.Decl && w.hasCopy(&e) {
		return css.Node{}
	}
	clone := n.Clone()
	if e.name != "" {
		clone.SetName(e.name)
		if e.name != n.Name() {
			clone.Mark(renamed)
		}
	}
	if e.reason == addProperty && e.value == n.Value() && w.family(clone) == w.family(n) {
		clone.Mark(sameValue)
	}
	clone.SetValue(e.value)
	if c != nil && c.active() {
		if pad := c.pad(e.prefix); pad != "" {
			setIndent(clone, indentOf(n)+pad)
		}
	}
	n.InsertBefore(clone)
	w.log(diag.Add, &e)
	return clone
}

// hasCopy finds a corrected copy, which the pass that asked did not look for.
func (w *walker) hasCopy(e *edit) bool {
	name := cmp.Or(e.name, e.node.Key())
	return e.node.Parent().DeclaresValue(name, e.value) || e.name != "" && w.hasTranslated(e.node, name, e.value, e.prefix)
}

// remove takes e.node out, and reports whether it did. If first is not nil, it
// runs once the guards agree, while the node is still in its place.
func (w *walker) remove(e edit, first func()) bool {
	e.removes = true
	if !e.isDead && !w.isPlainlyDead(&e) && !w.allows(&e) {
		return false
	}
	if first != nil {
		first()
	}
	w.log(diag.Remove, &e)
	e.node.Remove()
	return true
}

// replace gives e.node another value, and reports whether it did.
func (w *walker) replace(e edit) bool {
	if e.value == e.node.Value() || !w.allows(&e) || e.value == e.node.Value() {
		return false
	}
	w.log(diag.Replace, &e)
	e.node.SetValue(e.value)
	return true
}

// Insert implements [grid.Host]. The guards have allowed the grid as a whole.
func (w *walker) Insert(added css.Node, link func(css.Node)) {
	link(added)
	w.log(diag.Add, &edit{node: added, feature: "grid", spelling: added.Name(), prefix: prefix.MS, value: added.Value()})
}

// Remove implements [grid.Host].
func (w *walker) Remove(n css.Node) {
	w.remove(edit{reason: staleGrid, node: n, feature: "grid", spelling: n.Name(), prefix: prefix.MS}, nil)
}

// logged is an entry of the log, and the block in which it happened.
type logged struct {
	diag.Message
	node, block css.Node
}

func (w *walker) log(action diag.Action, e *edit) {
	if !w.opts.LogEdits {
		return
	}
	entry := &diag.Edit{
		Action: action, Feature: e.feature, Spelling: e.spelling, Prefix: e.prefix.String(),
		Name: e.name, Value: e.value,
	}
	if e.removes {
		entry.Value = e.node.Value()
	}
	if entry.Name == "" {
		entry.Name = e.node.Name()
	}
	if e.guard != nil {
		entry.Guard, entry.Reason = e.guard.Name, e.guard.Reason
	}
	w.edits = append(w.edits, logged{diag.Message{Offset: e.node.Offset(), Edit: entry}, e.node, e.node.Parent()})
}

// messages returns the warnings, and then the edits that were not taken back.
func (w *walker) messages() []diag.Message {
	messages := slices.Grow(w.warnings, len(w.edits))
	for _, e := range w.edits {
		if e.Edit.Action == diag.Skip || !w.removals.undid(e) {
			messages = append(messages, e.Message)
		}
	}
	return messages
}

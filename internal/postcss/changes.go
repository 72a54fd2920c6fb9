package postcss

import (
	"sort"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// change is the new state of one node. Both ends number the root 0, and the
// nodes under it from 1 in the order of the text. New nodes get higher numbers.
type change struct {
	Node int `json:"node"`
	// From is the node that a new one was made from, and takes its source from.
	From int `json:"from,omitempty"`
	// Text is nil if only the children have changed.
	Text *text `json:"text,omitempty"`
	// Children is nil if the node has no block.
	Children []int `json:"children,omitzero"`
}

// text is [css.Pieces] as PostCSS divides them.
type text struct {
	Before  string `json:"before"`
	Name    string `json:"name,omitempty"`
	Between string `json:"between,omitempty"`
	Value   string `json:"value,omitempty"`
	// Raw is empty if it equals Value.
	Raw          string `json:"raw,omitempty"`
	Tail         string `json:"tail,omitempty"`
	After        string `json:"after,omitempty"`
	OwnSemicolon string `json:"ownSemicolon,omitempty"`
	Semicolon    bool   `json:"semicolon,omitempty"`
}

// appendOutline writes ";" for each node without a block, and "{" and "}" around
// the children of the others. Equal outlines mean that both ends number alike.
func appendOutline(outline []byte, block css.Node) []byte {
	for n := range block.Children() {
		if n.HasBlock() {
			outline = append(appendOutline(append(outline, '{'), n), '}')
		} else {
			outline = append(outline, ';')
		}
	}
	return outline
}

// tree is a sheet whose first nodes came from the plugin.
type tree struct {
	sheet  *css.Sheet
	parsed int
}

func number(n css.Node) int { return n.Index() + 1 }

// numberAt returns the last of the plugin's nodes that starts at or before an offset.
func (t tree) numberAt(offset int) int {
	return sort.Search(t.parsed, func(i int) bool { return t.sheet.At(i).Offset() > offset })
}

// place puts a message on its node. An offset would not do, since the plugin's
// nodes point into the text that PostCSS parsed, not into the one that it sent.
func (t tree) place(m diag.Message) message {
	placed := message{Node: t.numberAt(m.Offset), Code: m.Code, Text: m.Text}
	if placed.Node > 0 && m.Offset > t.sheet.At(placed.Node-1).Offset() {
		rest := t.sheet.Source()[m.Offset:]
		placed.Word = rest[:max(0, strings.IndexAny(rest, " \t\r\n(;}"))]
	}
	return placed
}

// appendChanges appends those of n and all under it, each after its children's.
func (t tree) appendChanges(changes []change, n css.Node) []change {
	c := change{Node: number(n)}
	if c.Node > t.parsed {
		c.From = t.numberAt(n.Offset())
	} else if !n.Edited() {
		return changes
	}
	if c.From != 0 || n.PiecesEdited() {
		c.Text = textOf(n.Pieces())
	}
	if n.HasBlock() {
		c.Children = []int{}
	}
	for child := range n.Children() {
		changes, c.Children = t.appendChanges(changes, child), append(c.Children, number(child))
	}
	return append(changes, c)
}

func textOf(p css.Pieces) *text {
	t := &text{Before: p.Before, Name: p.Name, Between: p.Between, Value: p.Value, Tail: p.Tail, Semicolon: p.Semicolon}
	if p.Raw != p.Value {
		t.Raw = p.Raw
	}
	t.After, t.OwnSemicolon, _ = strings.Cut(p.Footer, "}")
	return t
}

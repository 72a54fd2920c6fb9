// Package css parses, edits and prints stylesheets without losing a byte.
//
// It accepts and refuses what PostCSS does, and divides the text between
// nodes in the same way, since that decides the spacing of prefixed copies.
// Nodes are offsets into the source until they are edited.
package css

import (
	"strings"
	"sync"
	"unsafe"

	"github.com/goprefix/goprefix/internal/hugepage"
)

// Sheet is a parsed stylesheet. It is not safe for concurrent use.
type Sheet struct {
	src      string
	dialect  Dialect
	template *Template
	scanner  *scanner

	nodes []node    // by id; 0 stands for no node
	texts textArena // by node.text; 0 stands for no text
	// written holds the text that edits have made.
	written strings.Builder

	// parsed is the first id that was made later, by an edit or by unfolding.
	parsed id
	stops  stops

	comments []id
	indexes  map[id]blockIndex
	style    inferredStyle
	// budget is how much more edits may add; added is how much text they have.
	budget, added int
}

type id = int32

const rootID id = 1

// node takes 64 bytes and holds no pointer, so that the collector never scans
// the arena. Its offsets cut its source into consecutive pieces:
//
//	start   name  nameEnd  value  valueEnd  headEnd     footer  end
//	| \n    | top | :      | 0    | !important | ;              |
//	| \n    | @media | ␣   | print | ␣      | { children | \n } |
//
// A declaration without a block has no footer, and keeps its [Node.Tag] there.
type node struct {
	start, name, nameEnd, value, valueEnd, headEnd, footer, end int32

	parent, prev, next, first, last id

	text  int32
	marks Marks
	flags flags
	kind  Kind
	// nameLength is the low byte of that length, which tells most names apart.
	nameLength uint8
}

type flags uint16

const (
	// hasBlock is set on a node with braces, and on the root.
	hasBlock flags = 1 << iota
	// hasCall is set on a declaration whose source has a round bracket.
	hasCall
	// hasColon is set on a rule whose source selector may have a colon.
	hasColon
	// endsInSemicolon is set on a block whose last statement has a semicolon.
	endsInSemicolon
	// edited is set on a node that no longer prints as its source.
	edited
	// rewritten is set on an edited node with a new name or value, in it or under it.
	rewritten
	// nameIsKey is set on a node whose name is known to be its key.
	nameIsKey
	// indexed is set on a block that has an entry in Sheet.indexes.
	indexed
	// hasLineComment is set on a node whose raw value has a "//" comment.
	hasLineComment
	// notPicked is set on a declaration or a rule that the [Filter] has passed over.
	notPicked
	// folded is set on a block whose children have no nodes yet.
	folded
	// made is set on a node that an edit made.
	made
)

// Arenas are reused, since clearing a new one takes a third as long as a parse.
var sheets = sync.Pool{New: func() any { return &Sheet{scanner: new(scanner)} }}

// A real stylesheet takes more bytes than this for a node, so the arena seldom moves.
const bytesPerNode = 24

// maxPooled is the memory above which a sheet is left to the collector.
const maxPooled = 64 << 20

func newSheet(src []byte) *Sheet {
	s := sheets.Get().(*Sheet)
	s.src = unsafe.String(unsafe.SliceData(src), len(src))
	s.budget = growthBudget(len(src))
	s.scanner.reset(s.src)
	if want := min(len(src)/bytesPerNode, maxStatements) + 8; cap(s.nodes) < want {
		s.nodes = hugepage.Make[node](want)
	}
	s.nodes = append(s.nodes, node{}, node{kind: Root, flags: hasBlock})
	s.texts.add(new(text))
	return s
}

// addNode stores a node that an edit made.
func (s *Sheet) addNode(d node) Node {
	d.flags |= made
	if len(s.nodes) == cap(s.nodes) {
		s.growNodes()
	}
	s.nodes = append(s.nodes, d)
	return Node{s, id(len(s.nodes) - 1)}
}

// growNodes doubles the arena. Append alone would add a quarter, and so allocate
// five times what it ends with.
func (s *Sheet) growNodes() {
	s.nodes = append(hugepage.Make[node](len(s.nodes)+min(len(s.nodes), maxStatements/2)), s.nodes...)
}

// Release lets a later [Parse] reuse the sheet's memory. Neither the sheet nor
// its nodes may be used afterwards.
func (s *Sheet) Release() {
	if cap(s.nodes)*int(unsafe.Sizeof(node{}))+s.texts.size() > maxPooled {
		return
	}
	s.scanner.src, s.scanner.closers = "", nil
	*s = Sheet{nodes: s.nodes[:0], texts: textArena{pages: s.texts.pages}, stops: s.stops[:0], comments: s.comments[:0], scanner: s.scanner}
	sheets.Put(s)
}

// Source returns the text that the sheet was parsed from.
func (s *Sheet) Source() string { return s.src }

// Root returns the node that holds the top-level statements.
func (s *Sheet) Root() Node { return Node{s, rootID} }

// Len returns how many nodes have been made, the root aside.
func (s *Sheet) Len() int { return len(s.nodes) - 2 }

// At returns the node that was made i-th. The parser makes them in source order.
// A loop over them is several times faster than a walk over the tree.
func (s *Sheet) At(i int) Node { return Node{s, id(i + 2)} }

package css

import (
	"iter"
	"strings"
)

// Kind tells what a node is.
type Kind uint8

// The kinds of node. The zero [Node] has none.
const (
	Root Kind = iota + 1
	Rule
	AtRule
	Decl
	Comment
	// Verbatim is a statement that is not CSS yet, such as a variable or a
	// call of a mixin. It is never to be copied, changed or removed by itself.
	Verbatim
)

// Node is a handle on one node of a [Sheet]. Handles are comparable. Moving
// past the edge of the tree gives a node that does not exist, whose kind is 0
// and whose text is empty.
type Node struct {
	sheet *Sheet
	id    id
}

func (n Node) data() *node { return &n.sheet.nodes[n.id] }

// Exists reports whether n is a node rather than the lack of one.
func (n Node) Exists() bool { return n.id != 0 }

// Sheet returns the sheet that n belongs to.
func (n Node) Sheet() *Sheet { return n.sheet }

// Kind returns what n is.
func (n Node) Kind() Kind { return n.data().kind }

// HasBlock reports whether n can hold other nodes.
func (n Node) HasBlock() bool { return n.data().flags&hasBlock != 0 }

// HasCall reports whether the source of a declaration has a round bracket.
func (n Node) HasCall() bool { return n.data().flags&hasCall != 0 }

// IsPicked reports whether the [Filter], if any, has not passed over a declaration
// or the selector of a rule.
func (n Node) IsPicked() bool { return n.data().flags&notPicked == 0 }

// HasColon reports whether the source of a rule's selector may have a colon.
func (n Node) HasColon() bool { return n.data().flags&hasColon != 0 }

// Parent returns the block that holds n.
func (n Node) Parent() Node { return Node{n.sheet, n.data().parent} }

// Prev returns the sibling before n.
func (n Node) Prev() Node { return Node{n.sheet, n.data().prev} }

// Next returns the sibling after n.
func (n Node) Next() Node { return Node{n.sheet, n.data().next} }

// First returns the first child of n.
func (n Node) First() Node { return Node{n.sheet, n.unfolded().first} }

// Last returns the last child of n.
func (n Node) Last() Node { return Node{n.sheet, n.unfolded().last} }

// Children yields the children of n. The loop may remove the child that it is
// at. It meets the nodes that it inserts after that child, not those before.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for child := n.First(); child.Exists() && yield(child); {
			child = child.Next()
		}
	}
}

// Descendants yields every node under n, in the order of the text.
func (n Node) Descendants() iter.Seq[Node] {
	return func(yield func(Node) bool) { n.descend(yield) }
}

func (n Node) descend(yield func(Node) bool) bool {
	for child := range n.Children() {
		if !yield(child) || !child.descend(yield) {
			return false
		}
	}
	return true
}

// Offset returns where n, or the node that it came from, starts in the source.
func (n Node) Offset() int { return int(n.data().name) }

// OffsetOf returns where a lower-case word first stands in the source of n, in
// any letter case, or else where n starts.
func (n Node) OffsetOf(word string) int {
	d := n.data()
	return int(d.name) + max(0, strings.Index(Lower(n.sheet.src[d.name:max(d.name, d.headEnd)]), word))
}

// Precedes reports whether n came before other. Parsed nodes are in the order of
// the source, and those that edits made follow in the order of their making.
func (n Node) Precedes(other Node) bool {
	if n.id <= rootID || other.id <= rootID {
		return n.id < other.id
	}
	a, b := n.data(), other.data()
	if (a.flags|b.flags)&made == 0 {
		return a.start < b.start
	}
	return a.flags&made == 0 || b.flags&made != 0 && n.id < other.id
}

// Name returns the property of a declaration, or the name of an at-rule with
// its "@", as written.
func (n Node) Name() string {
	d := n.data()
	if d.text != 0 {
		return n.sheet.read(n.sheet.texts.at(d.text).name)
	}
	return n.sheet.src[d.name:d.nameEnd]
}

// Key returns the name in lower case, unless it is a custom property's.
func (n Node) Key() string {
	d, name := n.data(), n.Name()
	if d.flags&nameIsKey == 0 {
		if key := Key(name); key != name {
			return key
		}
		d.flags |= nameIsKey
	}
	return name
}

// Is reports whether n's [Node.Key] is key.
func (n Node) Is(key string) bool {
	return n.sheet.nodes[n.id].nameLength == uint8(len(key)) && n.hasKey(key)
}

func (n Node) hasKey(key string) bool {
	name := n.Name()
	return name == key || EqualFold(name, key) && !IsCustom(name)
}

// Value returns the value of a declaration without "!important", the selector
// of a rule, the prelude of an at-rule, or the whole of a comment. Comments
// that stand apart inside it are left out.
func (n Node) Value() string {
	d := n.data()
	if d.text != 0 {
		return n.sheet.read(n.sheet.texts.at(d.text).value)
	}
	return n.sheet.src[d.value:d.valueEnd]
}

// RawValue is [Node.Value] as it prints, with comments and trailing space. If it
// has a line comment, which a rewrite would take for CSS, it has no comments.
func (n Node) RawValue() string {
	if d := n.data(); d.text != 0 && d.flags&hasLineComment == 0 {
		return n.sheet.read(n.sheet.texts.at(d.text).raw)
	}
	return n.Value()
}

// Important reports whether a declaration ends in "!important".
func (n Node) Important() bool {
	d := n.data()
	tail := span{d.valueEnd, d.headEnd}
	if d.text != 0 {
		tail = n.sheet.texts.at(d.text).tail
	}
	return tail.len() > 0 && strings.Contains(n.sheet.read(tail), "!")
}

// SaysTheSame reports whether two declarations have one value, and are as important.
func (n Node) SaysTheSame(other Node) bool {
	if a, b, src := n.data(), other.data(), n.sheet.src; a.text|b.text == 0 && src[a.value:a.headEnd] == src[b.value:b.headEnd] {
		return true
	}
	return n.Value() == other.Value() && n.Important() == other.Important()
}

// Before returns the text between n and what precedes it: white space, stray
// semicolons, and the "*" or "_" of an Internet Explorer hack.
func (n Node) Before() string {
	d := n.data()
	if d.text == 0 {
		return n.sheet.src[d.start:d.name]
	}
	t := n.sheet.texts.at(d.text)
	if t.unset&pieceBefore != 0 {
		return n.inferBefore()
	}
	return n.sheet.read(t.before)
}

// HasHack reports whether n is written as "*zoom: 1" or "_height: 0" is.
func (n Node) HasHack() bool {
	before := n.Before()
	return strings.HasSuffix(before, "*") || strings.HasSuffix(before, "_")
}

// pieces returns the text of n, whether it is stored or only in the source.
func (n Node) pieces() text {
	d := n.data()
	if d.text != 0 {
		return *n.sheet.texts.at(d.text)
	}
	var t text
	d.cut(&t)
	return t
}

// cut sets t to the pieces of the node in the source.
func (d *node) cut(t *text) {
	t.before, t.name, t.between = span{d.start, d.name}, span{d.name, d.nameEnd}, span{d.nameEnd, d.value}
	t.value, t.raw, t.tail = span{d.value, d.valueEnd}, span{d.value, d.valueEnd}, span{d.valueEnd, d.headEnd}
	if d.flags&hasBlock != 0 {
		t.footer = span{d.footer, d.end}
	}
}

// ownText returns the stored text of n, storing it first if need be.
func (n Node) ownText() *text {
	texts, d := &n.sheet.texts, n.data()
	if d.text == 0 {
		d.text = texts.add(new(text))
		d.cut(texts.at(d.text))
	}
	return texts.at(d.text)
}

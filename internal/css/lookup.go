package css

import (
	"strings"

	lexer "github.com/tdewolff/parse/v2/css"
)

// A block with more children than this gets an index when it is first searched,
// so that a search for each of its declarations still takes linear time.
const scanLimit = 64

// blockIndex lists a block's declarations by name, and by name and value. An
// edit only adds entries; searches skip those that have gone stale.
type blockIndex map[indexKey][]id

type indexKey struct {
	name, value string
	byValue     bool
}

// Find returns the first declaration in n whose [Node.Key] is key.
func (n Node) Find(key string) Node {
	return n.search(indexKey{name: key}, func(Node) bool { return true })
}

// Declares reports whether n has a declaration whose [Node.Key] is key.
func (n Node) Declares(key string) bool { return n.Find(key).Exists() }

// DeclaresValue reports whether n declares key with exactly this value.
func (n Node) DeclaresValue(key, value string) bool {
	return n.DeclaresLike(key, value, func(decl Node) bool { return decl.Value() == value })
}

// DeclaresLike reports whether n has a declaration of key that match accepts.
// Match must accept none whose value differs from value in more than white
// space and comments.
func (n Node) DeclaresLike(key, value string, match func(Node) bool) bool {
	return n.search(indexKey{key, value, true}, match).Exists()
}

func (n Node) search(key indexKey, match func(Node) bool) Node {
	if n.data().flags&indexed == 0 {
		child := n.First()
		for range scanLimit {
			if !child.Exists() || child.Is(key.name) && child.Kind() == Decl && match(child) {
				return child
			}
			child = child.Next()
		}
		n.buildIndex()
	}
	key.value = essence(key.value)
	index := n.sheet.indexes[n.id]
	// Edits go through a block from its start, so that is where entries go stale.
	for len(index[key]) > 0 && !n.lists(index[key][0], key) {
		index[key] = index[key][1:]
	}
	for _, candidate := range index[key] {
		if decl := (Node{n.sheet, candidate}); n.lists(candidate, key) && match(decl) {
			return decl
		}
	}
	return Node{sheet: n.sheet}
}

// lists reports whether an entry of n's index is still true.
func (n Node) lists(entry id, key indexKey) bool {
	decl := Node{n.sheet, entry}
	return decl.Parent() == n && decl.Is(key.name) && (!key.byValue || essence(decl.Value()) == key.value)
}

func (n Node) buildIndex() {
	if n.sheet.indexes == nil {
		n.sheet.indexes = map[id]blockIndex{}
	}
	n.sheet.indexes[n.id] = blockIndex{}
	n.data().flags |= indexed
	for child := range n.Children() {
		child.reindex()
	}
}

// reindex enters n in the index of its block, if that has one.
func (n Node) reindex() {
	parent := n.Parent()
	if parent.data().flags&indexed == 0 || n.Kind() != Decl {
		return
	}
	index := n.sheet.indexes[parent.id]
	for _, key := range []indexKey{{name: n.Key()}, {n.Key(), essence(n.Value()), true}} {
		index[key] = append(index[key], n.id)
	}
}

// essence returns a value without white space and comments.
func essence(value string) string {
	if !strings.ContainsAny(value, spaces+"/") {
		return value
	}
	var b strings.Builder
	for t := range lex(value) {
		if t.kind != lexer.WhitespaceToken && t.kind != lexer.CommentToken {
			b.WriteString(value[t.start:t.end])
		}
	}
	return b.String()
}

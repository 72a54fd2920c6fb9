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
type blockIndex map[uint64][]id

// query is what is sought in a block.
type query struct {
	name, value string
	byValue     bool
}

func (q query) hash() uint64 {
	if !q.byValue {
		return mix(1, q.name)
	}
	return mix(valueHash(q.value), q.name)
}

// Find returns the first declaration in n whose [Node.Key] is key.
func (n Node) Find(key string) Node { return n.FindFunc(key, func(Node) bool { return true }) }

// FindFunc is [Node.Find] for a declaration that match accepts too.
func (n Node) FindFunc(key string, match func(Node) bool) Node {
	return n.search(query{name: key}, match)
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
	return n.search(query{key, value, true}, match).Exists()
}

func (n Node) search(q query, match func(Node) bool) Node {
	if n.data().flags&indexed == 0 {
		i, length := n.First().id, uint8(len(q.name))
		for range scanLimit {
			child, d := Node{n.sheet, i}, &n.sheet.nodes[i]
			if i == 0 || d.nameLength == length && d.kind == Decl && child.hasKey(q.name) && match(child) {
				return child
			}
			i = d.next
		}
		n.buildIndex()
	}
	index, hash := n.sheet.indexes[n.id], q.hash()
	entries := index[hash]
	// Edits go through a block from its start, so that is where entries go stale.
	for len(entries) > 0 && !n.lists(entries[0], q.byValue, hash) {
		entries = entries[1:]
		index[hash] = entries
	}
	for _, candidate := range entries {
		if decl := (Node{n.sheet, candidate}); decl.Parent() == n && decl.Is(q.name) && match(decl) {
			return decl
		}
	}
	return Node{sheet: n.sheet}
}

// lists reports whether an entry of n's index is still true.
func (n Node) lists(entry id, byValue bool, hash uint64) bool {
	decl := Node{n.sheet, entry}
	return decl.Parent() == n && query{decl.Key(), decl.Value(), byValue}.hash() == hash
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
	index, key := n.sheet.indexes[parent.id], n.Key()
	for _, hash := range [...]uint64{query{name: key}.hash(), query{key, n.Value(), true}.hash()} {
		index[hash] = append(index[hash], n.id)
	}
}

// valueHash hashes a value without its white space and comments.
func valueHash(value string) (hash uint64) {
	if !strings.Contains(value, "/*") {
		return mix(0, value)
	}
	for t := range lex(value) {
		if t.kind != lexer.CommentToken {
			hash = mix(hash, value[t.start:t.end])
		}
	}
	return hash
}

// mix adds text, less its white space, to an FNV-1a hash.
func mix(hash uint64, text string) uint64 {
	for i := range len(text) {
		if !IsSpace(text[i]) {
			hash = (hash ^ uint64(text[i])) * 1099511628211
		}
	}
	return hash
}

package grid

import "github.com/goprefix/goprefix/internal/css"

// ownerIndex tells which grids an area may belong to.
type ownerIndex struct {
	selectors trie
	isGrid    map[trieNode]bool
	// shared holds the areas that are in templates with different selectors.
	shared map[string]bool
}

func (t *Translator) ownerIndex() *ownerIndex {
	if t.owners != nil {
		return t.owners
	}
	x := &ownerIndex{selectors: trie{}, isGrid: map[trieNode]bool{}, shared: map[string]bool{}}
	owner, read := map[string]string{}, map[css.Node]bool{}
	for _, decl := range t.survey().templates {
		rule := enclosingRule(decl)
		if !read[rule] {
			read[rule] = true
			for _, selector := range css.Commas(rule.Value()) {
				x.isGrid[x.selectors.add(trieRoot(0), steps(selector)...)] = true
			}
		}
		for _, name := range readTemplate(decl.Value()).layout(gap{}).names {
			if other, ok := owner[name]; ok && other != rule.Value() {
				x.shared[name] = true
			}
			owner[name] = rule.Value()
		}
	}
	t.owners = x
	return x
}

// isAmbiguous reports whether several grids have the area that an item names,
// and its selector has ancestors but does not start with that of any grid.
func (x *ownerIndex) isAmbiguous(item css.Node) bool {
	if !x.shared[item.Value()] || item.Parent().Kind() != css.Rule {
		return false
	}
	path := steps(item.Parent().Value())
	if len(path) < 2 {
		return false
	}
	for n := range x.selectors.along(trieRoot(0), path[:len(path)-1]) {
		if x.isGrid[n] {
			return false
		}
	}
	return true
}

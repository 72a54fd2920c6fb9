package grid

// Before Autoprefixer places an item in a grid that reuses its name, it clears
// the item's block of all "-ms-grid-row…" and "-ms-grid-column…" declarations,
// its alignment and its own tracks among them. Its next run brings those back.

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

func isCleared(key string) bool {
	return strings.HasPrefix(key, msRow) || strings.HasPrefix(key, msColumn)
}

// clearBlock takes out the copies of this run, and perhaps those of the source.
func (t *Translator) clearBlock(block css.Node, source bool) {
	for n := range block.Descendants() {
		if isCleared(n.Key()) && (source || !t.inSource(n)) {
			t.host.Remove(n)
		}
	}
}

// Omits reports whether decl is to get no copy of this name, since an earlier
// run has made one and cleared it.
func (t *Translator) Omits(decl css.Node, name string) bool {
	return isCleared(name) && t.wasCleared(decl.Parent())
}

// wasCleared reports whether a block is, or is in, one that looks just as a run
// leaves it after clearing.
func (t *Translator) wasCleared(block css.Node) bool { return t.clearedBlocks()[block] }

func (t *Translator) clearedBlocks() map[css.Node]bool {
	if t.cleared == nil {
		t.cleared = t.findCleared()
	}
	return t.cleared
}

func (t *Translator) findCleared() map[css.Node]bool {
	cleared := map[css.Node]bool{}
	if t.host.GridMode(t.sheet.Root()) == Off {
		return cleared
	}
	var families map[string]*family
	bare := map[css.Node]bool{}
	for _, decl := range t.survey().items {
		rule := decl.Parent()
		if cleared[rule] || rule.Kind() != css.Rule || !t.isSourceDecl(rule.First(), msRow) || !t.isBare(rule, bare) {
			continue
		}
		if families == nil {
			families = t.families(func(css.Node) gap { return gap{} })
		}
		f := families[decl.Value()]
		if f == nil || !hasAncestors(rule) || f.areas[decl.Value()].lastRivalIn(rule.Value()) < 0 {
			continue
		}
		cleared[rule] = true
		for n := range rule.Descendants() {
			if n.HasBlock() {
				cleared[n] = true
			}
		}
	}
	return cleared
}

// isBare reports whether a block has nothing that clearing would have taken
// out, except for the whole positions that it starts with.
func (t *Translator) isBare(block css.Node, known map[css.Node]bool) bool {
	bare, ok := known[block]
	if ok {
		return bare
	}
	n := block.First()
	skip := func(key string) bool {
		found := t.isSourceDecl(n, key)
		if found {
			n = n.Next()
		}
		return found
	}
	for bare = true; bare && skip(msRow); skip(msColumnSpan) {
		skip(msRowSpan)
		bare = skip(msColumn)
	}
	for ; bare && n.Exists() && !t.noRemove; n = n.Next() {
		if n.HasBlock() {
			bare = t.isBare(n, known)
		} else {
			bare = !isCleared(n.Key()) || !t.inSource(n)
		}
	}
	known[block] = bare
	return bare
}

func (t *Translator) isSourceDecl(n css.Node, key string) bool { return n.Is(key) && t.inSource(n) }

package grid

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// spanHistory remembers the items placed so far. If ".page > *" spans two rows,
// then ".page > .title" must say that it spans one.
type spanHistory struct {
	// selectors has a root for each family.
	selectors trie
	names     map[trieNode][]string
	has       map[placedName]bool
	widest    map[placedIn]widest
}

type placedName struct {
	selector trieNode
	name     string
}

type placedIn struct {
	selector trieNode
	template *member
}

// widest holds the largest spans among the first count names of a selector.
type widest struct{ count, row, column int }

func newSpanHistory() *spanHistory {
	return &spanHistory{trie{}, map[trieNode][]string{}, map[placedName]bool{}, map[placedIn]widest{}}
}

func (s *spanHistory) record(it *item) {
	for _, selector := range it.selectors {
		n := trieRoot(it.family.id)
		if base := simpleSelectors(withoutUniversal(selector)); base[0] != "" {
			n = s.selectors.add(n, base...)
		}
		if key := (placedName{n, it.name}); !s.has[key] {
			s.has[key] = true
			s.names[n] = append(s.names[n], it.name)
		}
	}
}

// overlapping returns the earlier selectors that those of an item start with.
func (s *spanHistory) overlapping(it *item) []trieNode {
	root := trieRoot(it.family.id)
	found := []trieNode{root}
	for _, selector := range it.selectors {
		for n := range s.selectors.along(root, simpleSelectors(selector)) {
			found = append(found, n)
		}
	}
	return found
}

// exceeds reports where one of the selectors has a larger span than h has.
func (s *spanHistory) exceeds(selectors []trieNode, h holder) axes {
	var larger axes
	for _, n := range selectors {
		if len(s.names[n]) > 0 {
			w := s.widestOf(n, h.member)
			larger = axes{larger.row || w.row > h.row.span(), larger.column || w.column > h.column.span()}
		}
	}
	return larger
}

func (s *spanHistory) widestOf(selector trieNode, template *member) widest {
	key := placedIn{selector, template}
	w := s.widest[key]
	// Either list holds every name that counts, so take the shorter.
	names := s.names[selector][w.count:]
	if len(template.names) < len(names) {
		names = template.names
	}
	for _, name := range names {
		if a, ok := template.areas[name]; ok && s.has[placedName{selector, name}] {
			w.row, w.column = max(w.row, a.row.span()), max(w.column, a.column.span())
		}
	}
	w.count = len(s.names[selector])
	s.widest[key] = w
	return w
}

// simpleSelectors cuts a selector wherever a shorter one could end.
func simpleSelectors(selector string) []string {
	return cutBefore(strings.Join(strings.Fields(selector), " "), " .#[:>+~")
}

func withoutUniversal(selector string) string {
	if !strings.Contains(selector, "*") {
		return selector
	}
	text := []byte(selector)
	for i, c := range []byte(css.MaskSelector(selector)) {
		if c == '*' {
			text[i] = ' '
		}
	}
	return string(text)
}

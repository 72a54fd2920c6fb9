package grid

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// survey lists the grids of a sheet. Every list is in the order of the text.
type survey struct {
	// templates are the declarations that can name areas, and items are the
	// "grid-area" declarations.
	templates, items []css.Node
	templateBytes    int
	usedAreas        map[string]bool

	// gapRules set a gap, perhaps in a nested block; gridRules have a template or
	// a track list; placedRules start by placing an item for IE.
	gapRules, gridRules, placedRules []css.Node
	// order ranks gapRules and gridRules among each other.
	order map[css.Node]int
	rules int
}

// indexCost is the memory that the indexes of areas take for a byte of a template.
const indexCost = 48

func (t *Translator) survey() *survey {
	if t.found == nil {
		t.found = t.newSurvey()
	}
	return t.found
}

func (t *Translator) newSurvey() *survey {
	s := &survey{usedAreas: map[string]bool{}, order: map[css.Node]int{}}
	s.read(t.sheet.Root())
	// A rule is listed when it closes, and so after those nested in it.
	byOrder := func(a, b css.Node) int { return s.order[a] - s.order[b] }
	slices.SortFunc(s.gapRules, byOrder)
	slices.SortFunc(s.gridRules, byOrder)
	// An earlier run wrote its fallbacks after it had placed the items.
	if slices.ContainsFunc(s.placedRules, t.wasPlaced) {
		s.templates = slices.DeleteFunc(s.templates, isFallback)
	}
	return s
}

// read surveys a block, and reports whether a gap is set anywhere in it.
func (s *survey) read(block css.Node) (hasGap bool) {
	s.rules++
	order, isGrid := s.rules, false
	for n := range block.Children() {
		if n.HasBlock() {
			hasGap = s.read(n) || hasGap
		} else if n.Kind() == css.Decl {
			key := n.Key()
			hasGap = hasGap || isGap(key)
			isGrid = s.readDecl(n, key) || isGrid
		}
	}
	if block.Kind() != css.Rule {
		return hasGap
	}
	if hasGap {
		s.gapRules, s.order[block] = append(s.gapRules, block), order
	}
	if isGrid {
		s.gridRules, s.order[block] = append(s.gridRules, block), order
	}
	if block.First().Is(msRow) {
		s.placedRules = append(s.placedRules, block)
	}
	return hasGap
}

// readDecl reports whether decl is a template or a track list.
func (s *survey) readDecl(decl css.Node, key string) bool {
	if key == "grid-area" {
		s.items = append(s.items, decl)
		s.usedAreas[decl.Value()] = true
	}
	if !strings.Contains(key, "grid-template") {
		return false
	}
	// Autoprefixer takes "--grid-template-areas" for a template too.
	if strings.HasSuffix(strings.TrimSuffix(key, "-areas"), "grid-template") && enclosingRule(decl).Exists() {
		s.templates, s.templateBytes = append(s.templates, decl), s.templateBytes+len(decl.Value())
		decl.Reserve(s.templateBytes, indexCost)
	}
	return true
}

func enclosingRule(n css.Node) css.Node {
	for n.Exists() && n.Kind() != css.Rule {
		n = n.Parent()
	}
	return n
}

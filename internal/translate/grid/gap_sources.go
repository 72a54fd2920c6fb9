package grid

import (
	"math"
	"sort"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// gapSources finds the rule from which a grid takes its gap, by Autoprefixer's
// guess at the cascade: the last earlier rule with a gap whose selector is a
// less specific form of the grid's, and whose media query, if it has one, sets
// the same kind of bound.
type gapSources struct {
	order map[css.Node]int

	// selectors has a root for each number of compounds in the first selector of
	// a rule, and a root for rules that start with a single compound.
	selectors trie
	rules     map[gapSourceKey][]css.Node
	twins     map[string]*twins
	mentions  mentions
}

type gapSourceKey struct {
	selector trieNode
	inMedia  bool
	bound    string
}

const (
	// singleCompounds is the root for ".grid" as a form of ".page .grid".
	singleCompounds = 0
	// nextCompound is the label between two compounds in the trie.
	nextCompound = " "
)

func newGapSources(s *survey) *gapSources {
	x := &gapSources{
		order: s.order, selectors: trie{},
		rules: map[gapSourceKey][]css.Node{}, twins: map[string]*twins{}, mentions: mentions{},
	}
	for _, rule := range s.gapRules {
		x.add(rule)
	}
	for _, rule := range s.gridRules {
		if x.twins[rule.Value()] == nil {
			x.twins[rule.Value()] = &twins{}
		}
		same := x.twins[rule.Value()]
		same.unread = append(same.unread, rule)
	}
	return x
}

func (x *gapSources) add(rule css.Node) {
	media := enclosingMedia(rule)
	key := gapSourceKey{inMedia: media.Exists(), bound: boundOf(media)}
	file := func(root int, selector []compound) {
		key.selector = trieRoot(root)
		for i, c := range selector {
			if i > 0 {
				key.selector = x.selectors.add(key.selector, nextCompound)
			}
			key.selector = x.selectors.add(key.selector, c...)
		}
		x.rules[key] = append(x.rules[key], rule)
	}
	length := 0
	for i, text := range css.Commas(rule.Value()) {
		selector := compounds(text)
		if i == 0 {
			length = len(selector)
		}
		if len(selector) == 0 || len(selector) == length && !x.mentions.has(rule, subject(selector)) {
			continue
		}
		file(length, selector)
		if i == 0 && length == 1 {
			file(singleCompounds, selector)
		}
	}
}

// find returns the rule whose gap the grid in rule takes.
func (x *gapSources) find(rule css.Node) (css.Node, bool) {
	selector := compounds(css.Commas(rule.Value())[0])
	if len(selector) == 0 {
		return css.Node{}, false
	}
	var lists [][]css.Node
	bound := boundOf(enclosingMedia(rule))
	gather := func(n trieNode) {
		lists = append(lists, x.rules[gapSourceKey{selector: n}], x.rules[gapSourceKey{n, true, bound}])
	}
	x.visitForms(trieRoot(len(selector)), selector, gather)
	if len(selector) > 1 {
		x.visitForms(trieRoot(singleCompounds), selector[len(selector)-1:], gather)
	}

	// Autoprefixer searches from the top of the file until it meets the text of
	// the rule, but looks only at rules that mention the subject.
	name := subject(selector)
	if !x.mentions.has(rule, name) {
		return x.lastBefore(math.MaxInt, lists, name)
	}
	if _, ok := x.lastBefore(x.order[rule], lists, name); !ok {
		return css.Node{}, false
	}
	return x.lastBefore(x.firstTwin(rule), lists, name)
}

// visitForms visits each selector under n that is the given one with the end of
// some compounds, or some last compounds, left out.
func (x *gapSources) visitForms(n trieNode, selector []compound, visit func(trieNode)) {
	for end := range x.selectors.along(n, selector[0]) {
		visit(end)
		if next, ok := x.selectors[trieEdge{end, nextCompound}]; ok && len(selector) > 1 {
			x.visitForms(next, selector[1:], visit)
		}
	}
}

func (x *gapSources) lastBefore(limit int, lists [][]css.Node, name string) (last css.Node, found bool) {
	for _, rules := range lists {
		i := sort.Search(len(rules), func(i int) bool { return x.order[rules[i]] >= limit }) - 1
		for i >= 0 && !x.mentions.has(rules[i], name) {
			i--
		}
		if i >= 0 && (!found || x.order[rules[i]] > x.order[last]) {
			last, found = rules[i], true
		}
	}
	return last, found
}

// twins holds the grids that share a selector. A rule's text is read only once
// the walker has passed it, and it no longer changes.
type twins struct {
	unread []css.Node
	first  map[string]int
}

// firstTwin returns the order of the first rule that reads as rule does now.
func (x *gapSources) firstTwin(rule css.Node) int {
	same, own := x.twins[rule.Value()], x.order[rule]
	for ; len(same.unread) > 0 && x.order[same.unread[0]] < own; same.unread = same.unread[1:] {
		if same.first == nil {
			same.first = map[string]int{}
		}
		text := same.unread[0].String()
		if _, seen := same.first[text]; !seen {
			same.first[text] = x.order[same.unread[0]]
		}
	}
	if len(same.first) > 0 {
		if first, ok := same.first[rule.String()]; ok {
			return min(first, own)
		}
	}
	return own
}

// subject returns the first simple selector of the last compound.
func subject(selector []compound) string { return selector[len(selector)-1][0] }

// boundOf returns the last feature of a media query that is a minimum or a
// maximum, such as "min-width".
func boundOf(media css.Node) (bound string) {
	endsWord := func(r rune) bool { return strings.ContainsRune("(),:/ \t\r\n\f", r) }
	for _, word := range strings.FieldsFunc(css.Mask(media.Value()), endsWord) {
		if strings.Contains(word, "min") || strings.Contains(word, "max") {
			bound = word
		}
	}
	return bound
}

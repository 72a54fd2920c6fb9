package walker

import (
	"iter"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

// ruleRuns remembers, for one block, what follows its runs of prefixed rules.
type ruleRuns struct {
	// reach is how many rules of a run are read.
	reach int
	ends  map[string]runEnd
	// selectors holds those of the rules that end a run, once they are needed.
	selectors map[css.Node]map[string]bool
	// lastRule holds the last rule in which each selector stands.
	// It is filled only if a standard rule is not where it is expected.
	lastRule map[string]css.Node
}

// runEnd is the first node after a run of rules with some spelling of a pseudo.
type runEnd struct {
	node css.Node
	// standard is whether it has the pseudo without a prefix.
	standard bool
}

func (w *walker) removeSelectors(block css.Node, runs *ruleRuns) {
	for n := range block.Marked(forStaleSelectors) {
		removed := n.Kind() == css.Rule && n.HasColon() && !w.Disabled(n) && w.removeRule(n, runs)
		if !removed && n.HasBlock() {
			w.removeSelectors(n, &ruleRuns{reach: runs.reach})
		}
	}
}

// removeRule removes a rule that has a stale pseudo, leads up to a rule with the
// standard one, and styles nothing that later rules do not.
func (w *walker) removeRule(rule css.Node, runs *ruleRuns) bool {
	var text selector.Text
	vendors := prefix.In(rule.Value())
	for i := range w.plan.Selectors {
		s := &w.plan.Selectors[i]
		for _, spelling := range s.Spellings() {
			if s.Stale&spelling.Prefix == 0 || vendors&spelling.Prefix.Vendor() == 0 || !selector.MayHave(rule.Value(), spelling.Name) {
				continue
			}
			if text == (selector.Text{}) {
				text = selector.Read(rule.Value())
			}
			if !text.Has(spelling.Name) {
				continue
			}
			end := runs.after(rule, s)
			// A copy of the rule around it would not get a needed rule back.
			needed := !w.opts.NoAdd && slices.Contains(s.Add, spelling.Prefix) && !isNested(rule)
			e := edit{reason: staleSelector, node: rule, feature: s.Name, spelling: spelling.Name, prefix: spelling.Prefix, runs: runs}
			if end.standard && w.isReplaced(&e) {
				return w.remove(e, func() {
					if w.plan.WritesSelector(spelling.Name) {
						w.removals.noteCopy(rule, w.originalOf(rule), spelling.Prefix.Vendor())
					}
				})
			}
			if !end.standard && !needed && end.node.Exists() {
				w.removals.blocked = append(w.removals.blocked, blockedRule{rule, end.node, runs})
			}
		}
	}
	return false
}

// blockedRule is a stale rule, and the node that ends its run.
type blockedRule struct {
	rule, end css.Node
	runs      *ruleRuns
}

// removeUnblocked removes what would otherwise be left for a second run: stale
// rules that stayed only because of a rule that has gone since. Most must wait
// until the end, when a new copy may block them again. Those that are nested in
// a rule cannot, since that rule may be copied.
func (w *walker) removeUnblocked(onlyNested bool) {
	for _, b := range slices.Backward(w.removals.blocked) {
		if !b.rule.Parent().Exists() || b.end.Parent().Exists() || b.rule.Has(neededAgain) || onlyNested && !isNested(b.rule) {
			continue
		}
		b.runs.reach, b.runs.ends = groupReach, nil
		if w.removeRule(b.rule, b.runs) {
			// The copies that this run has made of it go too.
			for n, i := b.rule.Prev(), 0; n.Kind() == css.Rule && i < copyReach; n, i = n.Prev(), i+1 {
				if n.Offset() == b.rule.Offset() {
					w.remove(edit{reason: staleCopy, node: n}, nil)
				}
			}
		}
	}
}

// isNested reports whether a style rule holds n, at any depth.
func isNested(n css.Node) bool {
	for n = n.Parent(); n.Exists() && n.Kind() != css.Rule; {
		n = n.Parent()
	}
	return n.Exists()
}

func (r *ruleRuns) after(rule css.Node, s *plan.Selector) runEnd {
	end := r.ends[s.Name]
	if rule.Precedes(end.node) {
		return end
	}
	end = runEnd{}
	for n, i := rule.Next(), 0; n.Exists() && i < r.reach; n, i = n.Next(), i+1 {
		if end.node = n; n.Kind() != css.Rule {
			break
		}
		text := selector.Read(n.Value())
		end.standard = text.Has(s.Name)
		if end.standard || !slices.ContainsFunc(s.Spellings(), func(c plan.Spelling) bool { return text.Has(c.Name) }) {
			break
		}
	}
	if r.ends == nil {
		r.ends = map[string]runEnd{}
	}
	r.ends[s.Name] = end
	return end
}

// isReplaced reports whether each selector of a rule, without the prefix, stands
// in a later rule of its block.
func (w *walker) isReplaced(e *edit) bool {
	items := css.Commas(e.node.Value())
	note := func(twin css.Node) bool {
		if len(items) == 1 {
			e.twin = twin
		}
		return true
	}
	return !slices.ContainsFunc(items, func(item string) bool { return !w.hasTwin(item, e, note) })
}

// hasTwin reports whether fits accepts a later rule that has one selector of a
// stale rule, without that prefix or without any.
func (w *walker) hasTwin(item string, e *edit, fits func(css.Node) bool) bool {
	item = asStandard(item, e.feature, e.spelling)
	if end := e.runs.ends[e.feature].node; end.Exists() && item == end.Value() && fits(end) || e.runs.hasRule(item, e, fits) {
		return true
	}
	// ":-moz-placeholder" stands for two pseudos, and each order finds one.
	return strings.Contains(item, ":-") && (e.runs.hasRule(withoutPrefixes(item, slices.All(w.plan.Selectors)), e, fits) ||
		e.runs.hasRule(withoutPrefixes(item, slices.Backward(w.plan.Selectors)), e, fits))
}

func asStandard(item, name, spelled string) string {
	// Autoprefixer once wrote ":-moz-placeholder-shown", which starts like today's spelling.
	if name == ":placeholder-shown" {
		item = selector.Read(item).Respelled(":-moz-placeholder-shown", name)
	}
	// Of two pseudos that touch, one call respells only the first.
	for i := 0; i < 2 && selector.MayHave(item, spelled); i++ {
		item = selector.Read(item).Respelled(spelled, name)
	}
	return item
}

// hasRule reports whether fits accepts a rule after the stale one that has a selector.
func (r *ruleRuns) hasRule(item string, e *edit, fits func(css.Node) bool) bool {
	item = selector.Canonical(item)
	// The run may end at a copy for another pseudo, and the standard rule follow that.
	for n, i := r.ends[e.feature].node, 0; n.Kind() == css.Rule && i < copyReach; n, i = n.Next(), i+1 {
		if r.selectorsOf(n)[item] && fits(n) {
			return true
		}
		if !strings.Contains(n.Value(), ":-") {
			break
		}
	}
	last := r.last(item, e.node.Parent())
	return last.Exists() && last.Offset() > e.node.Offset() && fits(last)
}

func (r *ruleRuns) selectorsOf(rule css.Node) map[string]bool {
	if r.selectors == nil {
		r.selectors = map[css.Node]map[string]bool{}
	}
	if r.selectors[rule] == nil {
		r.selectors[rule] = map[string]bool{}
		for _, item := range css.Commas(rule.Value()) {
			r.selectors[rule][selector.Canonical(item)] = true
		}
	}
	return r.selectors[rule]
}

func (r *ruleRuns) last(item string, block css.Node) css.Node {
	if r.lastRule == nil {
		r.lastRule = map[string]css.Node{}
		for n := range block.Children() {
			if n.Kind() == css.Rule {
				for _, each := range css.Commas(n.Value()) {
					r.lastRule[selector.Canonical(each)] = n
				}
			}
		}
	}
	return r.lastRule[item]
}

// withoutPrefixes serves a selector with more than one prefixed pseudo.
func withoutPrefixes(item string, pseudos iter.Seq2[int, plan.Selector]) string {
	for _, s := range pseudos {
		for _, spelling := range s.Spellings() {
			if selector.MayHave(item, spelling.Name) {
				item = asStandard(item, s.Name, spelling.Name)
			}
		}
	}
	return item
}

package prefixer

import (
	"slices"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/selector"
)

// ruleRuns remembers, for one block, what follows its runs of prefixed rules.
type ruleRuns struct {
	ends map[*plan.Selector]runEnd
	// lastRule holds the last rule in which each selector stands. It is filled
	// only if a standard rule is not where it is expected.
	lastRule map[string]css.Node
}

// runEnd is the first node after a run of rules with some spelling of a pseudo.
type runEnd struct {
	node css.Node
	// standard is whether it has the pseudo without a prefix.
	standard bool
	// selectors are its own, once they are needed.
	selectors map[string]bool
}

func (w *walker) removeSelectors(block css.Node, runs *ruleRuns) {
	for n := range block.Marked(forStaleSelectors) {
		if n.Kind() == css.Rule && n.HasColon() && !w.Disabled(n) && w.isStaleRule(n, runs) {
			n.Remove()
		} else if n.HasBlock() {
			w.removeSelectors(n, &ruleRuns{})
		}
	}
}

// isStaleRule reports whether a rule has a stale pseudo, leads up to a rule with
// the standard one, and styles nothing that later rules do not.
func (w *walker) isStaleRule(rule css.Node, runs *ruleRuns) bool {
	var text selector.Text
	for i := range w.plan.Selectors {
		s := &w.plan.Selectors[i]
		for _, spelling := range s.Spellings {
			if s.Stale&spelling.Prefix == 0 || !selector.MayHave(rule.Value(), spelling.Name) {
				continue
			}
			if text == (selector.Text{}) {
				text = selector.Read(rule.Value())
			}
			if text.Has(spelling.Name) && runs.after(rule, s).standard && w.isReplaced(rule, s, spelling, runs) {
				if slices.Contains(s.Add, spelling.Prefix) {
					w.removals.noteCopy(rule, runs.ends[s].node, spelling.Prefix.Vendor())
				}
				return true
			}
		}
	}
	return false
}

func (r *ruleRuns) after(rule css.Node, s *plan.Selector) runEnd {
	end := r.ends[s]
	if rule.Precedes(end.node) {
		return end
	}
	end = runEnd{}
	for n := rule.Next(); n.Exists(); n = n.Next() {
		if end.node = n; n.Kind() != css.Rule {
			break
		}
		text := selector.Read(n.Value())
		end.standard = text.Has(s.Name)
		if end.standard || !slices.ContainsFunc(s.Spellings, func(c plan.Spelling) bool { return text.Has(c.Name) }) {
			break
		}
	}
	if r.ends == nil {
		r.ends = map[*plan.Selector]runEnd{}
	}
	r.ends[s] = end
	return end
}

// isReplaced reports whether each selector of a rule, without the prefix, stands
// in a later rule of its block.
func (w *walker) isReplaced(rule css.Node, s *plan.Selector, spelling plan.Spelling, runs *ruleRuns) bool {
	end := runs.ends[s]
	standard := selector.Read(rule.Value()).Respelled(spelling.Name, s.Name)
	if standard == end.node.Value() {
		return true
	}
	if end.selectors == nil {
		end.selectors = map[string]bool{}
		for _, item := range css.Commas(end.node.Value()) {
			end.selectors[selector.Canonical(item)] = true
		}
		runs.ends[s] = end
	}
	stands := func(item string) bool { return end.selectors[item] || rule.Precedes(runs.last(item, rule.Parent())) }
	for _, item := range css.Commas(standard) {
		if !stands(selector.Canonical(item)) && !stands(selector.Canonical(w.withoutPrefixes(item))) {
			return false
		}
	}
	return true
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
func (w *walker) withoutPrefixes(item string) string {
	for _, s := range w.plan.Selectors {
		for _, spelling := range s.Spellings {
			if selector.MayHave(item, spelling.Name) {
				item = selector.Read(item).Respelled(spelling.Name, s.Name)
			}
		}
	}
	return item
}

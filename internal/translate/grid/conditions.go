package grid

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// enclosingMedia returns the nearest "@media" that is or holds n.
func enclosingMedia(n css.Node) css.Node {
	for n.Exists() && !n.Is("@media") {
		n = n.Parent()
	}
	return n
}

// conditions returns the conditional at-rules that are or hold n, outermost first.
func conditions(n css.Node) []css.Node {
	var list []css.Node
	for ; n.Exists(); n = n.Parent() {
		switch n.Key() {
		case "@media", "@supports", "@container", "@scope", "@document", "@-moz-document":
			list = append(list, n)
		}
	}
	slices.Reverse(list)
	return list
}

func conditionText(condition css.Node) string { return condition.Key() + " " + condition.Value() }

// conditionsText returns a text that is the same for blocks under the same conditions.
func conditionsText(block css.Node) string {
	var text strings.Builder
	for _, condition := range conditions(block) {
		text.WriteString(conditionText(condition) + "{")
	}
	return text.String()
}

// wrapAfter puts rules after a node, under the conditions of a template's block,
// and returns the outermost at-rule that it made. Conditions that hold there
// anyway are not repeated, except for the nearest media query.
func (t *Translator) wrapAfter(after, template css.Node, rules []css.Node) css.Node {
	holds := map[string]bool{}
	for _, condition := range conditions(after.Parent()) {
		holds[conditionText(condition)] = true
	}
	media := enclosingMedia(template)
	var outer, inner css.Node
	for _, condition := range conditions(template) {
		if condition != media && holds[conditionText(condition)] {
			continue
		}
		wrapper := rules[0].NewAtRule(condition.Key(), condition.Value())
		if inner.Exists() {
			inner.Append(wrapper)
		} else {
			outer = wrapper
			t.host.Insert(outer, after.InsertAfter)
			// At the top level PostCSS copies a stray ";" along with the space.
			if after.Parent().Kind() == css.Root && after.Prev().Exists() && strings.Contains(after.Before(), ";") {
				outer.SetBefore(after.Before())
			}
		}
		inner = wrapper
	}
	for _, rule := range rules {
		inner.Append(rule)
	}
	return outer
}

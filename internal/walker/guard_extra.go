package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/selector"
)

var neededExtra = Guard{
	Name:     "needed-extra",
	Reason:   "a prefix that `--extra` would add for the targets stays, also in a run without that option",
	Example:  "a { -webkit-mask-box-image: url(a.png) 9; mask-border: url(a.png) 9 }",
	Browsers: "chrome 130",
	on:       staleProperty | staleValue | staleSelector | staleAtRule,
	check:    (*walker).isNoNeededExtra,
}

var clampBox = Guard{
	Name:     "clamp-box",
	Reason:   "the box that `--extra` gives a line clamp stands in a rule with no specificity, so that any `display` of yours wins",
	Example:  ".hide { display: none } .title { line-clamp: 2 }",
	Browsers: "chrome 130",
	Extra:    true,
}

func (w *walker) isNoNeededExtra(e *edit) bool {
	if w.gaps == nil {
		w.gaps = w.plan.Gaps()
	}
	if w.gaps.Vendors&e.prefix.Vendor() == 0 {
		return true
	}
	kind := needs.Property
	switch e.reason {
	case staleValue:
		kind = needs.Value
	case staleSelector:
		kind = needs.Selector
	case staleAtRule:
		kind = needs.AtRule
	}
	return w.gaps.Wanted(kind, e.feature)&e.prefix.Vendor() == 0
}

// clampBoxEnd ends each selector of the rule for a box. Without it, the box would
// beat the browser's own rule for the attribute.
const clampBoxEnd = ":not([hidden]))"

const chooseBox = `write "display: -webkit-box" beside the clamp to choose the box`

// placeClampBox finds a safe place for the box that a line clamp needs, and returns
// the part of it that is still to go beside the declaration.
func (w *walker) placeClampBox(decl css.Node, box []hacks.Copy) []hacks.Copy {
	if w.opts.NoGuards || !slices.ContainsFunc(box, func(c hacks.Copy) bool { return c.Name == "display" }) {
		return box
	}
	if w.displays == nil {
		w.displays = findDisplays(w.root)
	}
	rule, e := decl.Parent(), edit{node: decl, feature: decl.Key(), prefix: prefix.Webkit, guard: &clampBox}
	switch weakest, ok := w.displays.withoutSpecificity(rule); {
	case ok && !w.displays.loseTo(rule):
		holder := rule.CloneEmpty()
		holder.SetValue(weakest)
		rule.InsertBefore(holder)
		for _, each := range box {
			part := decl.Clone()
			part.SetName(each.Name)
			part.SetValue(each.Value)
			part.DropImportant()
			holder.Append(part)
			e.name, e.spelling, e.value = each.Name, each.Name, each.Value
			w.log(diag.Add, &e)
		}
		w.warnOfOldClamps(decl)
	case !w.displays.all.meet(rule):
		return box
	default:
		e.name, e.spelling, e.value = "display", "display", "-webkit-box"
		w.log(diag.Skip, &e)
		w.Warn(decl, diag.Conflict, `this clamp does not work where "-webkit-line-clamp" is needed, since the box for it could beat `+
			`the "display" of another rule; `+chooseBox)
	}
	return nil
}

// warnOfOldClamps names, once in a sheet, the targets that drop a rule with
// ":where()". That came in the same versions as ":is()", which the data has.
func (w *walker) warnOfOldClamps(decl css.Node) {
	if w.displays.warned {
		return
	}
	w.displays.warned = true
	needing := w.plan.Needing(needs.Property, "line-clamp", prefix.Webkit)
	if old := needing.Without(needing.Supporting("css-matches-pseudo")); !old.IsEmpty() {
		w.Warn(decl, diag.Conflict, `the lines are not clamped in `+old.String()+`, since the box for it stands in ":where()", `+
			`so as not to beat another "display"; `+chooseBox)
	}
}

// withoutSpecificity turns ".a, p" into ":where(.a:not([hidden])), :where(p:not([hidden]))".
// It reports false for a block that ":where()" cannot stand for.
func (d *displayRules) withoutSpecificity(rule css.Node) (string, bool) {
	nested := false
	for n := rule; n.Exists(); n = n.Parent() {
		if _, known := d.fits[n]; !known && n.Kind() == css.Rule {
			d.fits[n] = fitsInWhere(n.Value())
		}
		// A mixin may be included at the top or in a rule, so that "&" may be wrong.
		isCondition := n.Is("@media") || n.Is("@supports") || n.Is("@container") || n.Is("@layer")
		if !d.fits[n] && (n == rule || n.Kind() != css.Root && !isCondition) {
			return "", false
		}
		nested = nested || n != rule && n.Kind() == css.Rule
	}
	items := css.Commas(rule.Value())
	for i, item := range items {
		if nested && !strings.Contains(css.MaskSelector(item), "&") {
			item = "& " + item
		}
		items[i] = ":where(" + item + clampBoxEnd
	}
	return strings.Join(items, ", "), true
}

// fitsInWhere leaves out pseudo-elements, the pseudo-classes that get copies or
// belong to a framework, and the placeholders and mixins of SCSS and Less.
func fitsInWhere(list string) bool {
	for pseudo := range selector.Read(list).Pseudos() {
		switch pseudo.Name {
		case ":hover", ":focus", ":focus-within", ":active", ":not", ":is", ":where", ":has", ":root",
			":first-child", ":last-child", ":nth-child", ":first-of-type", ":last-of-type", ":nth-of-type":
		default:
			return false
		}
	}
	masked := css.MaskSelector(list)
	parts := css.Split(masked)
	for i, part := range parts {
		if part.Kind == css.Call && (i == 0 || !parts[i-1].IsDivider(':')) {
			return false
		}
	}
	return masked != "" && !strings.Contains(masked, "%") && !strings.Contains(list, "{")
}

// displayRules holds the subjects of the rules that set "display".
type displayRules struct {
	all subjects
	// weak are those with no specificity, and layered those inside an @layer.
	weak, layered subjects
	// layers holds the layer of each of the latter.
	layers map[string]bool
	// fits holds the answer of [fitsInWhere] for the rules around the clamps.
	fits map[css.Node]bool
	// warned is whether the sheet has had its warning of old targets.
	warned bool
}

func findDisplays(root css.Node) *displayRules {
	found := &displayRules{layers: map[string]bool{}, fits: map[css.Node]bool{}}
	for n := range root.Descendants() {
		block := n.Parent()
		if n.Kind() != css.Decl || !n.Is("display") || block.Find("display") != n || isOldBox(winner(block, "display").Value()) {
			continue
		}
		found.all.add(block)
		if layer := layerOf(block); layer != "" {
			found.layered.add(block)
			found.layers[layer] = true
		}
		if block.Kind() == css.Rule && slices.ContainsFunc(css.Commas(block.Value()), hasNoSpecificity) {
			found.weak.add(block)
		}
	}
	return found
}

// loseTo reports whether even a rule with no specificity may beat one of the rules.
func (d *displayRules) loseTo(rule css.Node) bool {
	return d.weak.meet(rule) || (len(d.layers) > 1 || !d.layers[layerOf(rule)]) && d.layered.meet(rule)
}

// layerOf returns the preludes of the @layer rules around a block, or "".
func layerOf(block css.Node) (path string) {
	for n := block; n.Exists(); n = n.Parent() {
		if n.Is("@layer") {
			path += "." + n.Value()
		}
	}
	return path
}

// hasNoSpecificity picks selectors such as "*" and ":where(p) > *".
func hasNoSpecificity(item string) bool {
	return !slices.ContainsFunc(css.Split(item), func(part css.Part) bool {
		return !part.IsCall("where") && strings.Trim(part.Text, "*>+~: \t\r\n") != ""
	})
}

// isClampBox reports whether a block holds the box of a line clamp.
func isClampBox(block css.Node) bool {
	return block.Declares("-webkit-line-clamp") || block.Declares("line-clamp") || strings.HasSuffix(block.Value(), clampBoxEnd)
}

package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/condition"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

func (w *walker) rewriteSupports(rule css.Node) {
	// A compiler repeats one condition hundreds of times. In a source, the
	// variables in it may differ from place to place.
	if last := &w.lastSupports; last.text != rule.Value() || rule.Sheet().IsSource() {
		last.text, last.rewritten = rule.Value(), featureTests{w: w, rule: rule}.rewrite(rule.Value())
	}
	w.replace(edit{reason: testPrefixes, node: rule, feature: "@supports", value: w.lastSupports.rewritten})
}

// featureTests prefixes the declarations in the condition of one rule.
type featureTests struct {
	w    *walker
	rule css.Node
	// fixed holds the properties whose tests are to stay as they are.
	fixed map[string]bool
}

func (f featureTests) rewrite(text string) string {
	text, err := condition.Supports(text, f)
	if err != nil {
		f.rule.Abort(err.Error())
	}
	return text
}

// IsCopy implements [condition.Prefixer].
func (f featureTests) IsCopy(name, value string, tested func(string) bool) bool {
	if f.fixed[f.w.plan.Family(name)] {
		return false
	}
	masked := css.Mask(value)
	if p := f.w.plan.Property(name); !strings.HasPrefix(name, "-") && prefix.In(masked) == prefix.None && (p == nil || p.Family == p) {
		return false
	}
	all := f.w.plan.ForNone()
	family := all.Family(name)
	if all.IsStale(name) && tested(family) {
		return true
	}
	for v := range all.StaleValues(all.Property(family)) {
		if v.StaleIn(masked) != prefix.None {
			return true
		}
	}
	return false
}

// Alternatives implements [condition.Prefixer]. It runs the passes for
// properties and values on a rule that holds only this declaration.
func (f featureTests) Alternatives(name, value string) []string {
	if f.fixed[f.w.plan.Family(name)] || f.isOff(css.Key(name), css.Mask(value)) || !f.mayChange(name, value) {
		return nil
	}
	sheet, _ := css.Parse([]byte("a{}"))
	defer sheet.Release()
	rule := sheet.Root().First()
	decl := rule.NewDecl(name, value)
	decl.SetBefore("")
	rule.Append(decl)

	w := newWalker(sheet, f.w.opts, f.w.plan.ForSupports(), grid.Off)
	w.guards, w.source, w.inCondition = f.w.guards, f.w.source.inCondition(f.rule), true
	if err := sheet.Edit(func() { w.prefixAlone(decl) }); err != nil {
		f.rule.Abort(err.Text)
	}
	var alternatives []string
	for n := range rule.Children() {
		f.rule.Reserve(len(alternatives)+1, len(n.Value()))
		alternatives = append(alternatives, n.Name()+": "+n.Value())
	}
	return alternatives
}

// mayChange spares most conditions the compiling of a second plan.
func (f featureTests) mayChange(name, value string) bool {
	_, rest := prefix.Cut(name)
	p := f.w.plan.Property(rest)
	marks := surveyValues(&f.w.plan.Anywhere, value, css.LettersOf(value))
	if p != nil && p.Values() != nil {
		marks |= surveyValues(p.Values(), value, css.LettersOf(value))
	}
	return name != "" && (marks&forValues != 0 || p != nil && len(p.Add) > 0)
}

// isOff applies the options. Unlike elsewhere, only the grid option itself can
// turn grids on in a condition.
func (f featureTests) isOff(key, masked string) bool {
	return !f.w.opts.GridInSupports && (isGridProperty(key) || displays(key, masked, "grid")) ||
		f.w.opts.NoFlexbox && (isFlexboxProperty(key) || displays(key, masked, "flex"))
}

// prefixAlone prefixes the only declaration of a rule.
func (w *walker) prefixAlone(decl css.Node) {
	rule := decl.Parent()
	if p := w.plan.Property(decl.Name()); p != nil {
		b := block{view: hacks.NewBlock(rule, false)}
		c := w.newCascade(decl)
		w.prefixProperty(&b, p, &c)
	}
	// Autoprefixer goes by position here, so it translates some copies again, and by
	// the first name in the rule.
	for i := 0; ; i++ {
		decls := slices.Collect(rule.Children())
		if i >= min(len(decls), groupReach) {
			return
		}
		forms, missing := w.translate(decls[i], w.plan.Property(decls[0].Name()), vendorOf(decls[i], prefix.None))
		w.writeForms(decls[i], forms, missing)
	}
}

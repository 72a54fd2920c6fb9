package grid

import (
	"slices"
	"strconv"

	"github.com/goprefix/goprefix/internal/css"
)

// PlaceAreas gives each "grid-area" that names an area its lines.
func (t *Translator) PlaceAreas() {
	s := t.survey()
	if len(s.templates) == 0 || len(s.items) == 0 {
		return
	}
	for block := range t.clearedBlocks() {
		if !t.cleared[block.Parent()] {
			t.clearBlock(block, false)
		}
	}
	clear(t.inherited) // a gap depends on the text of rules, which has changed
	families := t.families(t.gapAt)
	t.settleSpacing(s.templates)
	p := placer{
		t:         t,
		positions: newPositions(t.sheet.Root()),
		history:   newSpanHistory(),
		earlier:   findPlacedRules(s.placedRules),
		byName:    map[string]*outlet{},
	}
	for _, decl := range s.items {
		f := families[decl.Value()]
		if f == nil || decl.Parent().Kind() == css.Root || t.host.Disabled(decl) {
			continue
		}
		// Autoprefixer takes one such item to mean that the rest are placed too.
		if decl.Parent().First().Is(msRow) {
			break
		}
		if !t.cleared[decl.Parent()] {
			p.place(p.newItem(decl, f))
		}
	}
	for _, out := range p.outlets {
		p.flush(out)
	}
}

// settleSpacing infers the spacing of the templates' copies before any item can
// sway it. Autoprefixer does so by printing the rules for which it seeks a gap.
func (t *Translator) settleSpacing(templates []css.Node) {
	for _, decl := range templates {
		if above := decl.Prev(); !t.inSource(above) && !t.block(decl.Parent()).lastGap.Exists() {
			_ = above.String()
		}
	}
}

// placer places the items of one sheet, in the order of the text.
type placer struct {
	t         *Translator
	positions *positions
	history   *spanHistory
	earlier   placedRules

	outlets []*outlet
	byName  map[string]*outlet
}

// outlet is where the new rules of a family go.
type outlet struct {
	// last is the node after which they go, if any is known yet.
	last css.Node
	// heldFor is the item for which last was made, if last had nowhere to go. It
	// then joins the sheet only if something is to follow it.
	heldFor css.Node

	// queues hold the rules that are to go under new conditions.
	queues      []*queue
	byCondition map[string]*queue
}

type queue struct {
	template css.Node
	rules    []css.Node
}

// item is a "grid-area" that is being placed.
type item struct {
	decl, block css.Node
	name        string
	family      *family
	outlet      *outlet

	selectors    []string
	hasAncestors bool
	overlapping  []trieNode
	// top is the media query around the block, or else the block; index is where
	// it stood before the item was placed.
	top   css.Node
	index int

	// movedOutlet says that the outlet is at a rule with lines for this item.
	movedOutlet bool
}

func (p *placer) newItem(decl css.Node, f *family) *item {
	it := &item{decl: decl, block: decl.Parent(), name: decl.Value(), family: f, outlet: p.byName[f.newest]}
	if it.outlet == nil {
		it.outlet = &outlet{}
		p.byName[f.newest], p.outlets = it.outlet, append(p.outlets, it.outlet)
	}
	if it.block.Kind() == css.Rule {
		it.selectors = css.Commas(it.block.Value())
		it.hasAncestors = hasAncestors(it.block)
	}
	if it.top = enclosingMedia(it.block); !it.top.Exists() {
		it.top = it.block
	}
	it.index = p.positions.index(it.top)
	it.overlapping = p.history.overlapping(it)
	return it
}

// place goes through the templates of an item's family in order.
func (p *placer) place(it *item) {
	named := it.family.areas[it.name]
	// Templates without the area only move the outlet on, so a run of them is
	// passed in one step.
	passed := 0
	pass := func(lacking int) {
		if lacking > passed && it.index > p.positions.index(it.outlet.last) {
			it.outlet.moveTo(it.top)
		}
		passed = lacking
	}
	for _, i := range named.holdersFor(it) {
		h := named.holders[i]
		pass(h.index - i)
		switch {
		case h.media == "" && !h.contested:
			p.placeInBlock(it, h, axes{})
			it.outlet.moveTo(it.block)
			it.movedOutlet = true
		case it.block.Kind() != css.Rule: // there is no selector for a new rule
		case h.media != "":
			p.placeUnderMedia(it, h)
		case it.hasAncestors:
			p.t.clearBlock(it.block, !p.t.noRemove)
			p.placeInBlock(it, h, h.resized)
		default:
			p.placeInRival(it, h)
		}
	}
	pass(it.family.size - len(named.holders))
	p.history.record(it)
}

// placeInBlock puts the lines of an area at the start of the item's own block.
func (p *placer) placeInBlock(it *item, h holder, spans axes) {
	for _, decl := range slices.Backward(p.lines(it, h, spans)) {
		p.t.host.Insert(decl, it.block.Prepend)
	}
}

// placeInRival adds a rule for the item as a child of another grid.
func (p *placer) placeInRival(it *item, h holder) {
	rule, out := p.newRule(it, h), it.outlet
	it.movedOutlet = true
	if same, ok := p.earlier.claim(rule, anyMedia); ok {
		out.moveTo(same)
	} else if out.last.Exists() {
		p.insertAfter(p.open(out), rule)
		out.moveTo(rule)
	} else {
		out.last, out.heldFor = rule, it.block
	}
}

// placeUnderMedia adds a rule for the item under the conditions of a template:
// in the template's own "@media" if that comes later, or else in a new one.
func (p *placer) placeUnderMedia(it *item, h holder) {
	rule, q := p.newRule(it, h), it.outlet.queueFor(h.block)
	rule.CopySpacing(h.block)
	if !it.movedOutlet {
		it.outlet.moveTo(it.top)
	}
	if _, ok := p.earlier.claim(rule, h.media); ok {
		return
	}
	if parent := h.block.Parent(); h.block.Kind() == css.Rule && p.positions.index(parent) > it.index {
		p.t.host.Insert(rule, parent.Append)
	} else {
		q.rules = append(q.rules, rule)
	}
}

func (p *placer) newRule(it *item, h holder) css.Node {
	rule := it.block.CloneEmpty()
	if h.contested {
		rule.Reserve(len(h.selectors), len(rule.Value()))
		rule.Reserve(len(it.selectors), len(enclosingRule(h.block).Value()))
		rule.SetValue(scoped(rule.Value(), h.selectors))
	}
	for _, decl := range p.lines(it, h, h.resized) {
		rule.Append(decl)
	}
	return rule
}

// lines returns the declarations that put an item in an area. A span of 1 is
// written only where spans asks for it, or an earlier item's would apply.
func (p *placer) lines(it *item, h holder, spans axes) []css.Node {
	decls := make([]css.Node, 0, 4)
	add := func(name string, value int) {
		decl := it.decl.NewDecl(name, strconv.Itoa(value))
		decl.CopyColon(it.decl)
		decls = append(decls, decl)
	}
	inherited := p.history.exceeds(it.overlapping, h)
	add(msRow, h.row.start)
	if h.row.span() > 1 || spans.row || inherited.row {
		add(msRowSpan, h.row.span())
	}
	add(msColumn, h.column.start)
	if h.column.span() > 1 || spans.column || inherited.column {
		add(msColumnSpan, h.column.span())
	}
	return decls
}

func (o *outlet) moveTo(n css.Node) { o.last, o.heldFor = n, css.Node{} }

func (o *outlet) queueFor(template css.Node) *queue {
	key := conditionsText(template)
	if o.byCondition[key] == nil {
		if o.byCondition == nil {
			o.byCondition = map[string]*queue{}
		}
		o.byCondition[key] = &queue{template: template}
		o.queues = append(o.queues, o.byCondition[key])
	}
	return o.byCondition[key]
}

func (p *placer) insertAfter(n, rule css.Node) {
	p.t.host.Insert(rule, n.InsertAfter)
	p.positions.noteAfter(n, rule)
}

// open returns the node of the sheet after which the next rule of an outlet goes.
func (p *placer) open(out *outlet) css.Node {
	if out.heldFor.Exists() {
		p.insertAfter(out.heldFor, out.last)
		out.moveTo(out.last)
	}
	return out.last
}

func (p *placer) flush(out *outlet) {
	for _, q := range out.queues {
		if len(q.rules) > 0 {
			out.moveTo(p.t.wrapAfter(p.open(out), q.template, q.rules))
		}
	}
}

// Package walker brings the prefixes of a parsed stylesheet up to date. It alone
// knows the order of the passes, and it touches no file.
package walker

import (
	"iter"
	"math"
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/grid"
	"github.com/goprefix/goprefix/internal/translate/transition"
)

// Options are the choices of the user that the plan does not hold.
type Options struct {
	// Grid is the mode at the top of a file.
	Grid grid.Mode
	// GridInSupports also translates the grids that an @supports condition tests.
	GridInSupports bool

	NoFlexbox, NoAdd, NoRemove, NoCascade, NoSupports, NoGuards bool
	// LogEdits adds a message for each edit.
	LogEdits bool
}

// walker edits one sheet.
type walker struct {
	opts *Options
	plan *plan.Plan
	root css.Node

	controls
	removals removals
	forms    map[valueForm]translatedForm
	// lastSupports is the latest condition of an @supports rule, and what it became.
	lastSupports struct{ text, rewritten string }
	grid         *grid.Translator
	// reviewsGrids is whether to warn of what Internet Explorer cannot do.
	reviewsGrids bool
	// inCondition is whether the sheet stands for one test of an @supports rule.
	inCondition bool
	// inCopiedRule is whether the pass for selectors is inside a copy that it has made.
	inCopiedRule bool

	guards   *guardTable
	pending  edit
	warnings []diag.Message
	edits    []logged
	// source is nil for plain CSS.
	source *source

	// notables are the declarations that the survey has marked for the guards.
	notables []css.Node

	// The guards fill these when they first need them.
	boxes       *oldBoxes
	keyframes   map[string]map[string]css.Node
	boxCopies   *boxCopies
	displays    *displayRules
	gaps        *plan.Gaps
	decorated   decorated
	timingLists verdict
	// These hold the lengths of the timing lists that rules may lend.
	lentLonghands, lentShorthands map[int]bool
	// aliases holds the latest prefixed properties, by the hash of their names.
	aliases [16]alias
	// pruned is the transition in hand, with its stale items and without.
	pruned [2]transition.List
	// These are about the block in hand.
	twins       blockTwins
	timings     blockTimings
	ruleVendors ruleVendors
}

// Rewrite edits a sheet, and returns its warnings and log. Its error is that of a limit.
func Rewrite(sheet *css.Sheet, p *plan.Plan, opts *Options) ([]diag.Message, *diag.Message) {
	w := newWalker(sheet, opts, p, opts.Grid)
	w.readSource(sheet)
	w.guards = guardsFor(opts, w.source != nil)
	err := sheet.Edit(func() { w.run(sheet) })
	w.warnings = append(w.warnings, w.source.warnings()...)
	return w.messages(), err
}

func newWalker(sheet *css.Sheet, opts *Options, p *plan.Plan, mode grid.Mode) *walker {
	w := &walker{opts: opts, plan: p, root: sheet.Root()}
	w.controls = controls{sink: w, topGrid: mode}
	w.grid = grid.New(sheet, w, opts.NoRemove)
	return w
}

// run is the list of passes. Each sees what those before it have inserted.
func (w *walker) run(sheet *css.Sheet) {
	root := sheet.Root()
	w.readControls(sheet, !w.opts.NoAdd, !w.opts.NoRemove)
	w.survey(sheet)
	if !w.opts.NoRemove {
		w.removeAtRules()
		w.removeSelectors(root, &ruleRuns{reach: math.MaxInt})
		w.removeUnblocked(true)
		w.removeDeclarations(root)
	}
	if !w.opts.NoAdd {
		w.addAtRules(root, prefix.None, false)
		w.addSelectors(root, prefix.None)
		w.addProperties(new(block), root, place{})
		if w.GridMode(root) != grid.Off && w.mayPlaceAreas() {
			w.grid.PlaceAreas()
		}
		w.addValues(root, place{})
		w.removals.undoNeedless()
	}
	w.removeUnblocked(false)
	if !w.opts.NoGuards {
		sheet.KeepLineEnds()
	}
}

// marked yields, from all under a block, the nodes that the survey has marked so.
func marked(block css.Node, marks css.Marks) iter.Seq[css.Node] {
	return func(yield func(css.Node) bool) { yieldMarked(block, marks, yield) }
}

func yieldMarked(block css.Node, marks css.Marks, yield func(css.Node) bool) bool {
	for n := range block.Marked(marks) {
		if !yield(n) || n.HasBlock() && n.Parent().Exists() && !yieldMarked(n, marks, yield) {
			return false
		}
	}
	return true
}

// place is what the ancestors of a declaration mean for it.
type place struct {
	// vendor is the only one that reads the block, or None.
	vendor                  prefix.Prefix
	inSupports, inKeyframes bool
}

// inside returns the place of what is in a block that stands at p.
func (p place) inside(block css.Node) place {
	return place{
		vendor:      vendorOf(block, p.vendor),
		inSupports:  p.inSupports || block.Is("@supports"),
		inKeyframes: p.inKeyframes || block.Is("@keyframes"),
	}
}

// vendorOf returns the only vendor that reads a node, given that of its parent.
func vendorOf(n css.Node, outer prefix.Prefix) prefix.Prefix {
	if n.Kind() == css.Rule {
		if n.HasColon() {
			for text := range prefix.Pseudos(n.Value()) {
				return prefix.Of(text)
			}
		}
		return outer
	}
	if name := strings.TrimPrefix(n.Name(), "@"); strings.HasPrefix(name, "-") && !n.Has(fromGrid) {
		return prefix.Of(name)
	}
	return outer
}

// view returns what a hack sees of a declaration.
func view(decl css.Node, block *hacks.Block) hacks.Decl {
	return hacks.Decl{Name: decl.Key(), Text: decl.Value(), Masked: css.Mask(decl.Value()), Block: block}
}

// Warn implements [grid.Host].
func (w *walker) Warn(n css.Node, code diag.Code, message string) { w.WarnAt(n, "", code, message) }

// maxWarnings bounds the memory for a sheet that has a fault in every line.
const maxWarnings = 100_000

// WarnAt implements [grid.Host].
func (w *walker) WarnAt(n css.Node, word string, code diag.Code, message string) {
	if len(w.warnings) < maxWarnings && !w.silenced(n) {
		w.warnings = append(w.warnings, diag.Message{Offset: n.OffsetOf(word), Code: code, Text: message})
	}
}

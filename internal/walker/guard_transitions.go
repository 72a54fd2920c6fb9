package walker

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/transition"
)

var liveTransition = Guard{
	Name:     "live-transition",
	Reason:   "a prefixed item of a transition stays unless each property moves in the same way without it",
	Example:  "a { transition: -webkit-transform 1s }",
	Browsers: "chrome 130",
	on:       staleTransition,
	check:    (*walker).movesAlike,
}

var transitionInStep = Guard{
	Name:     "transition-in-step",
	Reason:   "a prefixed item joins a transition only at a place where it gets the timing of its original",
	Example:  "a { transition-property: top, transform; transition-duration: 1s, 2s }",
	Browsers: "safari 8",
}

func (w *walker) movesAlike(e *edit) bool {
	decl := e.node
	if isForOldBrowsers(decl) && !strings.Contains(decl.Value(), ",") || isOverriddenTransition(decl) {
		return true
	}
	list, kept := w.pruned[0], w.pruned[1]
	c := w.transitionContext(decl, len(list))
	// Firefox reads WebKit's names beside its own.
	hasMoz := slices.ContainsFunc(list, func(i transition.Item) bool { return strings.HasPrefix(i.Property, "-moz-") })
	isSame := func(other transition.List) bool {
		return c.Same(list, other, prefix.Webkit) && (!hasMoz || c.Same(list, other, prefix.Webkit|prefix.Moz))
	}
	if (len(c.Timings) > 0 || !list.OnlyRepeats(kept)) && !isSame(kept) {
		// What no current engine reads can go all the same, if it holds no place.
		kept = list.Without(func(name string) bool { return w.plan.IsStale(name) && !isRead(prefix.Of(name)) && name[0] == '-' })
		e.value = kept.String()
		return !e.removes && len(kept) < len(list) && isSame(kept)
	}
	if !e.removes || len(kept) == 0 {
		return true
	}
	above := nearestTransition(decl, css.Node.Prev, isAboutTransitions)
	return above.Is(decl.Key()) && isAsImportant(above, decl) && (above.Value() == e.value || isSame(transition.Parse(above.Value())))
}

func isAboutTransitions(n css.Node) bool {
	_, name := prefix.Cut(n.Name())
	return css.HasPrefixFold(name, "transition") && !isUnread(n)
}

func isOverriddenTransition(decl css.Node) bool {
	return nearestTransition(decl, css.Node.Next, func(n css.Node) bool {
		return (n.Is("transition") || n.Is(decl.Key())) && isAsImportant(n, decl) && !isForOldBrowsers(n) &&
			(!isMistyped(n.Key(), css.Mask(n.Value())) || isMistyped(decl.Key(), css.Mask(decl.Value())))
	}).Exists()
}

func nearestTransition(decl css.Node, step func(css.Node) css.Node, match func(css.Node) bool) css.Node {
	n := step(decl)
	for i := 0; n.Exists() && (n.Kind() != css.Decl || !match(n)); i++ {
		if n = step(n); i == groupReach {
			return decl.First()
		}
	}
	return n
}

// inStep reports whether Autoprefixer's lists for a transition move each
// property as the author's list does.
func (w *walker) inStep(decl css.Node, list, merged transition.List) bool {
	if w.opts.NoGuards || len(merged) == len(list) {
		return true
	}
	c := w.transitionContext(decl, len(list))
	if len(c.Timings) == 0 && (len(list) == 1 || merged.OnlyRepeats(list)) {
		return true
	}
	for _, vendor := range [...]prefix.Prefix{prefix.Webkit, prefix.Moz} {
		if !c.Same(list, merged, vendor) {
			return false
		}
	}
	return len(c.Timings) == 0 || c.Same(list, transition.Parse(merged.For(prefix.Webkit, w.plan.Family)), prefix.Webkit)
}

// lendsTimings picks the first of "transition: top 1s, filter 2s; transition-property:
// a, b, c". Its names count for nothing, and one more item would change the time of c.
func (w *walker) lendsTimings(decl css.Node, list, merged transition.List) bool {
	if w.opts.NoGuards || len(list) < 2 || len(merged) == len(list) || !decl.Is("transition") {
		return false
	}
	names := nearestTransition(decl, css.Node.Next, func(n css.Node) bool { return n.Is("transition-property") })
	return names.Exists() && overrides(names, decl) && varies(list.Timings())
}

// blockTimings is what one block says of the timing of its transitions.
type blockTimings struct {
	block css.Node
	// longhands holds those with several items, and shorthand the items of a
	// "transition", which a "transition-property" below it keeps.
	longhands [][]string
	shorthand func() []string
	// known is whether the block sets the duration, and uses no var() for it.
	known bool
}

var timingProperties = [...]string{"transition-duration", "transition-delay", "transition-timing-function", "transition-behavior"}

func (w *walker) transitionContext(decl css.Node, length int) transition.Context {
	if w.timings.block != decl.Parent() {
		w.timings = readTimings(decl.Parent())
	}
	c := transition.Context{Timings: w.timings.longhands, Standard: w.standardName}
	isLonghand := !decl.Is("transition")
	if isLonghand && len(w.timings.shorthand()) > 1 {
		c.Timings = append([][]string{w.timings.shorthand()}, c.Timings...)
	}
	if length > 1 && w.mayBorrowTimings(isLonghand && !w.timings.known, length) {
		// Another rule or a variable may give each item a timing of its own.
		places := make([]string, length)
		for i := range places {
			places[i] = strconv.Itoa(i)
		}
		c.Timings = append([][]string{places}, c.Timings...)
	}
	return c
}

// standardName returns "flex-grow" for "-webkit-flex-grow", and "flex" for "-webkit-box-flex".
func (w *walker) standardName(name string) string {
	_, rest := prefix.Cut(name)
	if p := w.plan.Property(rest); p != nil && len(p.Hack.Names) > 0 {
		return p.Name
	}
	return w.plan.Family(name)
}

func readTimings(block css.Node) blockTimings {
	t := blockTimings{block: block, shorthand: func() []string { return nil }}
	hasLonghands := false
	for n := range block.Children() {
		_, name := prefix.Cut(n.Name())
		hasLonghands = hasLonghands || css.HasPrefixFold(name, "transition-")
	}
	if !hasLonghands {
		return t
	}
	for _, name := range timingProperties {
		value := cmp.Or(winner(block, name).Value(), winner(block, "-webkit-"+name).Value())
		if items := css.Commas(value); len(items) > 1 {
			t.longhands = append(t.longhands, items)
		}
		if name == "transition-duration" {
			t.known = value != "" && !css.ContainsFold(value, "var(")
		}
	}
	if last := winner(block, "transition"); last.Exists() && !isForOldBrowsers(last) && !t.known {
		value := last.Value()
		t.shorthand, t.known = sync.OnceValue(func() []string { return transition.Parse(value).Timings() }), true
	}
	return t
}

// mayBorrowTimings reports whether a list in the block in hand may take a timing for
// each item from elsewhere. It is open if the block does not say how long they last.
func (w *walker) mayBorrowTimings(isOpen bool, length int) bool {
	return w.lentLengths(&w.lentLonghands, w.notable(forTimings), looseTimings)[length] || isOpen && (w.hasTimingLists() ||
		!w.timings.block.Declares("transition-duration") && w.lentLengths(&w.lentShorthands, w.root.Under(forProperties), shorthandTimings)[length])
}

// lentLengths finds, once, the lengths of the lists that one rule may lend to another.
func (w *walker) lentLengths(lengths *map[int]bool, nodes iter.Seq[css.Node], timingsOf func(css.Node) []string) map[int]bool {
	if *lengths == nil {
		*lengths = map[int]bool{}
		for n := range nodes {
			if n.Kind() == css.Decl && strings.Contains(n.Value(), ",") {
				if timings := timingsOf(n); varies(timings) {
					(*lengths)[len(timings)] = true
				}
			}
		}
	}
	return *lengths
}

// looseTimings picks those of a rule such as ".late { transition-delay: 1s, 2s }".
func looseTimings(longhand css.Node) []string {
	if block := longhand.Parent(); block.Declares("transition") || block.Declares("transition-property") {
		return nil
	}
	return css.Commas(longhand.Value())
}

func shorthandTimings(decl css.Node) []string {
	if !decl.Is("transition") || hasPrefixedValue(decl) {
		return nil
	}
	return transition.Parse(decl.Value()).Timings()
}

// varies reports whether the place of an item in a list makes any difference.
func varies(timings []string) bool {
	return slices.ContainsFunc(timings, func(timing string) bool { return timing != timings[0] })
}

// hasTimingLists reports whether the sheet has a list such as "1s, 2s", in a
// longhand of "transition" or in a custom property.
func (w *walker) hasTimingLists() bool {
	if !w.timingLists.known {
		w.timingLists.known = true
		for n := range w.root.Descendants() {
			value := css.TrimSpace(n.Value())
			// A sign, a dot and a digit all sort before the letters.
			mayListTimes := strings.Contains(value, ",") && value[0] <= '9'
			if mayListTimes && (css.IsCustom(n.Name()) || n.Is("transition-duration") || n.Is("transition-delay")) {
				items := css.Commas(n.Value())
				_, unit, _ := css.CutNumber(items[0])
				if w.timingLists.yes = len(items) > 1 && (unit == "s" || unit == "ms"); w.timingLists.yes {
					break
				}
			}
		}
	}
	return w.timingLists.yes
}

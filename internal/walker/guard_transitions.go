package walker

import (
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
	const read = prefix.Webkit | prefix.Moz
	decl := e.node
	if isForOldBrowsers(decl) && !strings.Contains(decl.Value(), ",") || isOverriddenTransition(decl) {
		return true
	}
	list := transition.Parse(decl.Value())
	kept := list.Without(w.plan.IsStale)
	c := w.transitionContext(decl, len(list))
	if !c.Same(list, kept, read) {
		// What no current engine reads can go all the same, if it holds no place.
		kept = list.Without(func(name string) bool { return w.plan.IsStale(name) && !isRead(prefix.Of(name)) && name[0] == '-' })
		e.value = kept.String()
		return !e.removes && len(kept) < len(list) && c.Same(list, kept, read)
	}
	if !e.removes || len(kept) == 0 {
		return true
	}
	above := nearestTransition(decl, css.Node.Prev, isAboutTransitions)
	return above.Is(decl.Key()) && isAsImportant(above, decl) && c.Same(list, transition.Parse(above.Value()), read)
}

func isAboutTransitions(n css.Node) bool {
	_, name := prefix.Cut(n.Name())
	return css.HasPrefixFold(name, "transition") && !isUnread(n)
}

func isOverriddenTransition(decl css.Node) bool {
	return nearestTransition(decl, css.Node.Next, func(n css.Node) bool {
		return (n.Is("transition") || n.Is(decl.Key())) && isAsImportant(n, decl) && !isForOldBrowsers(n)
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
	if len(list) == 1 && len(c.Timings) == 0 {
		return true
	}
	for _, vendor := range [...]prefix.Prefix{prefix.Webkit, prefix.Moz} {
		if !c.Same(list, merged, vendor) {
			return false
		}
	}
	return len(c.Timings) == 0 || c.Same(list, transition.Parse(merged.For(prefix.Webkit, w.plan.Family)), prefix.Webkit)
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
	switch {
	case decl.Is("transition"):
	case len(w.timings.shorthand()) > 1:
		c.Timings = append([][]string{w.timings.shorthand()}, c.Timings...)
	case !w.timings.known && length > 1 && w.hasTimingLists():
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
	for _, name := range timingProperties {
		value := winner(block, name).Value()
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

package walker

import "sync"

// Guard is a named rule that stops or corrects a kind of edit by which
// Autoprefixer would change how a page looks.
type Guard struct {
	// Name and Reason are shown by --verbose, and in docs/differences.md. Reason
	// is a sentence with no capital and no full stop.
	Name, Reason string
	// Example is a stylesheet on which the guard acts, under the query Browsers.
	Example, Browsers string
	// Path names the example if it is not plain CSS, and Extra is its option.
	Path  string
	Extra bool

	// on holds the edits that check is asked about. A guard that asks for edits
	// of its own has neither, and the pass that makes them names it.
	on reason
	// onlySources spares plain CSS the question.
	onlySources bool
	// check reports whether an edit may be made, and may correct its name and value.
	check func(*walker, *edit) bool
}

// Guards lists the guards, in the order in which they are asked.
var Guards = []*Guard{
	// Remove only what is dead.
	&liveDeclaration, &liveOldBox, &liveRule, &liveTransition, &liveKeyframes, &livePixelRatio, &neededExtra,
	// Add only what means the same.
	&negatedPseudo, &droppedList, &transitionInStep, &exactPixelRatio, &prefixTest,
	&draftValue, &oldGrammar, &oldImage, &availableHeight, &resetMaskBorder, &oldBoxCopy, &clampBox,
	// Never replace.
	&neverReplace,
	// Finish what a copy starts.
	&everyPseudo, &ownPrefixedRule, &laterKeyframes, &importCondition, &stateReset,
	// Sources mean what they meant.
	&templateMark, &unknownTwin, &unknownValue, &sideEffect,
}

var guardTables struct {
	once                  sync.Once
	none, css, forSources guardTable
}

func guardsFor(opts *Options, isSource bool) *guardTable {
	t := &guardTables
	t.once.Do(func() { t.css, t.forSources = newGuardTable(false), newGuardTable(true) })
	switch {
	case opts.NoGuards:
		return &t.none
	case isSource:
		return &t.forSources
	}
	return &t.css
}

// guardTable holds, for each reason, the guards that are asked about it.
type guardTable [16][]*Guard

func newGuardTable(forSources bool) (table guardTable) {
	for i := range table {
		for _, g := range Guards {
			if g.on&(1<<i) != 0 && (forSources || !g.onlySources) {
				table[i] = append(table[i], g)
			}
		}
	}
	return table
}

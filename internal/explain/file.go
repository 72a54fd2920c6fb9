package explain

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"github.com/goprefix/goprefix/prefixer"
)

// File says how many bytes of a stylesheet are there for each browser. Each
// figure is the difference between two real runs. Bad CSS gives a
// *prefixer.SyntaxError.
func (e *Explainer) File(name string, src []byte, file prefixer.File) (string, error) {
	s := &scale{&page{Explainer: e}, src, file}
	ends := s.run(true, e.targets, nil)
	full, bare := ends[0].size, ends[1].size
	if full <= bare {
		fmt.Fprintf(s, "%s: %s bytes of output, none of them prefixes.\n", name, grouped(full))
		return s.result()
	}
	fmt.Fprintf(s, "%s: %s bytes of output, %s of them prefixes (%s).\n",
		name, grouped(full), grouped(full-bare), percent(100*float64(full-bare)/float64(full)))
	used := s.usesIn(ends[0].Edits, ends[1].Edits)
	s.weighBrowsers(e.targets, full, bare, used.needs)
	s.weighSteps(e.targets, full, used)
	return s.result()
}

// scale weighs one stylesheet for different targets.
type scale struct {
	*page
	src  []byte
	file prefixer.File
}

// outcome is a run whose output is counted and not kept.
type outcome struct {
	prefixer.Result
	size int
	err  error
}

func (o *outcome) Write(css []byte) (int, error) {
	o.size += len(css)
	return len(css), nil
}

// run prefixes the stylesheet for each set of targets, a few at a time.
func (s *scale) run(logEdits bool, sets ...versions) []outcome {
	opts, outcomes := s.opts, make([]outcome, len(sets))
	opts.LogEdits = logEdits
	// Each run holds a whole tree, so more at once would only cost memory.
	slots := make(chan struct{}, min(runtime.GOMAXPROCS(0), 4))
	var group sync.WaitGroup
	for i, targets := range sets {
		slots <- struct{}{}
		group.Go(func() {
			o := &outcomes[i]
			var p *prefixer.Prefixer
			if p, o.err = newPrefixer(targets, opts); o.err == nil {
				o.Result, o.err = p.ProcessTo(o, s.src, s.file)
			}
			<-slots
		})
	}
	group.Wait()
	for _, o := range outcomes {
		s.err = cmp.Or(s.err, o.err)
	}
	return outcomes
}

// row is one browser, the bytes that it needs, and those that no other needs too.
type row struct {
	set        versions
	needs, own int
}

// weighBrowsers writes what each browser needs, and what only it does.
func (s *scale) weighBrowsers(targets versions, full, bare int, needs []need) {
	var rows []row
	browsers := targets.byBrowser()
	for i, alone := range s.run(false, browsers...) {
		if alone.size > bare {
			rows = append(rows, row{set: browsers[i], needs: alone.size - bare})
		}
	}
	slices.SortStableFunc(rows, func(a, b row) int { return b.needs - a.needs })

	// If a few browsers need all the prefixes, no other has any of its own. That
	// spares most of the runs without one browser, which are the slowest.
	few := targets
	if guess := cover(rows, needs); s.run(false, guess)[0].size == full {
		few = guess
	}
	var weighed []*row
	var others []versions
	for i, r := range rows {
		if len(r.set.among(few)) > 0 {
			weighed, others = append(weighed, &rows[i]), append(others, without(targets, r.set))
		}
	}
	for i, rest := range s.run(false, others...) {
		weighed[i].own = full - rest.size
	}
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Or(b.own-a.own, b.needs-a.needs) })
	s.paragraph("The bytes that each browser needs, and those that no other needs too, with its share of users " +
		s.users.Where + ":")
	const layout = "  %9s  %9s  %7s  "
	fmt.Fprintf(s, "\n"+layout+"Browser\n", "Needs", "Only it", "Users")
	for _, r := range rows {
		head := fmt.Sprintf(layout, grouped(r.needs), grouped(r.own), percent(s.shareOf(r.set.browsers())))
		s.wrap(head+r.set.title()+" ", r.set.numbers(), ", ")
	}
}

// cover returns the versions of the first browsers that between them have every need.
func cover(rows []row, needs []need) (few versions) {
	needs = slices.Clone(needs)
	for _, r := range rows {
		before := len(needs)
		if needs = slices.DeleteFunc(needs, func(n need) bool { return len(n.targets.among(r.set)) > 0 }); len(needs) < before {
			few = append(few, r.set...)
		}
	}
	slices.Sort(few)
	return few
}

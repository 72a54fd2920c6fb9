package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/prefixer"
)

// File says how many bytes of a stylesheet are there for each browser. Each
// figure is the difference between two real runs. Bad CSS gives a
// *prefixer.SyntaxError.
func (e *Explainer) File(name string, src []byte, file prefixer.File) (string, error) {
	s := &scale{page: &page{users: e.users}, opts: e.opts, src: src, file: file}
	all := s.run(e.targets)
	full, bare := len(all.CSS), len(s.run(nil).CSS)
	if full <= bare {
		fmt.Fprintf(s, "%s: %s bytes of output, none of them prefixes.\n", name, grouped(full))
		return s.result()
	}
	fmt.Fprintf(s, "%s: %s bytes of output, %s of them prefixes (%s).\n",
		name, grouped(full), grouped(full-bare), percent(100*float64(full-bare)/float64(full)))
	s.weighBrowsers(e.targets, full, bare)
	s.weighSteps(e.targets, all)
	return s.result()
}

// scale weighs one stylesheet for different targets.
type scale struct {
	*page
	opts prefixer.Options
	src  []byte
	file prefixer.File
	// spellings are all that the targets can get.
	spellings []string
}

func (s *scale) run(targets versions) (result prefixer.Result) {
	var p *prefixer.Prefixer
	if s.err == nil {
		p, s.err = newPrefixer(targets, s.opts)
	}
	if s.err == nil {
		result, s.err = p.Process(s.src, s.file)
	}
	return result
}

// weighBrowsers writes what each browser needs, and what only it does.
func (s *scale) weighBrowsers(targets versions, full, bare int) {
	type row struct {
		set        versions
		needs, own int
	}
	var rows []row
	for set := range targets.byBrowser() {
		if needs := len(s.run(set).CSS) - bare; needs > 0 {
			rows = append(rows, row{set, needs, full - len(s.run(without(targets, set)).CSS)})
		}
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

// group is the targets that need one spelling, and older versions of their
// browsers, which nobody would keep without them.
type group struct {
	targets versions
	share   float64
}

// weighSteps writes what is saved by dropping one group after another, those
// with the fewest users first. A prefix goes only with the last of its group.
func (s *scale) weighSteps(targets versions, all prefixer.Result) {
	const layout = "  %9s  %7s  %s\n"
	groups, kept, before := s.groups(targets), targets, all
	for len(groups) > 0 && s.err == nil {
		next := groups[0].targets
		groups = groups[1:]
		rest := without(kept, next)
		after := s.run(rest)
		if len(rest) == 0 || len(after.CSS) >= len(before.CSS) {
			continue
		}
		if len(kept) == len(targets) {
			s.paragraph("A shared prefix goes only with all who need it. To drop prefixes, end your queries with these, " +
				"from the top. The figures are running totals.")
			fmt.Fprintf(s, "\n"+layout, "Saves", "Users", "Query, and what it drops")
		}
		lost := s.shareOf(without(targets, rest).browsers())
		fmt.Fprintf(s, layout, grouped(len(all.CSS)-len(after.CSS)), percent(lost), next.removal(kept))
		s.wrap(fmt.Sprintf(strings.TrimSuffix(layout, "\n"), "", "", "  "), s.dropped(before.Edits, after.Edits), ", ")
		kept, before = rest, after
		groups = s.narrowed(groups, kept)
	}
}

// groups returns those of every spelling. A control comment can turn on what
// the options do not, so here they are all on.
func (s *scale) groups(targets versions) (groups []group) {
	all, err := newProbe(targets, withEveryOption())
	each, errEach := newSurvey(targets, withEveryOption())
	if s.err = cmp.Or(s.err, err, errEach); s.err != nil {
		return nil
	}
	for _, subject := range Subjects() {
		for _, n := range each.needs(subject, all.Spellings(subject)) {
			s.spellings = append(s.spellings, n.spellings...)
			groups = append(groups, group{targets: n.targets.withOlder(targets)})
		}
	}
	return s.narrowed(groups, targets)
}

// narrowed returns what is left of groups, in the order in which to drop them.
// Each comes after those that are part of it, so that a step drops no target
// that it could do without.
func (s *scale) narrowed(groups []group, kept versions) (left []group) {
	for _, g := range groups {
		if targets := g.targets.among(kept); len(targets) > 0 {
			left = append(left, group{targets, s.shareOf(targets.browsers())})
		}
	}
	slices.SortFunc(left, func(a, b group) int {
		return cmp.Or(cmp.Compare(a.share, b.share), len(a.targets)-len(b.targets), slices.Compare(a.targets, b.targets))
	})
	return slices.CompactFunc(left, func(a, b group) bool { return slices.Equal(a.targets, b.targets) })
}

// dropped names the spellings that stand less often after than before, the
// most frequent first.
func (s *scale) dropped(before, after []prefixer.Edit) []string {
	const named = 6
	fewer := map[string]int{}
	for i, edit := range slices.Concat(before, after) {
		step := 1
		if (i >= len(before)) != (edit.Action == "remove") {
			step = -1
		}
		names := prefixedWords(edit.Value)
		if edit.Action != "replace" {
			names = append(names, edit.Name)
		}
		for _, name := range names {
			if edit.Action != "skip" && (IsPrefixed(bare(name)) || slices.Contains(s.spellings, name)) {
				fewer[name] += step
			}
		}
	}
	maps.DeleteFunc(fewer, func(_ string, n int) bool { return n <= 0 })
	names := slices.SortedFunc(maps.Keys(fewer), func(a, b string) int { return cmp.Or(fewer[b]-fewer[a], strings.Compare(a, b)) })
	if len(names) > named+1 {
		return append(names[:named], fmt.Sprintf("and %d more", len(names)-named))
	}
	return names
}

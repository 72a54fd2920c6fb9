//go:build parity

package parity

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/prefixer"
)

// shrink returns a simpler trial that fails in the same respect.
func (j *judge) shrink(tr trial) trial {
	for {
		before := tr.String()
		for _, simplify := range []func(trial) iter.Seq[sample]{j.fewerNodes, j.plainerNodes, simplerOptions, lessSpace, j.fewerCharacters} {
			tr = j.exhaust(tr, simplify)
		}
		if tr.String() == before {
			return tr
		}
	}
}

// exhaust takes simplifications while they keep the failure. After each it
// goes on from the same place in the new list, rather than retry the earlier.
func (j *judge) exhaust(tr trial, simplify func(trial) iter.Seq[sample]) trial {
	candidates := slices.Collect(simplify(tr))
	for i := 0; i < len(candidates); {
		if next := j.try(candidates[i]); next.failed() && next.difference == tr.difference {
			tr, candidates = next, slices.Collect(simplify(next))
		} else {
			i++
		}
	}
	return tr
}

// rewrites offers each text that edit makes for a node, if it is shorter.
func (j *judge) rewrites(tr trial, edit func(outlineNode) []string) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		// With nothing to do, Autoprefixer cannot crash before the outline is out.
		walkOutline(j.reference.outline(j.t, tr.idle()), func(block []outlineNode, i int) bool {
			return slices.ContainsFunc(edit(block[i]), func(css string) bool {
				return len(css) < len(tr.css) && !yield(tr.withCSS(css))
			})
		})
	}
}

// fewerNodes drops a node, or puts its children in its place.
func (j *judge) fewerNodes(tr trial) iter.Seq[sample] {
	return j.rewrites(tr, func(n outlineNode) []string {
		if len(n.Children) == 0 {
			return []string{withoutNode(tr.css, n)}
		}
		content := tr.css[n.Children[0].Start:n.Children[len(n.Children)-1].End]
		if slices.ContainsFunc(n.Children, func(child outlineNode) bool { return child.Type == "decl" }) {
			content = "a{" + content + "}"
		}
		return []string{withoutNode(tr.css, n), tr.css[:n.Start] + content + tr.css[n.End:]}
	})
}

func withoutNode(css string, n outlineNode) string {
	return strings.TrimRight(css[:n.Start], " \t\r\n") + css[n.End:]
}

var decoration = regexp.MustCompile(`(?is) ?/\*.*?\*/|\s*!\s*important`)

// plainerNodes swaps in common names, so that trials with one cause look alike,
// and drops whole items of lists, so that values stay well formed.
func (j *judge) plainerNodes(tr trial) iter.Seq[sample] {
	return j.rewrites(tr, func(n outlineNode) (edits []string) {
		if j.nonsense {
			return nil
		}
		text := tr.css[n.Start:n.End]
		replace := func(old, plain string) {
			edits = append(edits, tr.css[:n.Start]+strings.Replace(text, old, plain, 1)+tr.css[n.End:])
		}
		list := n.Value
		switch n.Type {
		case "comment":
			return nil
		case "rule":
			list = n.Name
			replace(list, "a")
			for _, pseudo := range pseudoNames.FindAllString(list, -1) {
				replace(list, "a"+pseudo)
			}
		case "decl":
			for _, plain := range []string{"top:0", "order:0", "hyphens:none"} {
				replace(strings.TrimSuffix(text, ";"), plain)
			}
		}
		for _, item := range splitList(list) {
			replace(list, item)
		}
		for _, extra := range decoration.FindAllString(text, -1) {
			replace(extra, "")
		}
		return edits
	})
}

func simplerOptions(tr trial) iter.Seq[sample] {
	edits := []func(*prefixer.Options){
		func(o *prefixer.Options) { o.Grid = prefixer.GridUnset },
		func(o *prefixer.Options) { o.Flexbox = prefixer.FlexboxOn },
		func(o *prefixer.Options) { o.NoAdd = false },
		func(o *prefixer.Options) { o.NoRemove = false },
		func(o *prefixer.Options) { o.NoCascade = false },
		func(o *prefixer.Options) { o.NoSupports = false },
	}
	queries := tr.options.Browsers
	for i := range queries {
		// A list needs a first query, and one that does not start with "not".
		if rest := slices.Concat(queries[:i], queries[i+1:]); len(rest) > 0 && !strings.HasPrefix(rest[0], "not ") {
			edits = append(edits, func(o *prefixer.Options) { o.Browsers = rest })
		}
	}
	return func(yield func(sample) bool) {
		for _, edit := range edits {
			simpler := tr.sample
			edit(&simpler.options)
			if simpler.String() != tr.String() && !yield(simpler) {
				return
			}
		}
	}
}

var optionalSpace = []*regexp.Regexp{
	regexp.MustCompile(`\r`),
	regexp.MustCompile(`^[\s\x{FEFF}]+|\s+$`),
	regexp.MustCompile(`\s*([{};])\s*`),
	regexp.MustCompile(`\s+([{}])`),
	regexp.MustCompile(`;(\s*[;}])`),
	regexp.MustCompile(`(\n)\s+`),
}

func lessSpace(tr trial) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		for _, space := range optionalSpace {
			if css := space.ReplaceAllString(tr.css, "$1"); css != tr.css && !yield(tr.withCSS(css)) {
				return
			}
		}
	}
}

// fewerCharacters cuts anywhere. That would turn a fault in a hack into a fault
// on nonsense, so it is kept for text that is nonsense already.
func (j *judge) fewerCharacters(tr trial) iter.Seq[sample] {
	return func(yield func(sample) bool) {
		if !j.nonsense {
			return
		}
		text := []rune(tr.css)
		for size := len(text) / 2; size > 0; size = size * 2 / 3 {
			for start := 0; start+size <= len(text); start += max(1, size/4) {
				if !yield(tr.withCSS(string(text[:start]) + string(text[start+size:]))) {
					return
				}
			}
		}
	}
}

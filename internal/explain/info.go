package explain

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Info lists the targets, and all that gets a prefix for them.
func (e *Explainer) Info() (string, error) {
	p := &page{Explainer: e}
	if len(e.browsers) == 0 {
		p.paragraph("There are no targets, so no prefix is added.")
		return p.result()
	}
	p.paragraph("Targets, with " + p.usersOf(e.browsers) + ":")
	p.entries(e.targetEntries())

	current, empty := p.probe(e.targets, e.opts), p.Len()
	for kind, heading := range [...]string{
		needs.Property: "Properties:", needs.Value: "Values:", needs.Selector: "Selectors:", needs.AtRule: "At-rules:",
	} {
		p.subjects(heading, func(s Subject) []string {
			if s.Kind != needs.Kind(kind) {
				return nil
			}
			return current.Spellings(s)
		})
	}
	if p.Len() == empty {
		p.paragraph("Nothing gets a prefix.")
	}
	for _, wider := range p.widerProbes() {
		p.subjects(wider.phrase+", also:", func(s Subject) []string {
			return without(wider.Spellings(s), current.Spellings(s))
		})
	}
	return p.result()
}

func (e *Explainer) targetEntries() (list []entry) {
	for _, set := range e.targets.byBrowser() {
		list = append(list, entry{set.title(), set.numbers()})
	}
	node := entry{term: "Node.js"}
	for _, b := range slices.Backward(e.browsers) {
		if b.Name == "node" {
			node.items = append(node.items, b.Version)
		}
	}
	if node.items != nil {
		list = append(list, node)
	}
	slices.SortFunc(list, func(a, b entry) int { return strings.Compare(a.term, b.term) })
	return list
}

// subjects writes a section of those that have spellings, if any do.
func (p *page) subjects(heading string, spellings func(Subject) []string) {
	var list []entry
	for _, s := range Subjects() {
		if all := spellings(s); len(all) > 0 {
			list = append(list, entry{s.String(), s.Shorten(all)})
		}
	}
	if list != nil {
		p.paragraph(heading)
		p.entries(list)
	}
}

// Shorten cuts down to its prefix each spelling that is only the subject's name
// with one.
func (s Subject) Shorten(spellings []string) []string {
	short := slices.Clone(spellings)
	for i, spelling := range spellings {
		vendor, _ := prefix.Cut(strings.TrimLeft(spelling, ":@"))
		if vendor != "" && strings.TrimSuffix(strings.Replace(spelling, vendor, "", 1), "()") == s.Name {
			short[i] = vendor
		}
	}
	return short
}

package explain

import (
	"cmp"
	"slices"

	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/prefixer"
)

// Probe finds out what is written for one set of targets and options.
type Probe struct{ prefixer *prefixer.Prefixer }

// probe returns one that finds nothing if it fails.
func (p *page) probe(targets versions, opts prefixer.Options) Probe {
	opts.Syntax, opts.LogEdits = prefixer.SyntaxCSS, true
	made, err := newPrefixer(targets, opts)
	p.err = cmp.Or(p.err, err)
	return Probe{made}
}

func newPrefixer(targets versions, opts prefixer.Options) (*prefixer.Prefixer, error) {
	opts.Browsers = nil
	for _, v := range targets {
		opts.Browsers = append(opts.Browsers, queryFor(v))
	}
	if len(targets) == 0 {
		opts.Browsers = []string{"none"}
	}
	return prefixer.New(opts)
}

// Spellings returns the names that are written for a subject, in the order of
// their copies. A function ends in "()".
func (p Probe) Spellings(s Subject) []string {
	if p.prefixer == nil {
		return nil
	}
	// Areas become the lines of their children. As in Autoprefixer, --grid writes
	// them for any targets, though only those with the old grid have a use for that.
	if s.example.property == "grid-template-areas" {
		return p.Spellings(Subject{Kind: needs.Property, example: declaration{"grid-area", "1 / 1"}})
	}
	// A sample is sound CSS, so it can fail only by passing a limit.
	result, _ := p.prefixer.Process([]byte(s.sample()), prefixer.File{})
	var spellings []string
	for _, edit := range result.Edits {
		if edit.Action == "skip" {
			continue
		}
		// A line clamp comes with "display" and "overflow", which do not spell it.
		if s.Kind != needs.Value && edit.Name != "display" && edit.Name != "overflow" && edit.Name != "@media" {
			spellings = append(spellings, edit.Name)
		}
		if s.Kind != needs.Property {
			spellings = append(spellings, prefixedWords(edit.Value)...)
		}
	}
	seen := append(prefixedWords(s.example.value), s.example.property, "")
	return slices.DeleteFunc(spellings, func(spelling string) bool {
		seen = append(seen, spelling)
		return slices.Index(seen, spelling) < len(seen)-1
	})
}

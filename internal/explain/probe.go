package explain

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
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

// need is some spellings, and the targets that need them all.
type need struct {
	spellings []string
	targets   versions
}

// survey holds a probe for each class of targets that need the same prefixes.
// There are far fewer of those than versions.
type survey []class

type class struct {
	Probe
	targets versions
}

func (p *page) survey(opts prefixer.Options) (s survey) {
	keys := make([][]byte, browserdata.NumVersions)
	for i, feature := range slices.Concat(needs.Features, needs.Extras, needs.Gaps) {
		for n := range feature.Needs() {
			key := fmt.Appendf(nil, "%d:%d ", i, n.Prefix)
			for v := n.First; v < n.End; v++ {
				keys[v] = append(keys[v], key...)
			}
		}
	}
	for _, v := range p.targets {
		i := slices.IndexFunc(s, func(c class) bool { return bytes.Equal(keys[c.targets[0]], keys[v]) })
		if i < 0 {
			i, s = len(s), append(s, class{Probe: p.probe(versions{v}, opts)})
		}
		s[i].targets = append(s[i].targets, v)
	}
	return s
}

// needs sorts the spellings of a subject by the targets that need them.
func (s survey) needs(subject Subject, spellings []string) (list []need) {
	if len(spellings) == 0 {
		return nil
	}
	needing := map[string]versions{}
	for _, c := range s {
		for _, spelling := range c.Spellings(subject) {
			needing[spelling] = append(needing[spelling], c.targets...)
		}
	}
	for _, spelling := range spellings {
		slices.Sort(needing[spelling])
		list = addNeed(list, needing[spelling], spelling)
	}
	return list
}

// addNeed puts spellings with those that the same targets need.
func addNeed(list []need, targets versions, spellings ...string) []need {
	i := slices.IndexFunc(list, func(n need) bool { return slices.Equal(n.targets, targets) })
	if i < 0 {
		i, list = len(list), append(list, need{targets: targets})
	}
	list[i].spellings = append(list[i].spellings, without(spellings, list[i].spellings)...)
	return list
}

// namesWritten returns the name of the node that an edit adds or removes, and the
// prefixed words in its value.
func namesWritten(edit prefixer.Edit) []string {
	switch edit.Action {
	case "skip":
		return nil
	case "replace":
		return prefixedWords(edit.Value)
	}
	return append([]string{edit.Name}, prefixedWords(edit.Value)...)
}

// prefixedWords returns the names with a prefix in a value, selector or condition,
// of which one edit can write several. A function ends in "()".
func prefixedWords(text string) []string {
	return slices.DeleteFunc(words(text), func(word string) bool {
		// This also finds "min--moz-device-pixel-ratio".
		name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimLeft(word, ":@"), "min-"), "max-")
		return prefix.Of(name) == prefix.None
	})
}

// words returns the names in a text, each with its colons, "@" or "()".
func words(text string) (all []string) {
	for rest := text; rest != ""; {
		name := strings.TrimLeft(rest, ":@")
		after := strings.TrimLeftFunc(name, func(r rune) bool { return css.IsNameByte(byte(min(r, 0xFF))) })
		switch word := rest[:len(rest)-len(after)]; {
		case after == name:
			after = rest[1:]
		case strings.HasPrefix(after, "("):
			all = append(all, word+"()")
		default:
			all = append(all, word)
		}
		rest = after
	}
	return all
}

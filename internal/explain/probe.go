package explain

import (
	"iter"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/prefixer"
)

// Probe finds out what is written for one set of targets and options.
type Probe struct{ prefixer *prefixer.Prefixer }

func newProbe(targets versions, opts prefixer.Options) (Probe, error) {
	opts.Syntax = prefixer.SyntaxCSS
	p, err := newPrefixer(targets, opts)
	return Probe{p}, err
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
	// As in Autoprefixer, --grid places areas for any targets, though only
	// those that need the rest of the old grid have a use for that.
	if s.example.property == "grid-template-areas" && p.Spellings(newSubject(needs.Property, "grid-area", nil)) == nil {
		return nil
	}
	sample := s.sample()
	// A sample is sound CSS, so it can fail only by passing a limit.
	result, err := p.prefixer.Process([]byte(sample), prefixer.File{})
	if err != nil || len(result.CSS) == len(sample) {
		return nil
	}
	var spellings []string
	own := slices.Collect(words(sample))
	for w := range words(string(result.CSS)) {
		if w.maySpell(s.Kind) && !slices.Contains(own, w) && !slices.Contains(spellings, w.text) {
			spellings = append(spellings, w.text)
		}
	}
	return spellings
}

// need is some spellings, and the targets that need them all.
type need struct {
	spellings []string
	targets   versions
}

// survey holds a probe for each target alone.
type survey struct {
	targets versions
	probes  []Probe
}

func newSurvey(targets versions, opts prefixer.Options) (s survey, err error) {
	s = survey{targets, make([]Probe, len(targets))}
	for i := 0; i < len(targets) && err == nil; i++ {
		s.probes[i], err = newProbe(targets[i:i+1], opts)
	}
	return s, err
}

// needs sorts the spellings of a subject by the targets that need them.
func (s survey) needs(subject Subject, spellings []string) (list []need) {
	if len(spellings) == 0 {
		return nil
	}
	needing := map[string]versions{}
	for i, probe := range s.probes {
		for _, spelling := range probe.Spellings(subject) {
			needing[spelling] = append(needing[spelling], s.targets[i])
		}
	}
	for _, spelling := range spellings {
		i := slices.IndexFunc(list, func(n need) bool { return slices.Equal(n.targets, needing[spelling]) })
		if i < 0 {
			i, list = len(list), append(list, need{targets: needing[spelling]})
		}
		list[i].spellings = append(list[i].spellings, spelling)
	}
	return list
}

// word is a name in CSS, with its colons, "@" or "()".
type word struct {
	text       string
	isProperty bool
}

// isPrefixed also holds for "min--moz-device-pixel-ratio".
func (w word) isPrefixed() bool {
	name := strings.TrimLeft(w.text, ":@")
	if _, rest, ok := strings.Cut(name, "--"); ok && !css.IsCustom(name) {
		name = "-" + rest
	}
	return prefix.Of(name) != prefix.None
}

// maySpell reports whether a word that was added can be a spelling of a kind
// of subject. "image-rendering: pixelated" is the example of two.
func (w word) maySpell(kind needs.Kind) bool {
	if !w.isProperty {
		return kind != needs.Property && w.isPrefixed()
	}
	// Some former names have no prefix, but these two only come with a line clamp.
	return kind != needs.Value && w.text != "display" && w.text != "overflow"
}

// words yields the names in a text of any syntax, even those in its comments
// and strings. It is for comparing two texts, where those cancel out.
func words(text string) iter.Seq[word] {
	return func(yield func(word) bool) {
		for end := 0; end < len(text); {
			start := end
			for end < len(text) && (text[end] == ':' || text[end] == '@') {
				end++
			}
			if end == len(text) || !css.IsNameByte(text[end]) {
				end++
				continue
			}
			for end < len(text) && css.IsNameByte(text[end]) {
				end++
			}
			w := word{text[start:end], strings.HasPrefix(text[end:], ":")}
			if strings.HasPrefix(text[end:], "(") {
				w.text += "()"
			}
			if !yield(w) {
				return
			}
		}
	}
}

// Package compat maps the syntax of CSS to the features in MDN's data, and says
// which browser versions lack them.
//
// It judges one declaration, selector or prelude at a time, and knows nothing of
// the sheet around it. What MDN does not list counts as supported, and so does
// partial support.
package compat

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
)

// Checker judges CSS for one set of targets. It remembers what it has looked up,
// and is not safe for concurrent use.
type Checker struct {
	// Dialect is the language of the source. What its compiler replaces is not judged.
	Dialect css.Dialect

	targets browserdata.Versions
	// These hold what has been looked up, with nil for what MDN lacks. Features goes by
	// the key, and the others by the name alone, which spares joining it to a parent.
	features, properties, selectors, functions, units map[string]*feature
	vendors                                           map[string]browserdata.Versions
	// These hold the keywords of any property that some target lacks.
	globalKeywords, mathKeywords, colorKeywords features

	seeds    seeds
	verdicts recent[Verdict]
	outcomes recent[Outcome]

	// The text that is being judged, and what is known of it so far.
	outline []byte
	tokens  tokens
	verdict Verdict
}

// NewChecker returns a Checker for those targets that MDN has data for.
func NewChecker(targets browserdata.Versions) *Checker {
	c := &Checker{
		targets: Tracked(targets), vendors: map[string]browserdata.Versions{},
		features: map[string]*feature{}, properties: map[string]*feature{}, selectors: map[string]*feature{},
		functions: map[string]*feature{}, units: map[string]*feature{},
		verdicts: make(recent[Verdict], 1<<11), outcomes: make(recent[Outcome], 1<<6),
	}
	c.seeds.draw()
	c.globalKeywords, c.mathKeywords = c.weakParts("types.global_keywords"), c.weakParts("types.calc-keyword")
	c.colorKeywords = append(c.weakParts("types.color.system-color"), c.weakParts("types.color.named-color")...)
	return c
}

// Targets returns the versions that c judges for.
func (c *Checker) Targets() browserdata.Versions { return c.targets }

// Verdict says how the targets fare with a piece of CSS. A Checker gives the same
// one again for the same text, so no one may change it or its gaps.
type Verdict struct {
	// Gaps are the features in it that some target lacks, each once.
	Gaps []Gap
	// Failing are the targets in which it does not work.
	Failing browserdata.Versions
	// Dropping are those of them that see this as they parse, and so keep an
	// earlier declaration. The others meet the fault only after they fill in a var().
	Dropping browserdata.Versions
	// Vendored is whether it has a vendor prefix, and so is not meant for every browser.
	Vendored bool
	// ByLayout is whether the verdict on a declaration depends on the "display" of its rule.
	ByLayout bool
}

// Gap is the use of a feature that some targets lack.
type Gap struct {
	Feature browserdata.Compat
	// Offset is where the use starts in the value, selector or prelude. It is
	// [InName] if the feature is the property or at-rule itself.
	Offset  int
	Lacking browserdata.Versions
	// Whole is whether partial support is too little for this use.
	Whole bool
}

// InName is the [Gap.Offset] of a use that is in the name of a node.
const InName = -1

// vendor returns the targets whose own prefix is text.
func (c *Checker) vendor(text string) browserdata.Versions {
	own, seen := c.vendors[text]
	if !seen {
		own = c.targets.OfVendor(text)
		c.vendors[strings.Clone(text)] = own
	}
	return own
}

// ReadersWithPrefix returns the targets that read a feature as a vendor spelled
// it. If MDN lists no such spelling, those are all of that vendor's.
func (c *Checker) ReadersWithPrefix(entry browserdata.Compat, vendor string) browserdata.Versions {
	readers, own := listedReaders(entry, vendor), c.vendor(vendor)
	if readers.IsEmpty() {
		return own
	}
	// MDN lists ":-ms-input-placeholder" for Edge alone, and no longer mends its data on IE.
	if readers.OfBrowser("ie").IsEmpty() {
		readers = readers.Or(own.OfBrowser("ie"))
	}
	return readers.And(c.targets)
}

func listedReaders(entry browserdata.Compat, vendor string) browserdata.Versions {
	return entry.Readers(func(s browserdata.Spelling) bool { return strings.Contains(s.Alias, vendor) })
}

// begin starts on a masked text.
func (c *Checker) begin(masked string) {
	c.tokens, c.verdict = tokenize(c.tokens[:0], masked), Verdict{}
}

// end returns the verdict on a text in which no var() hides a fault.
func (c *Checker) end() *Verdict {
	c.verdict.Dropping = c.verdict.Failing
	return c.keep()
}

// use notes that the text has a feature, which may be nil.
func (c *Checker) use(f *feature, offset int) {
	if f != nil && f.weak {
		c.add(Gap{Feature: f.Compat, Offset: offset, Lacking: f.lacking})
	}
}

// useWhole is [Checker.use] for a form that partial support leaves out.
func (c *Checker) useWhole(f *feature, offset int) {
	if f != nil {
		readers := f.Readers(func(s browserdata.Spelling) bool { return s.Alias == "" && !s.Partial })
		c.add(Gap{f.Compat, offset, c.targets.Without(readers), true})
	}
}

// useWithPrefix notes that the text has a vendor's spelling of a feature, which may be nil.
func (c *Checker) useWithPrefix(f *feature, vendor string) {
	readers := c.vendor(vendor)
	if f != nil {
		readers = c.ReadersWithPrefix(f.Compat, vendor)
	}
	c.verdict.Vendored = true
	c.verdict.Failing = c.verdict.Failing.Or(c.targets.Without(readers))
}

func (c *Checker) add(gap Gap) {
	if gap.Lacking.IsEmpty() {
		return
	}
	v := &c.verdict
	v.Failing = v.Failing.Or(gap.Lacking)
	if i := slices.IndexFunc(v.Gaps, func(g Gap) bool { return g.Feature.Key == gap.Feature.Key }); i < 0 {
		v.Gaps = append(v.Gaps, gap)
	} else if gap.Whole && !v.Gaps[i].Whole {
		v.Gaps[i] = gap
	}
}

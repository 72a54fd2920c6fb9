//go:build parity

package parity

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/prefixer"
)

// excuses are the intended differences that the generator cannot steer clear
// of. Each must see Autoprefixer commit the fault, and goprefix avoid it.
var excuses = []struct {
	name    string
	applies func(*judge, trial) bool
}{
	{"crash", func(_ *judge, tr trial) bool { return tr.theirs.crash != "" }},
	{"garbage", func(_ *judge, tr trial) bool { return addsGarbage(tr.css, tr.theirs.css) }},
	{"lost-rule", lost(isRuleWithoutStandardTwin)},
	{"lost-keyframes", lost(isKeyframesWithoutStandardTwin)},
	{"lost-box-property", lost(isPropertyOfKeptBox)},
	{"lost-hack", losesOpeningHack},
	{"mistaken-prefix", (*judge).isMisledByName},
	{"lost-despite-no-remove", lostDespiteNoRemove},
	{"empty-repeat", (*judge).dropsRepeatedTracks},
	{"displaced-comment", (*judge).partsCommentFromRows},
	{"template-indent", (*judge).onlyTemplatesAreIndentedOtherwise},
	{"unparsable", (*judge).onlyOurOutputParses},
	{"unstable", (*judge).onlyAutoprefixerIsUnstable},
	{"own-output", (*judge).redoesItsOwnOutput},
}

func (j *judge) findExcuse(tr trial) string {
	if !tr.ours.succeeded() || tr.theirs.errorLine != 0 || addsGarbage(tr.css, tr.ours.css) {
		return ""
	}
	for _, excuse := range excuses {
		if excuse.applies(j, tr) {
			return excuse.name
		}
	}
	return ""
}

var (
	garbage      = regexp.MustCompile(`NaN|undefined|-webkit- 2009|[(,]\s*,|,\s*\)|\(\)\[|\[\]|-(webkit|moz|ms|o)-[a-z-]+\s*(/\*[^*]*\*/\s*)*:\s*(/\*[^*]*\*/\s*)*([;}!]|$)`)
	vendorPrefix = regexp.MustCompile(`(^|[^\w-]|min-)-(webkit|moz|ms|o)-`)
	pseudoNames  = regexp.MustCompile(`::?[a-z-]+`)
	piece        = regexp.MustCompile(`[^;{}]*[^;{}\s]\s*\{|[^;{}]*[^;{}\s]`)
	cssComments  = regexp.MustCompile(`(?s)/\*.*?\*/`)
)

// addsGarbage reports whether output has NaN, undefined, a draft's year in a name,
// or an empty argument or value, of a form that input lacks.
func addsGarbage(input, output string) bool {
	known := garbage.FindAllString(input, -1)
	return slices.ContainsFunc(garbage.FindAllString(output, -1), func(found string) bool {
		return !slices.Contains(known, found)
	})
}

// lost recognises a node that Autoprefixer removes although it is needed, and
// that goprefix keeps.
func lost(needed func(sheet, block []outlineNode, i int) bool) func(*judge, trial) bool {
	return func(j *judge, tr trial) bool {
		sheet := j.reference.outline(j.t, tr.sample)
		return walkOutline(sheet, func(block []outlineNode, i int) bool {
			n := block[i]
			return n.Removed && needed(sheet, block, i) && strings.Contains(withoutComments(tr.ours.css), withoutComments(n.Name))
		})
	}
}

func lostDespiteNoRemove(j *judge, tr trial) bool {
	return tr.options.NoRemove && strings.Count(tr.ours.css, "-ms-grid-") > strings.Count(tr.theirs.css, "-ms-grid-") &&
		lost(func(_, block []outlineNode, i int) bool { return strings.HasPrefix(block[i].Name, "-ms-grid-") })(j, tr)
}

var (
	openingHack  = regexp.MustCompile(`^\s*[*_][a-z-]+\s*:`)
	hackOrSpaces = regexp.MustCompile(`[*_\s]`)
)

// losesOpeningHack recognises a "*" or "_" that Autoprefixer takes off the
// declaration that opens a sheet, when that is the only difference.
func losesOpeningHack(_ *judge, tr trial) bool {
	declaration := strings.TrimSpace(openingHack.FindString(tr.css))
	return declaration != "" && strings.Count(tr.theirs.css, declaration) < strings.Count(tr.ours.css, declaration) &&
		hackOrSpaces.ReplaceAllString(tr.theirs.css, "") == hackOrSpaces.ReplaceAllString(tr.ours.css, "")
}

var unknownCount = regexp.MustCompile(`repeat\(\s*(auto-fi(ll|t)|var\([^()]*\))`)

// dropsRepeatedTracks recognises a track list in which Autoprefixer writes
// nothing for a "repeat()". With a number for its count the tools agree.
func (j *judge) dropsRepeatedTracks(tr trial) bool {
	counted := tr.withCSS(unknownCount.ReplaceAllString(tr.css, "repeat(2"))
	return counted.css != tr.css && strings.Count(tr.theirs.css, "-ms-grid-") > strings.Count(tr.ours.css, "-ms-grid-") &&
		len(emptyTrack.FindAllString(tr.theirs.css, -1)) > len(emptyTrack.FindAllString(tr.ours.css, -1)) && j.agrees(counted)
}

var (
	emptyTrack  = regexp.MustCompile(`-ms-grid-(rows|columns)\s*:[^;}]*(  | [;}!])`)
	ignoredRows = regexp.MustCompile(`ignore next\s*\*/\s*grid-template-rows`)
)

// partsCommentFromRows recognises rows that Autoprefixer prefixes despite
// "ignore next", having put a copy below the comment. If it may remove, it reads
// the comment in time, and the tools agree.
func (j *judge) partsCommentFromRows(tr trial) bool {
	if !tr.options.NoRemove || !ignoredRows.MatchString(tr.css) ||
		strings.Count(tr.theirs.css, "grid-template-rows") <= strings.Count(tr.ours.css, "grid-template-rows") {
		return false
	}
	removing := tr.sample
	removing.options.NoRemove = false
	return j.agrees(removing)
}

func (j *judge) agrees(s sample) bool {
	return disagreement(j.reference.run(j.t, s), j.library.run(s)) == ""
}

func withoutComments(css string) string {
	return cssComments.ReplaceAllString(css, "")
}

// standardPseudos lists the standard spellings that each old one may stand for.
var standardPseudos = map[string][]string{
	"::-moz-selection":             {"::selection"},
	"::-webkit-input-placeholder":  {"::placeholder"},
	"::-moz-placeholder":           {"::placeholder"},
	"::-ms-input-placeholder":      {"::placeholder"},
	":-moz-placeholder":            {"::placeholder", ":placeholder-shown"},
	":-ms-input-placeholder":       {"::placeholder", ":placeholder-shown"},
	":-webkit-full-screen":         {":fullscreen"},
	":-moz-full-screen":            {":fullscreen"},
	":-ms-fullscreen":              {":fullscreen"},
	"::-webkit-backdrop":           {"::backdrop"},
	"::-ms-backdrop":               {"::backdrop"},
	"::-webkit-file-upload-button": {"::file-selector-button"},
	":-webkit-autofill":            {":autofill"},
	":-moz-autofill":               {":autofill"},
	":-moz-read-only":              {":read-only"},
	":-moz-read-write":             {":read-write"},
	":-webkit-any-link":            {":any-link"},
	":-moz-any-link":               {":any-link"},
}

func isRuleWithoutStandardTwin(_, block []outlineNode, i int) bool {
	if block[i].Type != "rule" {
		return false
	}
	var later []string
	for _, n := range block[i+1:] {
		if n.Type == "rule" {
			later = append(later, splitList(n.Name)...)
		}
	}
	return slices.ContainsFunc(splitList(block[i].Name), func(selector string) bool {
		return !slices.Contains(later, standardSelector(selector, 0)) && !slices.Contains(later, standardSelector(selector, 1))
	})
}

// standardSelector takes the first or the second reading of each old spelling.
func standardSelector(selector string, reading int) string {
	return pseudoNames.ReplaceAllStringFunc(selector, func(name string) string {
		if standard := standardPseudos[name]; standard != nil {
			return standard[reading%len(standard)]
		}
		return name
	})
}

// splitList splits at the commas outside brackets.
func splitList(list string) []string {
	var items []string
	depth, start := 0, 0
	for i, c := range list {
		switch {
		case c == '(' || c == '[':
			depth++
		case c == ')' || c == ']':
			depth--
		case c == ',' && depth == 0:
			items, start = append(items, strings.TrimSpace(list[start:i])), i+1
		}
	}
	return append(items, strings.TrimSpace(list[start:]))
}

func isKeyframesWithoutStandardTwin(sheet, block []outlineNode, i int) bool {
	old := block[i]
	return strings.HasSuffix(old.Name, "-keyframes") && !walkOutline(sheet, func(block []outlineNode, i int) bool {
		return block[i].Name == "@keyframes" && block[i].Value == old.Value
	})
}

func isPropertyOfKeptBox(_, block []outlineNode, i int) bool {
	return slices.Contains([]string{"-webkit-box-orient", "-webkit-box-pack", "-webkit-box-align"}, block[i].Name) &&
		slices.ContainsFunc(block, func(n outlineNode) bool {
			return n.Name == "display" && n.Value == "-webkit-box" && !n.Removed
		})
}

// isMisledByName recognises a custom property, such as "--o-size", that Autoprefixer
// takes for a prefix. Under another name the tools agree.
func (j *judge) isMisledByName(tr trial) bool {
	const name, other = "--o-", "--q-"
	if !strings.Contains(tr.css, name) {
		return false
	}
	theirs := j.reference.run(j.t, tr.withCSS(strings.ReplaceAll(tr.css, name, other)))
	return theirs.css != strings.ReplaceAll(tr.theirs.css, name, other) && theirs.css == strings.ReplaceAll(tr.ours.css, name, other)
}

// onlyAutoprefixerIsUnstable recognises input with prefixes on which a second run
// of Autoprefixer differs from the first, so that we cannot match both.
func (j *judge) onlyAutoprefixerIsUnstable(tr trial) bool {
	return j.isStableUpgrade(tr) && j.reference.run(j.t, tr.withCSS(tr.theirs.css)).css != tr.theirs.css
}

func (j *judge) isStableUpgrade(tr trial) bool {
	return tr.difference == "output" && vendorPrefix.MatchString(tr.css) && j.library.run(tr.withCSS(tr.ours.css)).css == tr.ours.css
}

// redoesItsOwnOutput recognises input with prefixed copies, where the tools first
// differ on something that Autoprefixer changes again once it has written them.
func (j *judge) redoesItsOwnOutput(tr trial) bool {
	if !j.isStableUpgrade(tr) {
		return false
	}
	first := j.reference.run(j.t, tr.withCSS(withoutPrefixedNodes(tr.css, j.reference.outline(j.t, tr.sample))))
	second := j.reference.run(j.t, tr.withCSS(first.css))
	disputed := firstChangedSubjects(pieces(tr.theirs.css), pieces(tr.ours.css))
	return second.succeeded() && slices.ContainsFunc(changedSubjects(pieces(first.css), pieces(second.css)),
		func(subject string) bool { return slices.Contains(disputed, subject) })
}

// pieces cuts a stylesheet into declarations and heads of blocks.
func pieces(css string) []string { return piece.FindAllString(withoutComments(css), -1) }

// subjectOf returns a declaration's property without its prefix, or "{" for the
// head of any block.
func subjectOf(piece string) string {
	if strings.HasSuffix(piece, "{") {
		return "{"
	}
	name, _, _ := strings.Cut(piece, ":")
	return vendorPrefix.ReplaceAllString(strings.Trim(name, "*_ \t\r\n"), "")
}

func firstChangedSubjects(a, b []string) []string {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	var subjects []string
	for _, rest := range [][]string{a, b} {
		if len(rest) > 0 {
			subjects = append(subjects, subjectOf(rest[0]))
		}
	}
	return subjects
}

func changedSubjects(a, b []string) []string {
	surplus := map[string]int{}
	for _, p := range a {
		surplus[p]++
	}
	for _, p := range b {
		surplus[p]--
	}
	subjects := firstChangedSubjects(a, b)
	for p, count := range surplus {
		if count != 0 {
			subjects = append(subjects, subjectOf(p))
		}
	}
	return subjects
}

func withoutPrefixedNodes(css string, block []outlineNode) string {
	for _, n := range slices.Backward(block) {
		if vendorPrefix.MatchString(n.Name) || n.Type == "decl" && vendorPrefix.MatchString(n.Value) {
			css = withoutNode(css, n)
		} else {
			css = withoutPrefixedNodes(css, n.Children)
		}
	}
	return css
}

var templateIndent = regexp.MustCompile(`[ \t]*([*_]?grid-template(-areas)?[^-]|-ms-grid-)`)

// onlyTemplatesAreIndentedOtherwise recognises a template that Autoprefixer indents
// on every run, and that goprefix leaves since it could be the result of one.
func (j *judge) onlyTemplatesAreIndentedOtherwise(tr trial) bool {
	return tr.difference == "output" && len(tr.ours.css) < len(tr.theirs.css) && slices.Equal(tr.theirs.warnings, tr.ours.warnings) &&
		templateIndent.ReplaceAllString(tr.theirs.css, "$1") == templateIndent.ReplaceAllString(tr.ours.css, "$1") &&
		j.reference.run(j.t, tr.withCSS(tr.theirs.css)).css != tr.theirs.css
}

// onlyOurOutputParses recognises, for one, the spaces that Autoprefixer's cascade
// puts between an IE hack's "*" and its property.
func (j *judge) onlyOurOutputParses(tr trial) bool {
	return tr.difference == "output" && !j.parses(tr.withCSS(tr.theirs.css)) && j.parses(tr.withCSS(tr.ours.css))
}

// TestExcusesAreNarrow judges a tool that changes nothing, which is right only
// where Autoprefixer is wrong.
func TestExcusesAreNarrow(t *testing.T) {
	j := &judge{t: t, reference: startAutoprefixer(t)}
	for _, c := range []struct{ browsers, css, excuse string }{
		{"chrome 20", "a{transition:,}", "crash"},
		{"chrome 20", "a{order:var(--n, 1)}", "garbage"},
		{"chrome 20", "a{order:1}", ""},
		{"safari 9", "a{\n*hyphens:none}", "unparsable"},
		{"safari 9", "a{*hyphens:none}", ""},
		{"chrome 130", "p::-moz-selection{}q::selection{}", "lost-rule"},
		{"chrome 130", "p::-moz-selection,q{}p::selection{}", "lost-rule"},
		{"chrome 130", "p::-moz-selection,q{}q, p::selection{}", ""},
		{"chrome 130", "p:-moz-placeholder{}p:placeholder-shown{}", ""},
		{"chrome 130", "@-moz-keyframes k{}@keyframes j{}", "lost-keyframes"},
		{"chrome 130", "@-moz-keyframes k{}@media print{@keyframes k{}}", ""},
		{"chrome 130", "a{display:-webkit-box;-webkit-box-pack:end;justify-content:end}", "lost-box-property"},
		{"chrome 130", "a{display:-webkit-box;display:flex;-webkit-box-pack:end;justify-content:end}", ""},
		{"firefox 140, safari 17", "a{width:-moz-available;width:-webkit-fill-available;width:stretch}", "own-output"},
		{"firefox 140, safari 17", "a{user-select:none;width:-moz-available;width:-webkit-fill-available;width:stretch}", ""},
		{"ie 11", "a{-ms-flex:1;flex:1;user-select:none}", ""},
	} {
		s := sample{c.css, prefixer.Options{Browsers: []string{c.browsers}, Map: prefixer.MapNone}}
		tr := trial{sample: s, theirs: j.reference.run(t, s), ours: outcome{css: c.css}}
		tr.difference = disagreement(tr.theirs, tr.ours)
		assert.NotEmpty(t, tr.difference, c.css)
		assert.Equal(t, c.excuse, j.findExcuse(tr), c.css)
	}
}

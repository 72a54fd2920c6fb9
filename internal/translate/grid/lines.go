package grid

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// translateLines translates "grid-row" or "grid-column".
func (t *Translator) translateLines(decl css.Node, key string) {
	lines := wordGroups(decl.Value())
	start, span := resolve(lines, 0, 1)
	if slices.ContainsFunc(lines[0], isSpan) {
		span = digitsOf(strings.Join(lines[0], ""))
	}
	t.addMissing(decl, "-ms-"+key, start)
	t.addMissing(decl, "-ms-"+key+"-span", span)
}

// translateArea translates a "grid-area" that gives lines rather than a name.
func (t *Translator) translateArea(decl css.Node) {
	lines := wordGroups(decl.Value())
	row, rowSpan := resolve(lines, 0, 2)
	column, columnSpan := resolve(lines, 1, 3)
	t.addMissing(decl, msRow, row)
	t.addMissing(decl, msRowSpan, rowSpan)
	t.addMissing(decl, msColumn, column)
	t.addMissing(decl, msColumnSpan, columnSpan)
}

// translateEnd turns "grid-row-end" or "grid-column-end" into a span.
func (t *Translator) translateEnd(decl css.Node, key string) {
	axis := strings.TrimSuffix(key, "-end")
	name := "-ms-" + axis + "-span"
	if decl.Parent().Declares(name) {
		return
	}
	if span, ok := cutSpan(decl.Value()); ok {
		t.addMissing(decl, name, span)
		return
	}
	b := t.block(decl.Parent())
	start := b.columnStart
	if axis == "grid-row" {
		start = b.rowStart
	}
	if !start.Exists() {
		t.incomplete(decl, "IE gets "+key+" only as a span; add "+axis+"-start to this rule, or write \"span N\"")
		return
	}
	from, isLine := wholeNumber(start.Value())
	to, unit, isNumber := css.CutNumber(css.TrimSpace(decl.Value()))
	if isLine && isNumber && unit == "" {
		t.addCopy(decl, name, css.FormatNumber(to-from))
	}
}

// cutSpan returns value without its "span", and whether it mentions one.
func cutSpan(value string) (string, bool) {
	masked := css.Mask(value)
	at := strings.Index(masked, "span")
	if at < 0 {
		return "", false
	}
	if end := at + len("span"); end < len(value) && css.IsSpace(masked[end]) {
		return value[:at] + value[end+1:], true
	}
	return value, strings.HasPrefix(value[at:], "span") || slices.ContainsFunc(css.Fields(value), isSpan)
}

func (t *Translator) translatePlaceSelf(decl css.Node) {
	words := wordGroups(decl.Value())[0]
	if len(words) == 0 || decl.Parent().Declares("-ms-grid-row-align") {
		return
	}
	t.addMissing(decl, "-ms-grid-row-align", words[0])
	t.addMissing(decl, "-ms-grid-column-align", words[min(1, len(words)-1)])
}

// addMissing is addCopy, unless there is no value or the block has the property.
func (t *Translator) addMissing(decl css.Node, name, value string) {
	if value != "" && !decl.Parent().Declares(name) {
		t.addCopy(decl, name, value)
	}
}

// wordGroups returns the words between the slashes of a value.
func wordGroups(value string) [][]string {
	groups := [][]string{nil}
	for _, part := range css.Split(value) {
		switch last := len(groups) - 1; part.Kind {
		case css.Divider:
			groups = append(groups, nil)
		case css.Word:
			groups[last] = append(groups[last], part.Text)
		}
	}
	return groups
}

// resolve returns the start and the span that two of the lines give. Either is
// empty if IE cannot be told.
func resolve(lines [][]string, startAt, endAt int) (start, span string) {
	if startAt >= len(lines) {
		return "", ""
	}
	from := readLine(lines[startAt])
	if endAt >= len(lines) {
		return nonZero(from.number), ""
	}
	switch to := readLine(lines[endAt]); {
	case from.span > 0 && to.number > 0:
		return nonZero(to.number - from.span), nonZero(from.span)
	case from.number > 0 && to.span > 0:
		return nonZero(from.number), nonZero(to.span)
	case from.number > 0 && to.number > 0:
		return nonZero(from.number), nonZero(to.number - from.number)
	}
	return "", ""
}

// line is one edge of an item: a number, a span, or neither if it is named,
// automatic or counted from the end.
type line struct{ number, span float64 }

func readLine(words []string) line {
	switch {
	case len(words) == 1:
		return line{number: max(0, leadingInteger(words[0]))}
	case len(words) == 2 && isSpan(words[0]):
		return line{span: max(0, leadingInteger(words[1]))}
	}
	return line{}
}

func isSpan(word string) bool { return css.EqualFold(word, "span") }

func nonZero(x float64) string {
	if x == 0 {
		return ""
	}
	return css.FormatNumber(x)
}

// leadingInteger returns the integer that word starts with, or 0.
func leadingInteger(word string) float64 {
	unsigned := strings.TrimLeft(word, "+-")
	rest := strings.TrimLeft(unsigned, "0123456789")
	if n, _, ok := css.CutNumber(word[:len(word)-len(rest)]); ok {
		return n
	}
	return 0
}

// wholeNumber reads a text that has nothing but digits.
func wholeNumber(text string) (float64, bool) {
	n, _, ok := css.CutNumber(text)
	return n, ok && digitsOf(text) == text
}

func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

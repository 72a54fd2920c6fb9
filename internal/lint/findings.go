package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// finding is a use of a feature, at an offset in the sheet.
type finding struct {
	*kind
	offset int
	// selector is that of its rule.
	selector string
	// inFallback is whether it stands where the feature is known to be missing.
	inFallback bool
}

// handledUses holds, for each feature, the selectors of some rules. A feature of
// selectors has the empty one, since its fallback is another selector.
type handledUses map[string]map[string]bool

func (h handledUses) has(feature, selector string) bool {
	selectors := h[feature]
	return selectors != nil && selectors[ruleOf(feature, selector)]
}

func ruleOf(feature, selector string) string {
	if strings.HasPrefix(feature, "selectors.") {
		return ""
	}
	return strings.Join(strings.Fields(selector), "")
}

// noteHandled records a fallback such as the second rule here.
//
//	a { height: 100dvh }
//	@supports not (height: 1dvh) { a { height: 100vh } }
func (l *Linter) noteHandled(feature, selector string) {
	if l.handled[feature] == nil {
		l.handled[feature] = map[string]bool{}
	}
	l.handled[feature][ruleOf(feature, selector)] = true
}

// noteScrollbar records a rule that styles a scrollbar in WebKit's way, which is the
// fallback for the standard properties. Outer is the selector that it is nested in.
//
//	a { scrollbar-width: none }
//	a::-webkit-scrollbar { display: none }
func (l *Linter) noteScrollbar(selector, outer string) {
	if !strings.Contains(selector, "::-webkit-scrollbar") {
		return
	}
	owners := css.Commas(selector)
	for i := range owners {
		owners[i], _, _ = strings.Cut(owners[i], "::-webkit-scrollbar")
	}
	owner := strings.Join(owners, ",")
	if owner == "&" {
		owner = outer
	}
	l.noteHandled("properties.scrollbar-width", owner)
	l.noteHandled("properties.scrollbar-color", owner)
}

// maxFindings bounds the memory for a sheet.
const maxFindings = 1_000_000

// report records the gaps of a node that matter in its scope.
func (l *Linter) report(n css.Node, gaps []compat.Gap, s *scope) {
	// Gaps may be the memory of copyOf itself, which this then filters in place.
	kept := l.gaps[:0]
	for _, gap := range gaps {
		if gap.Lacking = gap.Lacking.And(s.readers); !gap.Lacking.IsEmpty() && !isIgnored(gap.Feature.Key, s.ignored) {
			kept = append(kept, gap)
		}
	}
	l.gaps = kept
	for i, gap := range kept {
		if isImplied(i, kept) {
			continue
		}
		f := finding{l.kindOf(gap), offsetOf(n, gap.Offset), s.selector, slices.Contains(s.missing, gap.Feature.Key)}
		// Append alone would add a quarter, and so allocate five times what it ends with.
		if len(l.findings) == cap(l.findings) {
			l.findings = slices.Grow(l.findings, len(l.findings))
		}
		if l.findings = append(l.findings, f); len(l.findings) > maxFindings {
			n.Abort("the file is past the limit on findings, a million")
		}
	}
}

// isImplied reports whether another gap tells of the same fault, in at least the
// same versions. So "text-wrap: pretty" is one finding, and not one more for the
// property. Of two with the same versions, the more general one stays.
func isImplied(i int, gaps []compat.Gap) bool {
	gap := gaps[i]
	for j, other := range gaps {
		related := other.Offset == gap.Offset || isPartOf(gap, other) || isPartOf(other, gap)
		if j == i || !related || !gap.Lacking.Without(other.Lacking).IsEmpty() {
			continue
		}
		depth := cmp.Compare(strings.Count(other.Feature.Key, "."), strings.Count(gap.Feature.Key, "."))
		if gap.Lacking != other.Lacking || cmp.Or(depth, j-i) < 0 {
			return true
		}
	}
	return false
}

func isPartOf(part, whole compat.Gap) bool {
	rest, ok := strings.CutPrefix(part.Feature.Key, whole.Feature.Key)
	return ok && strings.HasPrefix(rest, ".")
}

// offsetOf turns an offset in the value of a node into one in the source. The two
// differ by more than the name if the value has comments, or has been prefixed.
func offsetOf(n css.Node, inValue int) int {
	const enough = 64
	value := n.Value()
	if inValue == compat.InName || inValue >= len(value) {
		return n.Offset()
	}
	if start, ok := n.ValueOffset(); ok {
		return start + inValue
	}
	return n.OffsetOf(css.Lower(value[inValue:min(inValue+enough, len(value))]))
}

// messages returns the warnings, and the findings in the order of the source. A prefixed copy of a
// block has the offsets of its original, and the findings of the two are joined.
func (l *Linter) messages() []diag.Message {
	findings := slices.DeleteFunc(l.findings, func(f finding) bool {
		return !f.inFallback && l.handled.has(f.Feature.Key, f.selector)
	})
	order := func(a, b finding) int {
		if a.offset != b.offset {
			return a.offset - b.offset
		}
		return strings.Compare(a.Feature.Key, b.Feature.Key)
	}
	slices.SortFunc(findings, order)
	messages := slices.Grow(l.warnings, len(findings))
	for i, f := range findings {
		if i+1 < len(findings) && order(f, findings[i+1]) == 0 {
			joined := f.Gap
			joined.Lacking = joined.Lacking.Or(findings[i+1].Lacking)
			findings[i+1].kind = l.kindOf(joined)
			continue
		}
		m := f.message
		m.Offset = f.offset
		messages = append(messages, m)
	}
	return messages
}

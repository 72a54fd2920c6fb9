package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

var maskKin = []string{"mask", "mask-composite"}

var maskProperties = []Property{
	{
		Names: []string{"mask"}, Kin: maskKin, Correct: correctMask, Draft: draftMaskBox,
		As: []Spelling{{For: prefix.Any, Expand: maskWithoutOperators}},
	},
	{
		Names: []string{"mask-composite"}, Kin: maskKin, Correct: sameOperators, Draft: draftOperator,
		As: []Spelling{{For: prefix.Any, Expand: maskComposite}},
	},
	{Names: []string{"mask-clip", "mask-origin"}, Correct: respelling(maskBoxes...), Draft: draftMaskBox},
	{
		Names: []string{
			"mask-border", "mask-border-source", "mask-border-slice",
			"mask-border-width", "mask-border-outset", "mask-border-repeat",
		},
		Correct: respelling(keyword{"alpha", ""}),
		As:      []Spelling{{For: prefix.Webkit, Within: "border", Name: "box-image"}},
	},
}

var (
	maskOperators = []keyword{
		{"add", "source-over"}, {"subtract", "source-out"}, {"intersect", "source-in"}, {"exclude", "xor"},
	}
	// maskBoxes are those of SVG, with what they mean for a box of CSS. The old
	// property always clips, so the widest box stands in for "no-clip".
	maskBoxes = []keyword{
		{"fill-box", "content-box"}, {"stroke-box", "border-box"}, {"view-box", "border-box"}, {"no-clip", "border-box"},
	}
	// notInOldMask is what WebKit's shorthand lacks. Its images are always read by alpha.
	notInOldMask = []keyword{{"add", ""}, {"subtract", ""}, {"intersect", ""}, {"exclude", ""}, {"alpha", ""}, {"match-source", ""}}
)

func maskComposite(d Decl, p prefix.Prefix) []Copy {
	return composite(slices.DeleteFunc(css.Commas(d.Text), func(s string) bool { return s == "" }), p)
}

func composite(operators []string, p prefix.Prefix) []Copy {
	if len(operators) == 0 {
		return nil
	}
	intersects := false
	for i, operator := range operators {
		intersects = intersects || css.EqualFold(operator, "intersect")
		operators[i], _ = translate(maskOperators, operator)
	}
	if intersects {
		operators = append(operators, "xor")
	}
	return []Copy{{p.String() + "mask-composite", strings.Join(operators, ", ")}}
}

// maskWithoutOperators turns "mask: url(a) exclude, url(b)" into "-webkit-mask: url(a),
// url(b); -webkit-mask-composite: xor", since WebKit's shorthand takes no operator.
func maskWithoutOperators(d Decl, p prefix.Prefix) []Copy {
	var value strings.Builder
	var operators []string
	kept := 0
	for comma := range len(d.Masked) {
		if d.Masked[comma] != ',' {
			continue
		}
		layer := trimSpaceRight(d.Masked[kept:comma])
		for _, operator := range maskOperators {
			head, ok := strings.CutSuffix(layer, operator.standard)
			if rest := trimSpaceRight(head); ok && rest != head {
				value.WriteString(d.Text[kept : kept+len(rest)])
				operators, kept = append(operators, operator.standard), comma
			}
		}
	}
	value.WriteString(d.Text[kept:])
	return append([]Copy{{p.String() + "mask", value.String()}}, composite(operators, p)...)
}

// sameOperators turns "intersect" into "source-in". Autoprefixer appends "xor", which
// then applies to every second layer.
func sameOperators(d Decl, c Copy) (Copy, bool) {
	if d.hasWord("intersect") {
		c.Value = strings.TrimSuffix(c.Value, ", xor")
	}
	return c, true
}

// correctMask takes out of "-webkit-mask" the keywords that it lacks, and keeps each
// operator with its layer: "a, b subtract, c" needs "source-over, source-out, …".
func correctMask(d Decl, c Copy) (Copy, bool) {
	if !strings.HasSuffix(c.Name, "-composite") {
		return respelling(slices.Concat(notInOldMask, maskBoxes)...)(d, c)
	}
	// A list that is too short repeats.
	right, written := layerOperators(d), css.Commas(c.Value)
	for i, operator := range right {
		if operator != written[i%len(written)] {
			return Copy{c.Name, joinOperators(right)}, true
		}
	}
	return c, true
}

// MissedMaskOperators returns the copy for the operators of a "mask" in which
// Autoprefixer finds none, since they do not end their layers.
func MissedMaskOperators(d Decl) (Copy, bool) {
	if !d.mentions("subtract", "intersect", "exclude") {
		return Copy{}, false
	}
	operators := layerOperators(d)
	return Copy{"-webkit-mask-composite", joinOperators(operators)},
		slices.ContainsFunc(operators, func(operator string) bool { return operator != "source-over" })
}

// layerOperators returns the old operator of each layer but the lowest, which has
// nothing under it to be combined with.
func layerOperators(d Decl) (operators []string) {
	operator := "source-over"
	for _, term := range css.Split(d.Text) {
		if term.IsDivider(',') {
			operators, operator = append(operators, operator), "source-over"
		} else if old, _ := translate(maskOperators, term.Text); old != term.Text {
			operator = old
		}
	}
	return operators
}

func joinOperators(upper []string) string { return strings.Join(append(upper, "source-over"), ", ") }

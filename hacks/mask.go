package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

var maskKin = []string{"mask", "mask-composite"}

var maskProperties = []Property{
	{Names: []string{"mask"}, Kin: maskKin, As: []Spelling{{For: prefix.Any, Expand: maskWithoutOperators}}},
	{Names: []string{"mask-composite"}, Kin: maskKin, As: []Spelling{{For: prefix.Any, Expand: maskComposite}}},
	{
		Names: []string{
			"mask-border", "mask-border-source", "mask-border-slice",
			"mask-border-width", "mask-border-outset", "mask-border-repeat",
		},
		As: []Spelling{{For: prefix.Webkit, Within: "border", Name: "box-image"}},
	},
}

var maskOperators = []keyword{
	{"add", "source-over"}, {"subtract", "source-out"}, {"intersect", "source-in"}, {"exclude", "xor"},
}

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

package condition

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// query is a media query, as the terms that "and" joins.
type query struct {
	negated bool
	// terms has no white space, and leaves out those that ask for a resolution.
	terms string
	// least and most are the pixel ratios that it lets through.
	least, most float64
}

const noBound = 1e9

func readQuery(text string) query {
	q := query{least: -noBound, most: noBound}
	var terms []string
	masked := strings.NewReplacer("(", " (", ")", ") ").Replace(css.Mask(text))
	for _, field := range css.Fields(masked) {
		term := strings.Join(strings.Fields(field), "")
		name, value, _ := strings.Cut(strings.Trim(term, "()"), ":")
		ratio, isRatio := readRatio(name, value)
		switch {
		case term == "not" || term == "or":
			q.negated, terms = true, append(terms, term)
		case term == "and" || term == "only" || term == "all":
		case isRatio && strings.Contains(name, "min-"):
			q.least = max(q.least, ratio)
		case isRatio && strings.Contains(name, "max-"):
			q.most = min(q.most, ratio)
		default:
			terms = append(terms, term)
		}
	}
	slices.Sort(terms)
	q.terms = strings.Join(terms, " ")
	return q
}

func readRatio(name, value string) (float64, bool) {
	if strings.HasSuffix(name, "-resolution") {
		ratio, rest, ok := cutResolution(value)
		return ratio.value(), ok && rest == ""
	}
	ratio, rest, ok := css.CutNumber(value)
	return ratio, ok && rest == "" && strings.HasSuffix(name, "device-pixel-ratio")
}

// standardQueries holds the queries of a list that have no prefix, by their terms.
type standardQueries map[string][]query

func readStandardQueries(list []string) standardQueries {
	const mostAlike = 16
	standard := standardQueries{}
	for _, text := range list {
		if strings.Contains(css.Mask(text), "device-pixel-ratio") {
			continue
		}
		if q := readQuery(text); len(standard[q.terms]) < mostAlike {
			standard[q.terms] = append(standard[q.terms], q)
		}
	}
	return standard
}

// cover reports whether one of the queries matches wherever text does, as
// "(min-resolution: 144dpi)" does for "screen and (-webkit-min-device-pixel-ratio: 2)".
func (s standardQueries) cover(text string) bool {
	// Autoprefixer rounds its ratios by up to a thousandth.
	const slack = 0.0011
	q := readQuery(text)
	return slices.ContainsFunc(slices.Concat(s[q.terms], s[""]), func(other query) bool {
		wider := other.least <= q.least+slack && other.most >= q.most-slack
		narrower := other.least >= q.least-slack && other.most <= q.most+slack
		return wider && other.negated == q.negated && (!q.negated || narrower)
	})
}

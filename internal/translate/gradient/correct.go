package gradient

import (
	"math"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// CorrectPrefixed is [ToPrefixed] for the gradients that Autoprefixer gets wrong:
//
//	radial-gradient(at top, …)      -webkit-radial-gradient(top, …)
//	radial-gradient(9px, …)         -webkit-radial-gradient(center, 9px 9px, …)
//	linear-gradient(red 1% 9%, …)   -webkit-linear-gradient(red 1%, red 9%, …)
//	linear-gradient(red, 9%, blue)  none, since the old syntax has no hints
//
// It returns any other value as it is.
func CorrectPrefixed(value, name, spelled string) (string, error) {
	corrected, err := correct(value, name, func(g *gradient) error {
		if strings.Contains(name, "radial") {
			return g.correctShape(spelled)
		}
		return g.correctAngle()
	})
	if err != nil || corrected == value {
		return corrected, err
	}
	return ToPrefixed(corrected, name, spelled)
}

// CorrectWebkitGradient is [ToWebkitGradient] with a position for every stop:
// "red, white, blue" becomes "from(red), color-stop(50%, white), to(blue)".
func CorrectWebkitGradient(value, name string) (string, error) {
	corrected, err := correct(value, name, func(g *gradient) error {
		if err := g.correctAngle(); err != nil {
			return err
		}
		return g.placeStops()
	})
	if err != nil || corrected == value {
		return corrected, err
	}
	return ToWebkitGradient(corrected, name)
}

// IsExact reports whether the prefixed form of each gradient in a value paints the
// same pixels. "to top right" does not, since the old "bottom left" turns the lines
// of colour otherwise. A variable may hold anything.
func IsExact(value string) bool {
	for _, part := range css.Split(value) {
		if g, ok := read(part); ok && (len(g.head) > 2 && g.head[0] == "to" || mayHoldAnything(part.Text)) {
			return false
		}
	}
	return true
}

func mayHoldAnything(text string) bool {
	return css.ContainsFold(text, "var(") || strings.ContainsAny(text, "$@")
}

// HasDraftSyntax reports whether a value has a gradient under the standard name
// that only the old syntax reads, such as "linear-gradient(top, red, blue)".
func HasDraftSyntax(value string) bool {
	return !css.ContainsFold(value, "var(") && slices.ContainsFunc(css.Split(value), func(part css.Part) bool {
		g, ok := read(part)
		return ok && g.isDraft()
	})
}

// gradient is a call of a gradient function, with its arguments cut into terms.
type gradient struct {
	name string
	// head is the direction or shape, in lower case. It is empty if there is none.
	head  []string
	stops [][]string
	// changed is whether the call must be written anew.
	changed bool
}

func read(part css.Part) (g gradient, ok bool) {
	g.name = css.Lower(part.Name())
	if shape := strings.TrimPrefix(g.name, "repeating-"); part.Kind != css.Call || shape != "linear-gradient" && shape != "radial-gradient" {
		return g, false
	}
	_, text, _ := part.Args()
	g.stops = make([][]string, 1)
	for _, each := range css.SplitList(text) {
		if each.IsDivider(',') {
			g.stops = append(g.stops, nil)
		} else if last := &g.stops[len(g.stops)-1]; each.Kind != css.Space && each.Kind != css.Remark {
			*last = append(*last, each.Text)
		}
	}
	if slices.ContainsFunc(g.stops, func(stop []string) bool { return len(stop) == 0 }) {
		return g, false
	}
	if isGeometry(g.stops[0][0]) {
		g.head, g.stops = g.stops[0], g.stops[1:]
		for i, term := range g.head {
			if !mayHoldAnything(term) {
				g.head[i] = css.Lower(term)
			}
		}
	}
	return g, len(g.stops) > 0
}

// isGeometry reports whether a term is a length, an angle or a keyword, as opposed
// to a colour.
func isGeometry(term string) bool {
	switch term = css.Lower(term); term {
	case "to", "at", "in", "circle", "ellipse", "cover", "contain":
		return true
	}
	return isAmount(term) || isPlace(term) || strings.HasPrefix(term, "closest-") || strings.HasPrefix(term, "farthest-")
}

func isPlace(term string) bool { return term == "center" || slices.Contains(sides[:], term) }

func isAmount(term string) bool {
	_, _, isNumber := css.CutNumber(term)
	name, _, _ := strings.Cut(css.Lower(term), "(")
	return isNumber || strings.HasSuffix(name, "calc") || name == "min" || name == "max" || name == "clamp"
}

func (g *gradient) isDraft() bool {
	if len(g.head) == 0 {
		return false
	}
	shape, _ := g.shapeAndCentre()
	hasSecondHead := isGeometry(g.stops[0][0])
	return isPlace(g.head[0]) || strings.Contains(g.name, "radial") && (hasSecondHead ||
		slices.ContainsFunc(shape, func(term string) bool { return isPlace(term) || term == "cover" || term == "contain" }))
}

func (g *gradient) shapeAndCentre() (shape, centre []string) {
	if at := slices.Index(g.head, "at"); at >= 0 {
		return g.head[:at], g.head[at+1:]
	}
	return g.head, nil
}

// correct lets mend change each call of name. It leaves alone those with a var(),
// since no browser that needs a copy knows that function.
func correct(value, name string, mend func(*gradient) error) (string, error) {
	parts := css.Split(value)
	for i, part := range parts {
		if !part.IsCall(name) || css.ContainsFold(part.Text, "var(") {
			continue
		}
		g, ok := read(part)
		if !ok || g.isDraft() || slices.Contains(g.head, "in") {
			continue
		}
		if err := g.splitStops(); err != nil {
			return "", err
		}
		if err := mend(&g); err != nil {
			return "", err
		}
		if g.changed {
			parts[i].Text = g.String()
		}
	}
	return css.Join(parts), nil
}

func (g *gradient) String() string {
	var args []string
	for _, terms := range append([][]string{g.head}, g.stops...) {
		if len(terms) > 0 {
			args = append(args, strings.Join(terms, " "))
		}
	}
	return g.name + "(" + strings.Join(args, ", ") + ")"
}

// splitStops turns "red 10% 20%" into "red 10%, red 20%".
func (g *gradient) splitStops() error {
	var stops [][]string
	for _, stop := range g.stops {
		switch {
		case len(stop) == 1 && isAmount(stop[0]):
			return ErrNoOldForm
		case len(stop) == 3 && isAmount(stop[1]) && isAmount(stop[2]):
			stops, g.changed = append(stops, []string{stop[0], stop[1]}, []string{stop[0], stop[2]}), true
		default:
			stops = append(stops, stop)
		}
	}
	g.stops = stops
	return nil
}

// correctAngle turns "1.5turn" into "540deg", since only degrees are brought into
// range. A calc() cannot be turned at all.
func (g *gradient) correctAngle() error {
	if len(g.head) != 1 || !isAmount(g.head[0]) {
		return nil
	}
	number, unit, ok := css.CutNumber(g.head[0])
	if !ok {
		return ErrNoOldForm
	}
	if degrees, ok := toDegrees(number, unit); ok && unit != "deg" && degrees > 450 && !math.IsInf(degrees, 0) {
		g.head[0], g.changed = css.FormatNumber(degrees)+"deg", true
	}
	return nil
}

// correctShape writes the shapes that [ToPrefixed] would leave wrong. In the old
// syntax a centre comes first, and a size is two lengths after it, with no keyword.
func (g *gradient) correctShape(spelled string) error {
	shape, centre := g.shapeAndCentre()
	size := slices.DeleteFunc(slices.Clone(shape), func(term string) bool { return !isAmount(term) })
	switch {
	case len(centre) > 2 || len(size) == 1 && strings.HasSuffix(size[0], "%"):
		return ErrNoOldForm
	case len(size) == 0 && (len(shape) > 0 || len(centre) == 0):
		return nil
	case len(size) == 1:
		size = append(size, size[0])
	}
	if len(centre) == 0 {
		centre = []string{"center"}
	}
	g.name, g.head, g.stops, g.changed = spelled, centre, slices.Insert(g.stops, 0, size), true
	return nil
}

// placeStops gives each stop the position that the standard would. The oldest
// syntax sorts the stops, so none may lie before an earlier one.
func (g *gradient) placeStops() error {
	last, placed, from := len(g.stops)-1, 0, math.Inf(-1)
	place := func(i int, position float64) {
		g.stops[i], g.changed = []string{g.stops[i][0], css.FormatNumber(math.Round(position*1000)/1000) + "%"}, true
	}
	for i, stop := range g.stops {
		position := 0.0
		switch {
		case len(stop) > 1:
			number, unit, ok := css.CutNumber(stop[1])
			if !ok || unit != "%" && stop[1] != "0" || math.Abs(number) > 1e6 {
				return ErrNoOldForm
			}
			position = number
		case i == last && i > 0:
			position = 100
		case i > 0:
			continue
		}
		if position < from {
			position = from
			place(i, position)
		}
		for between := placed + 1; between < i; between++ {
			place(between, from+(position-from)*float64(between-placed)/float64(i-placed))
		}
		placed, from = i, position
	}
	return nil
}

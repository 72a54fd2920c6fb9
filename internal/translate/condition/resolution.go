package condition

import (
	"slices"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// HasResolution reports whether a media query list may ask for a resolution.
func HasResolution(queries string) bool {
	return css.ContainsFold(queries, "-resolution") && strings.Contains(css.Mask(queries), "-resolution")
}

// PixelRatio returns p's name for the media feature "min-resolution" or
// "max-resolution", by its bound, "min" or "max".
func PixelRatio(bound string, p prefix.Prefix) string {
	if p == prefix.Moz {
		return bound + "--moz-device-pixel-ratio"
	}
	return p.String() + bound + "-device-pixel-ratio"
}

// RemovePixelRatios drops the queries that use a stale vendor's pixel ratio,
// unless none would be left. With onlyCovered, one that current engines read
// goes only if a standard query matches wherever it does.
func RemovePixelRatios(queries string, stale prefix.Set, onlyCovered bool) string {
	list := css.Commas(queries)
	var standard standardQueries
	if onlyCovered {
		standard = readStandardQueries(list)
	}
	kept := slices.DeleteFunc(list, func(query string) bool {
		masked := css.Mask(query)
		for p := range stale.All() {
			if strings.Contains(masked, PixelRatio("min", p)) || strings.Contains(masked, PixelRatio("max", p)) {
				return !onlyCovered || p != prefix.Webkit && p != prefix.Moz || standard.cover(query)
			}
		}
		return false
	})
	if len(kept) == 0 {
		return queries
	}
	return rejoin(kept, queries)
}

// AddPixelRatios puts each vendor's form before a query for a resolution. With
// exact, no ratio is rounded so that the query takes in a common screen.
func AddPixelRatios(queries string, vendors []prefix.Prefix, exact bool) string {
	var list []string
	seen := map[string]bool{}
	add := func(query string) {
		if !seen[query] {
			seen[query], list = true, append(list, query)
		}
	}
	for _, query := range css.Commas(queries) {
		for _, p := range vendors {
			add(asPixelRatio(query, p, exact))
		}
		add(query)
	}
	return rejoin(list, queries)
}

func rejoin(items []string, original string) string {
	separator := css.Separator(original)
	if separator == "" {
		separator = ", "
	}
	return strings.Join(items, separator)
}

func asPixelRatio(query string, p prefix.Prefix, exact bool) string {
	const feature = "-resolution"
	var out strings.Builder
	masked, kept := css.Mask(query), 0
	for at := 0; ; {
		i := strings.Index(masked[at:], feature)
		if i < 0 {
			return out.String() + query[kept:]
		}
		start := max(kept, at+i-len("min"))
		bound := masked[start : at+i]
		at += i + len(feature)
		value, hasColon := strings.CutPrefix(trimLeft(masked[at:]), ":")
		value = trimLeft(value)
		ratio, rest, ok := cutResolution(value)
		if !hasColon || !ok || bound != "min" && bound != "max" {
			continue
		}
		// Screens have ratios in eighths, such as 1.25 and 2.625.
		rounded := ratio.simplest()
		widens := (bound == "min") == (rounded.value() < ratio.value()) != strings.Contains(masked, "not ")
		if !exact || !widens || rounded.value() == ratio.value() || 8%rounded.under != 0 || rounded.over == 0 || p == prefix.O {
			ratio = rounded
		}
		out.WriteString(query[kept:start] + PixelRatio(bound, p) + query[at:len(query)-len(value)] + ratio.format(p))
		kept = len(query) - len(rest)
	}
}

func trimLeft(s string) string { return strings.TrimLeft(s, " \t\n\r\f") }

// fraction is exact, so that 2.54 centimetres make an inch.
type fraction struct{ over, under uint64 }

var units = [...]struct {
	name   string
	pixels fraction
}{{"dppx", fraction{1, 1}}, {"x", fraction{1, 1}}, {"dpi", fraction{1, 96}}, {"dpcm", fraction{127, 4800}}}

// Further digits would overflow, and are far beyond the precision written.
const wholeDigits, decimalDigits = 6, 10

// cutResolution reads a resolution as device pixels to a CSS pixel.
func cutResolution(text string) (ratio fraction, rest string, ok bool) {
	rest = strings.TrimLeft(text, "0123456789.")
	number := text[:len(text)-len(rest)]
	whole, decimals, _ := strings.Cut(number, ".")
	decimals = decimals[:min(len(decimals), decimalDigits)]
	over, err := strconv.ParseUint(whole+decimals, 10, 64)
	if err != nil || len(whole) > wholeDigits || strings.HasSuffix(number, ".") {
		return fraction{}, "", false
	}
	for _, unit := range units {
		if rest, ok := strings.CutPrefix(rest, unit.name); ok {
			ratio = fraction{over * unit.pixels.over, unit.pixels.under}
			for range decimals {
				ratio.under *= 10
			}
			return ratio, rest, true
		}
	}
	return fraction{}, "", false
}

// simplest returns the first convergent of f that is within a thousandth of it.
func (f fraction) simplest() fraction {
	previous, current := fraction{0, 1}, fraction{1, 0}
	for over, under := f.over, f.under; ; {
		term := over / under
		previous, current = current, fraction{term*current.over + previous.over, term*current.under + previous.under}
		// The remainder is the distance from f, times both denominators.
		over, under = under, over%under
		if float64(under)*1000 < float64(current.under)*float64(f.under) {
			return current
		}
	}
}

// format writes the ratio as a number, or for Opera as a fraction.
func (f fraction) format(p prefix.Prefix) string {
	if p == prefix.O {
		return strconv.FormatUint(f.over, 10) + "/" + strconv.FormatUint(f.under, 10)
	}
	return css.FormatNumber(f.value())
}

func (f fraction) value() float64 { return float64(f.over) / float64(f.under) }

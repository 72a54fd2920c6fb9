package browserslist

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/typo"
)

// No right spelling is this long, and a message quotes no more.
const maxQuoted = 80

func quote(text string) string {
	if len(text) > maxQuoted {
		return strconv.Quote(strings.ToValidUTF8(text[:maxQuoted], "")) + "..."
	}
	return strconv.Quote(text)
}

func didYouMean(spelling string) string {
	if spelling == "" {
		return ""
	}
	return "; did you mean " + quote(spelling) + "?"
}

func (r *resolver) unknownQuery(text string) error {
	if text == "" {
		return errors.New(`a query is missing beside a comma, "and", "or" or "not"`)
	}
	if strings.EqualFold(text, "none") {
		return errors.New(`it works only as the whole of goprefix's --browsers, or of Options.Browsers in package prefixer`)
	}
	if agent, ok := lookupAgent(text); ok {
		return fmt.Errorf(`a browser needs versions, as in "%[1]s %[2]s" or "last 2 %[1]s versions"`, agent.Name, (agent.Upcoming - 1).Text())
	}
	if len(text) <= maxQuoted {
		for _, repair := range repairs(text) {
			if r.isValid(repair) {
				return errors.New("unknown query" + didYouMean(repair))
			}
		}
	}
	return errors.New("unknown query; " + examplesLike(text))
}

// explainFailure places the error of a clause. A decimal comma gets its own
// hint, since it cuts "> 0,5%" into two clauses.
func (r *resolver) explainFailure(clauses []clause, failed int, err error) *Error {
	for i := max(failed-1, 0); i <= failed && i+1 < len(clauses); i++ {
		whole, fraction := clauses[i], clauses[i+1]
		if whole.text == "" || fraction.text == "" || !isDigit(whole.text[len(whole.text)-1]) || !isDigit(fraction.text[0]) ||
			fraction.source != whole.source || fraction.offset != whole.offset+len(whole.text)+len(",") {
			continue
		}
		if repair := whole.text + "." + fraction.text; r.isValid(repair) {
			whole.text += "," + fraction.text
			return whole.blame(errors.New("a comma starts a new query" + didYouMean(repair)))
		}
	}
	return clauses[failed].blame(err)
}

// isValid tries a query without reading a file or running a program.
func (r *resolver) isValid(text string) bool {
	text, _ = cutKeyword(text, "not")
	f, a, ok := findForm(text)
	if !ok {
		return false
	}
	for _, outside := range [...]string{"stats", "config", "extends", "current"} {
		if strings.Contains(f.pattern, outside) {
			return true
		}
	}
	_, err := f.resolve(r, a)
	return err == nil
}

// repairs returns what a query would be without the usual slips.
func repairs(text string) []string {
	text = strings.NewReplacer("=>", ">=", "=<", "<=", "≥", ">=", "≤", "<=", `"`, "", "'", "", ";", "", "–", "-").Replace(text)
	text = strings.ReplaceAll(strings.Join(strings.FieldsFunc(text, isSpace), " "), " %", "%")
	text = respell(text)
	name := text[:span(text, func(c byte) bool { return isWordByte(c) && !isDigit(c) })]
	version := strings.TrimLeft(text[len(name):], " =@:v")
	return []string{
		text,
		text + "%",
		strings.Replace(text, " in ", "% in ", 1),
		"> " + text,
		text + " versions",
		text + " available",
		text + " stats",
		name + " " + version,
		name + " >= " + strings.TrimSuffix(version, "+"),
		name + " 1 " + version,
		"last 1 " + name + " version" + strings.TrimPrefix(version, "latest"),
	}
}

// respell replaces each word by the nearest that a query can hold.
func respell(text string) string {
	words := append(browserNames(), "not", "my", "tp", "all")
	for _, f := range grammar() {
		pattern := strings.Replace(f.pattern, "[s]", "s", 1)
		words = append(words, where(strings.FieldsFunc(pattern, func(r rune) bool { return strings.ContainsRune(" ~[]%-", r) }),
			func(word string) bool { return word[0] != '<' })...)
	}
	words = append(words, "version", "year")
	parts := strings.Split(text, " ")
	for i, part := range parts {
		isArgument := i > 0 && (parts[i-1] == "extends" || parts[i-1] == "supports" || parts[i-1] == "in")
		n := span(part, func(c byte) bool { return isLetter(c) || c == '_' })
		if right := typo.Nearest(part[:n], words); right != "" && !isArgument {
			parts[i] = right + part[n:]
		}
	}
	return strings.Join(parts, " ")
}

func examplesLike(text string) string {
	for _, example := range [...][2]string{
		{"last", `"last 2 versions", "last 2 chrome major versions" or "last 1.5 years"`},
		{"since", `"since 2024" or "since 2024-06-30"`},
		{"baseline", `"baseline 2024", "baseline widely available" or "baseline newly available with downstream"`},
		{"cover", `"cover 99.5%" or "cover 99.5% in US"`},
		{"node", `"node 22", "node >= 20.10" or "node 18-22"`},
	} {
		if hasPrefixFold(text, example[0]) {
			return "it should look like " + example[1]
		}
	}
	return `queries look like "defaults", "> 0.5%", "last 2 versions" or "safari >= 15"`
}

func browserNames() []string {
	names := []string{"node", "electron", "phantomjs"}
	for agent := range browserdata.Agents() {
		names = append(names, agent.Name)
	}
	for _, alias := range &aliases {
		names = append(names, alias[0])
	}
	return names
}

func nearestFeature(id string) string {
	ids := slices.Collect(browserdata.FeatureIDs())
	for _, prefix := range [...]string{"", "css-", "css3-"} {
		if whole := prefix + strings.ToLower(id); slices.Contains(ids, whole) {
			return whole
		}
	}
	return typo.Nearest(id, ids)
}

func suggestRegion(region string) string {
	region = strings.TrimPrefix(strings.ToLower(region), "alt-")
	if region == "uk" {
		region = "gb"
	}
	// Any two letters are near some country, so only a sure guess is offered.
	for code := range browserdata.RegionCodes() {
		if strings.EqualFold(strings.TrimPrefix(code, "alt-"), region) {
			return didYouMean(code)
		}
	}
	return `; use a country code such as "US", or a continent such as "alt-eu"`
}

func unknownVersion(name, version string, known []string) error {
	wanted := parseDecimal(version)
	best, distance := "", math.Inf(1)
	for _, candidate := range known {
		// The distance to the nearest point of a range.
		if d := max(parseDecimal(candidate)-wanted, wanted-rangeEnd(candidate), 0); d < distance {
			best, distance = candidate, d
		}
	}
	if best != "" {
		best = name + " " + best
	}
	return fmt.Errorf("unknown version %s of %s%s", quote(version), name, didYouMean(best))
}

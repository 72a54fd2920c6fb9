//go:build compilers

package compilers

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	vendor "github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/prefixer"
)

func TestGeneratedSources(t *testing.T) {
	compile := startCompilers(t)
	prefixers := []*prefixer.Prefixer{
		newPrefixer(t, queries[0], prefixer.GridOff), newPrefixer(t, queries[1], prefixer.GridOff),
		newPrefixer(t, "ie 11", prefixer.GridAutoplace),
	}
	for _, language := range []string{"scss", "scss1", "less"} {
		g := generator{Rand: rand.New(rand.NewPCG(1, 2)), isLess: language == "less"}
		compiled, copies, failures := 0, 0, 0
		for i := 0; i < *cases && failures < 8; i++ {
			source := g.source()
			original := compile(request{Language: language, Source: source})
			if original.Refusal != "" {
				continue
			}
			compiled++
			for _, p := range prefixers {
				written := prefix(t, p, "a."+strings.TrimSuffix(language, "1"), source)
				ours := compile(request{Language: language, Source: written})
				if fault := judge(t, p, original, ours); fault != "" {
					t.Errorf("%s\n--- source\n%s--- prefixed\n%s--- compiled\n%s", fault, source, written, ours.CSS)
					failures++
					break
				}
				copies += len(declarations(t, ours.CSS)) - len(declarations(t, original.CSS))
			}
		}
		t.Logf("%s: %d sources compiled, and gained %d declarations", language, compiled, copies)
		assert.Greater(t, compiled, *cases/2)
		assert.Greater(t, copies, compiled)
	}
}

// judge returns what is wrong with a source that was prefixed and then compiled.
// Each copy must be one that the compiled CSS would get too.
func judge(t *testing.T, p *prefixer.Prefixer, original, ours reply) string {
	switch {
	case ours.Refusal != "":
		return "it does not compile: " + ours.Refusal
	case standardPart(t, original.CSS) != standardPart(t, ours.CSS):
		return "the standard CSS is another"
	case !slices.Equal(leftovers(original.CSS), leftovers(ours.CSS)):
		return "a variable has reached the CSS"
	}
	all := declarations(t, ours.CSS)
	for _, d := range all {
		if (prefixed.MatchString(d.name) || prefixed.MatchString(d.value)) && !isRightCopy(t, p, d, all) {
			return "this copy is wrong: " + d.String()
		}
	}
	return ""
}

// alone returns a declaration in a rule of its own vendor, and in one of none,
// since a mixin does not know its caller.
func alone(d declaration) string {
	block := "{" + d.name + ":" + d.value + "}"
	return "a" + strings.Join(pseudo.FindAllString(d.heads, -1), "") + block + "b" + block
}

var pseudo = regexp.MustCompile(`::?-[\w-]+`)

func isRightCopy(t *testing.T, p *prefixer.Prefixer, copied declaration, all []declaration) bool {
	if strings.HasPrefix(copied.name, "-ms-grid") {
		// These depend on other rules, so only their syntax is judged.
		return !strings.Contains(copied.value, " [") && !strings.Contains(copied.value, "repeat(")
	}
	_, name := vendor.Cut(copied.name)
	for _, d := range all {
		if d.heads != copied.heads || prefixed.MatchString(d.name+d.value) {
			continue
		}
		// WebKit and Firefox never had this value, so they drop the copy.
		if name == "user-select" && strings.HasPrefix(copied.value, "contain") && copied.name != "-ms-user-select" {
			return true
		}
		// Where "-webkit-calc()" is held back, the copy of the property has the standard one.
		if name == "transform" && d.name == name && d.value == copied.value {
			return true
		}
		for _, right := range declarations(t, prefix(t, p, "a.css", alone(d))) {
			if right.name == copied.name && strings.ReplaceAll(right.value, " ", "") == strings.ReplaceAll(copied.value, " ", "") {
				return true
			}
		}
	}
	return false
}

//go:build browser

package browser

import (
	_ "embed" // for the page
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

//go:embed bootstrap.html
var components string

type comparison struct {
	Body, Original string
	Sheets         []string
}

func TestBootstrapKeepsItsComputedStyles(t *testing.T) {
	source, err := os.ReadFile(npm.Path("bootstrap5/dist/css/bootstrap.css"))
	require.NoError(t, err)
	original := string(source)
	c := comparison{Body: components + oneElementPerClass(original), Original: original}

	queries := []string{"defaults", "since 2016"}
	for _, query := range queries {
		output := prefixed(t, original, prefixer.Options{Browsers: []string{query}, Extra: true})
		require.NotEqual(t, original, output)
		c.Sheets = append(c.Sheets, output)
	}
	c.Sheets = append(c.Sheets, original+".card { float: left }")

	differences := call[[][]string](t, "compare", c)
	for i, query := range queries {
		assert.Empty(t, differences[i][:min(20, len(differences[i]))], "%d differences for %s", len(differences[i]), query)
	}
	assert.Contains(t, differences[len(queries)], "div.card float: none became left", "the comparison sees a real change")
}

// oneElementPerClass puts each in a section, which keeps it from its neighbours
// and is not itself compared.
func oneElementPerClass(css string) string {
	classes := regexp.MustCompile(`(?m)^\s*\.[a-z][a-z0-9-]*`).FindAllString(css, -1)
	for i, class := range classes {
		classes[i] = `<section><div class="` + strings.TrimSpace(class)[1:] + `">text</div></section>`
	}
	slices.Sort(classes)
	return strings.Join(slices.Compact(classes), "")
}

//go:build browser && unix

package browser

import (
	_ "embed" // for the page
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/tools/internal/npm"
)

//go:embed bootstrap.html
var components string

func TestBootstrapKeepsItsLook(t *testing.T) {
	source, err := os.ReadFile(npm.Path("bootstrap5/dist/css/bootstrap.css"))
	require.NoError(t, err)
	original := string(source)
	sheets := outputs(t, original, []string{"defaults", "since 2016"}, true)
	require.Len(t, sheets, 2)
	page := newView(byStyles, components+oneElementPerClass(original), original, sheets)
	page.Pseudos = []string{"::before", "::after", "::placeholder", "::file-selector-button"}
	eachEngine(t, func(t *testing.T, e *engine) { assertSame(t, e, []view{page}) })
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

//go:build compilers

package compilers

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/prefixer"
	"github.com/goprefix/goprefix/tools/internal/node"
	"github.com/goprefix/goprefix/tools/internal/npm"
)

var (
	cases    = flag.Int("cases", 1000, "how many sources of each language to generate")
	noGuards = flag.Bool("no-guards", false, "prefix without guards, to see these tests fail")
)

var queries = []string{"defaults", ">= 0%"}

type request struct {
	Language string `json:"language"`
	Source   string `json:"source"`
	Path     string `json:"path"`
}

type reply struct {
	CSS, Code, Refusal string
	Styles             []string
}

func startCompilers(t *testing.T) func(request) reply {
	require.NoError(t, npm.PinEnvironment())
	worker, err := node.Start[request, reply]("compilers/compile.js")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, worker.Close()) })
	return func(r request) reply {
		answer, err := worker.Ask(r)
		require.NoError(t, err)
		return answer
	}
}

func newPrefixer(t *testing.T, query string, grid prefixer.Grid) *prefixer.Prefixer {
	p, err := prefixer.New(prefixer.Options{Browsers: []string{query}, Grid: grid, Map: prefixer.MapNone, NoGuards: *noGuards})
	require.NoError(t, err)
	return p
}

// prefix also requires that a second run changes nothing.
func prefix(t *testing.T, p *prefixer.Prefixer, path, source string) string {
	first, err := p.Process([]byte(source), prefixer.File{Path: path})
	require.NoError(t, err, source)
	second, err := p.Process(first.CSS, prefixer.File{Path: path})
	require.NoError(t, err, string(first.CSS))
	if string(first.CSS) != string(second.CSS) {
		t.Errorf("a second run changes %s:\n%s\n--- first\n%s\n--- second\n%s", path, source, first.CSS, second.CSS)
	}
	return string(first.CSS)
}

var (
	prefixed     = regexp.MustCompile(`-(webkit|moz|ms|o)-|^color-adjust$`)
	prefixedTest = regexp.MustCompile(`\([^()]*-(webkit|moz|ms|o)-([^()]|\([^()]*\))*\)`)
	uncompiled   = regexp.MustCompile(`\$[\w-]|[@#]\{|@[\w-]+`)
)

// declaration is one of compiled CSS, with the heads of the blocks around it.
type declaration struct{ heads, name, value string }

func (d declaration) String() string { return d.heads + d.name + ": " + d.value }

func (d declaration) isPrefixed() bool {
	return prefixed.MatchString(d.heads) || prefixed.MatchString(d.name) || prefixed.MatchString(d.value)
}

// declarations lists compiled CSS in order. Conditions lose their prefixed parts.
func declarations(t *testing.T, compiled string) (list []declaration) {
	sheet, bad := css.Parse([]byte(compiled))
	require.Nil(t, bad, compiled)
	for n := range sheet.Root().Descendants() {
		if n.Kind() != css.Decl {
			continue
		}
		d := declaration{name: n.Name(), value: strings.Join(strings.Fields(n.Value()), " ")}
		if n.Important() {
			d.value += " !important"
		}
		for block := n.Parent(); block.Kind() != css.Root; block = block.Parent() {
			d.heads = block.Name() + " " + head(block) + " { " + d.heads
		}
		list = append(list, d)
	}
	return list
}

func head(block css.Node) string {
	text := strings.Join(strings.Fields(block.Value()), " ")
	switch {
	case block.Is("@media"):
		return strings.Join(slices.DeleteFunc(css.Commas(text), prefixed.MatchString), ", ")
	case block.Is("@supports"):
		return strings.NewReplacer("(", "", ")", "", " or ", "", " ", "").Replace(prefixedTest.ReplaceAllString(text, ""))
	}
	return text
}

// standardPart returns compiled CSS with its prefixed parts taken out.
func standardPart(t *testing.T, compiled string) string {
	var lines []string
	for _, d := range declarations(t, compiled) {
		if !d.isPrefixed() {
			lines = append(lines, d.String())
		}
	}
	return strings.Join(lines, "\n")
}

// leftovers returns the variables and interpolations that have reached the CSS.
func leftovers(compiled string) []string {
	found := slices.DeleteFunc(uncompiled.FindAllString(compiled, -1), func(text string) bool {
		return strings.HasPrefix(text, "@-")
	})
	slices.Sort(found)
	return slices.Compact(found)
}

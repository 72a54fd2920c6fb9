// Package layers_test checks that imports run one way, as docs/architecture.md shows.
package layers_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const module = "github.com/goprefix/goprefix/"

// layers go from top to bottom. A package may import its own folder and the
// layers below it.
var layers = [][]string{
	{"tools", "examples", "playground", "internal/testkit"},
	{"cmd"},
	{"internal/cli", "esbuildplugin"},
	{"internal/explain", "internal/postcss"},
	{"prefixer"},
	{"internal/lint"},
	{"internal/targets"},
	{"internal/walker"},
	{"internal/plan"},
	{"internal/needs", "internal/compat"},
	{"hacks"},
	{"internal/translate"},
	{"internal/page"},
	{"internal/sourcemap"},
	{"browserslist"},
	{"browserdata"},
	{"internal/prefix", "internal/control"},
	{"internal/css"},
	{"internal/charset"},
	{"internal/diag", "internal/typo", "internal/hugepage"},
}

func layerOf(path string) (layer int, folder string) {
	for i, folders := range layers {
		for _, folder := range folders {
			if strings.HasPrefix(path+"/", module+folder+"/") {
				return i, folder
			}
		}
	}
	return -1, ""
}

// list returns the words that "go list" prints for each package.
func list(t *testing.T, args ...string) (packages [][]string) {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list", "-f", `{{.ImportPath}} {{join .Imports " "}}`}, args...)...).Output()
	require.NoError(t, err)
	for line := range strings.Lines(string(out)) {
		packages = append(packages, strings.Fields(line))
	}
	require.NotEmpty(t, packages)
	return packages
}

func TestImportsRunOneWay(t *testing.T) {
	for _, p := range list(t, module+"...") {
		layer, folder := layerOf(p[0])
		require.NotEmpty(t, folder, "%s is in no layer", p[0])
		for _, imported := range p[1:] {
			if below, other := layerOf(imported); other != "" && other != folder && layer > 0 {
				assert.Greater(t, below, layer, "%s must not import %s", p[0], imported)
			}
		}
	}
}

func TestWalkerTouchesNoFile(t *testing.T) {
	for _, p := range list(t, "-deps", module+"internal/walker") {
		if strings.HasPrefix(p[0], module) {
			assert.False(t, slices.Contains(p[1:], "os") || slices.Contains(p[1:], "io/fs"), "%s must not touch files", p[0])
		}
	}
}

// These would add to the start-up time of every run.
func TestCommandLinksNeitherEsbuildNorHTTP(t *testing.T) {
	for _, p := range list(t, "-deps", module+"cmd/goprefix") {
		assert.NotRegexp(t, `^(net/http$|github\.com/evanw/esbuild)`, p[0])
	}
}

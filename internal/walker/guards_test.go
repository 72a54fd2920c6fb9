package walker_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/golden"
	"github.com/goprefix/goprefix/internal/walker"
	"github.com/goprefix/goprefix/prefixer"
)

func process(t *testing.T, opts prefixer.Options, path, src string) prefixer.Result {
	t.Helper()
	p, err := prefixer.New(opts)
	require.NoError(t, err)
	res, err := p.Process([]byte(src), prefixer.File{Path: path})
	require.NoError(t, err)
	return res
}

// Each guard's example must show that guard at work. With -update, the test
// writes the examples and their outputs into the manual.
func TestGuardsPage(t *testing.T) {
	const page, heading = "../../docs/differences.md", "<!-- Generated from internal/walker; do not edit below. -->\n"
	old, err := os.ReadFile(page)
	require.NoError(t, err)
	text, _, found := strings.Cut(string(old), heading)
	require.True(t, found)
	text += heading
	for _, g := range walker.Guards {
		opts := prefixer.Options{Browsers: []string{g.Browsers}, Extra: g.Extra, LogEdits: true}
		with := process(t, opts, g.Path, g.Example)
		assert.True(t, slices.ContainsFunc(with.Edits, func(e prefixer.Edit) bool { return e.Guard == g.Name }), "%s does not act", g.Name)
		assert.Equal(t, string(with.CSS), string(process(t, opts, g.Path, string(with.CSS)).CSS), "%s: a second run", g.Name)
		opts.NoGuards = true
		without := process(t, opts, g.Path, g.Example)
		assert.NotEqual(t, string(without.CSS), string(with.CSS), "%s changes nothing", g.Name)

		flags := "--browsers '" + g.Browsers + "'"
		if g.Extra {
			flags += " --extra"
		}
		shown := func(output []byte) string {
			if string(output) == g.Example {
				return "/* unchanged */"
			}
			return string(output)
		}
		text += fmt.Sprintf("\n### %s\n\n%s\n\n```css\n/* %s */\n%s\n/* With --no-guards */\n%s\n/* By default */\n%s\n```\n",
			g.Name, strings.ToUpper(g.Reason[:1])+g.Reason[1:]+".", flags, g.Example, shown(without.CSS), shown(with.CSS))
	}
	golden.Expect(t, page, text)
}

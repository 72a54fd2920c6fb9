package css_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/goprefix/goprefix/internal/css"
)

// checkLossless requires that src is refused at a place inside it, or prints as
// it came, and is not written to either way.
func checkLossless(t require.TestingT, src string, dialect css.Dialect) {
	input := []byte(src + "#")
	defer func() { require.Equal(t, src+"#", string(input)) }()
	sheet, err := css.ParseDialect(input[:len(src)], dialect)
	if err != nil {
		require.Less(t, err.Offset, len(src))
		return
	}
	defer sheet.Release()
	require.Equal(t, src, string(sheet.Print()))
	require.Equal(t, src, reprint(sheet), "dialect %d", dialect)
}

func seeds() []string {
	sources := slices.Clone(foldable)
	for _, c := range slices.Concat(cssTrees, sharedTrees, scssTrees, lessTrees) {
		sources = append(sources, c.src)
	}
	for _, c := range slices.Concat(cssErrors, scssErrors, lessErrors) {
		sources = append(sources, c.src)
	}
	return sources
}

func TestInputMayStopAnywhere(t *testing.T) {
	for _, src := range seeds() {
		for end := range len(src) {
			for _, dialect := range dialects {
				checkLossless(t, src[:end], dialect)
			}
			checkFastParse(t, src[:end])
		}
	}
}

func TestParseThenPrintIsLossless(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "3000"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			require.NoError(t, f.Value.Set(value))
		}
	}
	words := rapid.SliceOfN(rapid.SampledFrom([]string{
		"a", "--b", "$c", ".d", " ", "\r\n", ",", "*", ";", "/* e */", "// f\n", "'g;'", `\31 `, `\`,
		"!important", "h(i)", "(\n)", "url(//j)", "[k]", "#{l}", "@{m}", "@n", "\xE9",
	}), 0, 3)
	text := rapid.Map(words, func(w []string) string { return strings.Join(w, "") })
	shapes := rapid.SampledFrom([]string{"_p:_;", "p_:_", "_{p:_}_", "@p _;", "@p_{_}", "p{@q_}", "@p _"})
	rapid.Check(t, func(t *rapid.T) {
		var src strings.Builder
		for _, c := range strings.Join(rapid.SliceOfN(shapes, 1, 3).Draw(t, "shapes"), "") {
			if c == '_' {
				src.WriteString(text.Draw(t, "text"))
			} else {
				src.WriteRune(c)
			}
		}
		for _, dialect := range dialects {
			checkLossless(t, src.String(), dialect)
		}
		checkFastParse(t, "r{"+src.String()+"}")
		checkFastParse(t, src.String())
	})
}

func FuzzParse(f *testing.F) {
	for _, src := range seeds() {
		f.Add(src)
	}
	f.Fuzz(func(t *testing.T, src string) {
		for _, dialect := range dialects {
			checkLossless(t, src, dialect)
		}
		checkFastParse(t, src)
	})
}

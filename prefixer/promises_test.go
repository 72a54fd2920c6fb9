package prefixer_test

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/testkit/cssgen"
	"github.com/goprefix/goprefix/internal/testkit/fixture"
	"github.com/goprefix/goprefix/prefixer"
)

// checkUndamaged requires that src is refused with a place, or comes out as CSS
// that still has all that must be kept. It returns the output, or nil.
func checkUndamaged(t require.TestingT, p *prefixer.Prefixer, noRemove bool, src string) []byte {
	input := []byte(src + "#")
	res, err := p.Process(input[:len(src)], prefixer.File{})
	require.Equal(t, src+"#", string(input), "the input was written to")
	if err != nil {
		var refusal *prefixer.SyntaxError
		require.ErrorAs(t, err, &refusal)
		require.Positive(t, refusal.Line)
		return nil
	}
	after := outline(t, res.CSS, true)
	for _, kept := range outline(t, []byte(src), noRemove) {
		i := slices.Index(after, kept)
		require.GreaterOrEqual(t, i, 0, "%q is lost\n input %q\noutput %q", kept, src, res.CSS)
		after = after[i+1:]
	}
	return res.CSS
}

// Some former names have no prefix, and go like one.
var hasPrefix = regexp.MustCompile(`(?i)(^|[^\w-])(-\w+-|color-adjust|word-wrap|offset-block|offset-inline|scroll-snap-margin|flow-tolerance)`)

// outline lists the declarations and the heads of blocks, in order. Unless all
// is set, it leaves out the heads and whatever has or is under a prefix.
func outline(t require.TestingT, src []byte, all bool) (items []string) {
	sheet, err := css.Parse(src)
	require.Nil(t, err, "%q does not parse", src)
	var walk func(css.Node)
	walk = func(block css.Node) {
		for n := range block.Children() {
			switch {
			case n.Kind() == css.Comment || !all && hasPrefix.MatchString(n.Name()+" "+css.Mask(n.Value())):
			case n.Kind() == css.Decl:
				items = append(items, n.Name()+": "+css.TrimSpace(valueOf(n)))
			case all && n.Kind() == css.Rule:
				items = append(items, css.TrimSpace(n.Value()))
				fallthrough
			default:
				walk(n)
			}
		}
	}
	walk(sheet.Root())
	return items
}

// valueOf leaves out the value of a prefixed property, which gains prefixes in place.
func valueOf(decl css.Node) string {
	if hasPrefix.MatchString(decl.Name()) {
		return ""
	}
	return decl.Value()
}

func TestRandomStylesheetsAreUndamaged(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1500"} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			require.NoError(t, f.Value.Set(value))
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		kind := rapid.SampledFrom(cssgen.Kinds()).Draw(t, "kind")
		c := cssgen.Generate(kind, rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 1<<20).Draw(t, "index"))
		if c.Earlier != nil {
			c.CSS = string(checkUndamaged(t, newPrefixer(t, *c.Earlier), c.Earlier.NoRemove, c.CSS))
		}
		checkUndamaged(t, newPrefixer(t, c.Options), c.Options.NoRemove, c.CSS)
	})
}

func newPrefixer(t require.TestingT, opts prefixer.Options) *prefixer.Prefixer {
	p, err := prefixer.New(opts)
	require.NoError(t, err)
	return p
}

func FuzzProcess(f *testing.F) {
	var prefixers []*prefixer.Prefixer
	options := []prefixer.Options{
		{Browsers: []string{"defaults"}, Extra: true},
		{Browsers: []string{"none"}},
		{Browsers: []string{"last 4 versions"}, Grid: prefixer.GridNoAutoplace},
		{Browsers: []string{">= 0%"}, Grid: prefixer.GridAutoplace, Extra: true},
		{Browsers: []string{">= 0%"}, NoRemove: true},
		{Browsers: []string{"chrome 130"}, NoRemove: true},
	}
	for _, opts := range options {
		opts.Map = prefixer.MapNone
		prefixers = append(prefixers, newPrefixer(f, opts))
	}
	fixtures, err := fixture.Load("../testdata")
	require.NoError(f, err)
	for _, c := range fixtures {
		if strings.HasSuffix(c.Name, ".css") {
			f.Add(string(c.Input))
		}
	}
	f.Fuzz(func(t *testing.T, src string) {
		for i, p := range prefixers {
			t.Log(options[i])
			checkUndamaged(t, p, options[i].NoRemove, src)
		}
	})
}

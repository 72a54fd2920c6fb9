package hacks_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

// The corrections read values closely, so they get odd ones here. The author's
// declaration must stay, and a second run must change nothing.
func TestCorrectionsTakeAnyValue(t *testing.T) {
	properties := strings.Fields(`background mask mask-image -webkit-mask-image mask-composite mask-clip mask-border
		border-image border-radius background-size flex flex-flow text-decoration break-after perspective line-clamp`)
	functions := strings.Fields(`linear-gradient radial-gradient repeating-radial-gradient cross-fade image-set calc var`)
	words := strings.Fields(`, , , / red #000 0 2 10% 120% 9px 1e999% 30deg 2turn 2dppx to at top left center circle cover
		url(a) "a" /**/ alpha fill no-clip add exclude intersect auto row always text underline`)
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	var value func(depth int) string
	value = func(depth int) string {
		terms := make([]string, random.IntN(3+2*depth)+1)
		for i := range terms {
			if terms[i] = pick(words); depth < 2 && random.IntN(2+6*depth) == 0 {
				terms[i] = pick(functions) + "(" + value(depth+1) + ")"
			}
		}
		return strings.Join(terms, " ")
	}
	for _, opts := range []prefixer.Options{{Browsers: []string{">= 0%"}, Extra: true}, {Browsers: []string{"chrome 20, chrome 109"}}} {
		p, err := prefixer.New(opts)
		require.NoError(t, err)
		for range 5000 {
			declaration := pick(properties) + ": " + value(0)
			first, err := p.Process([]byte("a { "+declaration+" }"), prefixer.File{})
			require.NoError(t, err, declaration)
			require.Contains(t, string(first.CSS), " "+declaration+" }")
			second, err := p.Process(first.CSS, prefixer.File{})
			require.NoError(t, err, declaration)
			require.Equal(t, string(first.CSS), string(second.CSS), declaration)
		}
	}
}

package compat

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
)

func TestOutline(t *testing.T) {
	for value, want := range map[string]string{
		"rgb(30 58 138 / var(--tw-a))": "rgb(0 0 0 / var(--))",
		"-1.25rem #12Ab34cd":           "-0.0rem #00000000",
		"translate3d(1e3px, 50%, 0)":   "translate3d(0e3px, 0%, 0)",
		`1px \31 2`:                    `0px \31 2`,
	} {
		assert.Equal(t, want, string(appendOutline(nil, value)))
	}
}

func TestPieces(t *testing.T) {
	for selector, want := range map[string]string{
		`.md\:a > b`:                           "",
		"a::before:hover, .b:not(.c d):has(e)": "::before:hover | :not(.c d) | :has(e)",
		`[a="]" i].b:where(:has(c)) &`:         `[a="]" i] | :where( | &`,
		"a:not(/* ) */ b) c":                   ":not(/* ) */ b) c",
	} {
		var pieces []string
		for piece, rest := nextPiece(selector); piece != ""; piece, rest = nextPiece(rest) {
			pieces = append(pieces, piece)
		}
		assert.Equal(t, want, strings.Join(pieces, " | "))
	}
}

func randomText(random *rand.Rand, words string) (text string) {
	pieces := append(strings.Fields(words), " ", " ", " ")
	for range 1 + random.IntN(7) {
		text += pieces[random.IntN(len(pieces))]
	}
	return text
}

func randomSelector(random *rand.Rand) string {
	selector := randomText(random, `a .b #c * > , & [d] [d="]"] [d=')'i] .e\:f .\31 /*:has(*/ :hover :focus-visible ::before ::marker
		:is(?) :WHERE(?) :where(?) :has(?) :not(?) :-moz-any(?)`)
	for strings.Contains(selector, "?") {
		inside := "a"
		if random.IntN(3) == 0 {
			inside = randomSelector(random)
		}
		selector = strings.Replace(selector, "?", inside, 1)
	}
	return selector
}

// One Checker answers from outlines, pieces and memory, and the other reads each text whole.
func TestShortCutsChangeNoVerdict(t *testing.T) {
	const values = `0 1 400 450 .5 1e3 - + % px dvh x , / * ( ) ) ) # #123 #1234 #abcdef12 --a --a( -- " ' \ /* */ $a red mark from in
		revert-layer infinity -webkit- display-p3-linear rgb( hsl( calc( min( color( color-mix( var( url( atan2( linear-gradient(`
	properties := []string{"color", "font-weight", "width", "opacity", "tab-size", "background", "gap", "-webkit-mask", "--a-color"}
	random := rand.New(rand.NewPCG(1, 2))
	for _, targets := range []string{"ie 8", "ie 11", "firefox 91", "safari 15.4, chrome 109"} {
		plain, quick := NewChecker(versionsOf(t, targets)), NewChecker(versionsOf(t, targets))
		for range 4000 {
			plain.Dialect = css.Dialect(random.IntN(3))
			quick.Dialect = plain.Dialect
			property, value, display := properties[random.IntN(len(properties))], randomText(random, values), [...]string{"", "flex"}[random.IntN(2)]
			want := plain.declaration(strings.TrimSuffix(property, "a-color"), value, display)
			require.Equal(t, want, quick.Declaration(property, value, display), "%s: %s in %s", property, value, targets)

			selector := randomSelector(random)
			plain.begin(css.Mask(selector))
			plain.selector(0, len(plain.tokens))
			require.Equal(t, plain.end(), quick.Selector(selector, false), "%s in %s", selector, targets)
		}
	}
}

package css

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A comment hands the rest of a text to the lexer, so it shows what that makes of it.
func TestPlainLexemesReadAsTheLexersDo(t *testing.T) {
	const comment = "/**/"
	pieces := strings.Split(`a|B|--C|-|1|e|U|url|URL(|(|)|,|:| |"|'|"d,E"|.|%|[|]|=|>|+|*|/|#|@|{|}|\|\:|\,|<!|é|;|!|`+"\n|\x00|\x01", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		var b strings.Builder
		for range 1 + random.IntN(7) {
			b.WriteString(pieces[random.IntN(len(pieces))])
		}
		text := b.String()
		require.Equal(t, Mask("A" + comment + text)[1+len(comment):], Mask("A " + text)[2:], "%q", text)
		require.Equal(t, Split(comment + text)[1:], Split(text), "%q", text)
		require.Equal(t, Commas(comment + "," + text)[1:], Commas("," + text)[1:], "%q", text)
		require.Equal(t, Fields(comment + " " + text)[1:], Fields(text), "%q", text)
	}
}

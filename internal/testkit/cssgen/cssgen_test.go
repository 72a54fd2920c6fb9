package cssgen

import (
	"regexp"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGenerateDependsOnlyOnItsArguments(t *testing.T) {
	for _, kind := range Kinds() {
		distinct := map[string]bool{}
		for index := range 200 {
			c := Generate(kind, 1, index)
			require.Equal(t, c, Generate(kind, 1, index))
			require.True(t, utf8.ValidString(c.CSS))
			require.Equal(t, kind == Upgrade, c.Earlier != nil)
			distinct[c.CSS] = true
			distinct[Generate(kind, 2, index).CSS] = true
		}
		assert.Greater(t, len(distinct), 380, kind)
	}
}

func TestGrammarDefinesEveryPhraseThatItUses(t *testing.T) {
	uses := regexp.MustCompile(`(?m)^[^#\n].*?: (.*)$`).FindAllStringSubmatch(grammarText, -1)
	require.NotEmpty(t, uses)
	phrase := regexp.MustCompile(`<[^>]*>`)
	for _, use := range uses {
		for _, name := range phrase.FindAllString(use[1], -1) {
			if name != "<declaration>" {
				assert.NotEmpty(t, loadGrammar().phrases[name], name)
			}
		}
	}
}

package playground

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAsk(t *testing.T) {
	t.Setenv("BROWSERSLIST_IGNORE_OLD_DATA", "1")
	a := Ask(Question{CSS: "a:has(b) {\ntab-size: 2\n}", Query: "firefox 60, chrome 130"})
	assert.Equal(t, "@@ -1,3 +1,4 @@\n a:has(b) {\n-tab-size: 2\n+-moz-tab-size: 2;\n+     tab-size: 2\n }\n", a.Diff)
	assert.Equal(t, 2, a.Versions)
	require.Len(t, a.Reasons, 1)
	assert.Equal(t, []string{"Firefox 60"}, a.Reasons[0].Browsers)
	require.Len(t, a.Findings, 1)
	assert.Contains(t, a.Findings[0].Text, ":has()")

	assert.Empty(t, Ask(Question{CSS: "a{}"}).Diff)
	assert.Equal(t, 2, Ask(Question{CSS: "\na{"}).CSSError.Line)
	assert.Contains(t, Ask(Question{Query: "lats 2 versions"}).QueryError, "lats")
}

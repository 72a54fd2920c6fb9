package patch_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/internal/cli/patch"
)

func TestAFileThatRepeatsItselfGetsAShortPatch(t *testing.T) {
	var sheet strings.Builder
	for i := range 500 {
		fmt.Fprintf(&sheet, ".a%d:hover {\n  color: red;\n}\n", i)
	}
	old := strings.Repeat(sheet.String(), 2)
	content := strings.ReplaceAll(old, "00:hover {\n", "00:hover {\n  -webkit-mask: none;\n")

	got := string(patch.Unified("a.css", []byte(old), []byte(content)))
	assert.Equal(t, 8, strings.Count(got, "\n+  -webkit-mask: none;\n"))
	assert.Equal(t, 2+8*8, strings.Count(got, "\n"), "each hunk has a head, one new line and six of context")
	assert.Contains(t, got, "\n@@ -299,6 +299,7 @@\n   color: red;\n }\n .a100:hover {\n+  -webkit-mask")
}

func TestNamesAreQuotedAsGitDoes(t *testing.T) {
	for name, want := range map[string]string{
		"a b.css":       "a/a b.css\t",
		"a\tb\n.css":    `"a/a\tb\n.css"`,
		`"a"\.css`:      `"a/\"a\"\\.css"`,
		"é\x1b\x7f.css": `"a/\303\251\033\177.css"`,
	} {
		first, _, _ := strings.Cut(string(patch.Unified(name, nil, []byte("a{}"))), "\n")
		assert.Equal(t, "--- "+want, first)
	}
}

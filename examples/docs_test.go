package examples_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestGoCodeInDocsIsFromExamples(t *testing.T) {
	for page, examples := range map[string]string{
		"../docs/library.md": "../prefixer/library_example_test.go",
		"../docs/esbuild.md": "../esbuildplugin/example_test.go",
	} {
		compiled := readUnindented(t, examples)
		blocks := strings.Split(readUnindented(t, page), "```go\n")[1:]
		require.NotEmpty(t, blocks, page)
		for _, block := range blocks {
			code, _, _ := strings.Cut(block, "```")
			assert.Contains(t, compiled, code, page)
		}
	}
}

func readUnindented(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\t", "")
}

package postcss

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// npm/test checks the changes against real PostCSS trees. These tests need no Node.

func ask(t *testing.T, query, src, outline string) string {
	t.Helper()
	t.Setenv("BROWSERSLIST_IGNORE_OLD_DATA", "1")
	request := fmt.Sprintf(`{"Settings": {"Browsers": [%q]}, "Size": %d, "OutlineSize": %d}`+"\n%s%s",
		query, len(src)+len(outline), len(outline), src, outline)
	var out strings.Builder
	require.NoError(t, Serve(strings.NewReader(request+request), &out))
	first, second, _ := strings.Cut(out.String(), "\n")
	assert.Equal(t, first+"\n", second)
	return first
}

func TestChangesNameOnlyEditedNodes(t *testing.T) {
	assert.JSONEq(t, `{"changes": [
		{"node": 5, "from": 4, "text": {"before": "", "name": "-moz-tab-size", "between": ":", "value": "2"}},
		{"node": 3, "children": [5, 4]},
		{"node": 0, "children": [1, 3]}
	]}`, ask(t, "firefox 60", "é{top:0}b{tab-size:2}", "{;}{;}"))
	assert.JSONEq(t, `{}`, ask(t, "firefox 60", "a{top:0}", "{;}"))
}

func TestAnotherTreeIsNotEdited(t *testing.T) {
	assert.Regexp(t, `^{"unreadable":"[^"]+"}$`, ask(t, "firefox 60", "a{top:0;tab-size:2}", "{;}"))
}

func TestBadRequestIsAnError(t *testing.T) {
	for _, request := range []string{"a{}\n", `{"Size": -1}` + "\n", `{"Size": 9}` + "\na{}"} {
		assert.Error(t, Serve(strings.NewReader(request), new(strings.Builder)), request)
	}
}

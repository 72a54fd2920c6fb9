package page_test

import (
	"html/template"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func parseTemplate(src string) (*template.Template, error) {
	calls := 0
	next := func() int { calls++; return calls }
	return template.New("page").Funcs(template.FuncMap{"next": next}).Parse(src)
}

func render(t *testing.T, src string, on bool) string {
	page, err := parseTemplate(src + "{{next}}")
	require.NoError(t, err, src)
	var out strings.Builder
	require.NoError(t, page.Execute(&out, map[string]any{
		"On": on, "Color": "red", "Icon": "a b.svg", "Property": "top", "List": []int{1, 2},
		"Rules": template.CSS("left:0;"), "Sheet": template.CSS("b{}"),
	}), src)
	return out.String()
}

func TestTemplateRendersTheSameApartFromPrefixes(t *testing.T) {
	copies := regexp.MustCompile(`-webkit-(user-select|mask):[^;]*; ?|::-webkit-input-placeholder\{.*\}\n`)
	p := newPrefixer(t, targets)
	for _, c := range templateCases {
		result, err := p.Process([]byte(c.input()), prefixer.File{})
		require.NoError(t, err)
		for _, on := range []bool{false, true} {
			assert.Equal(t, render(t, c.input(), on), copies.ReplaceAllString(render(t, string(result.CSS), on), ""))
		}
	}
}

func FuzzPage(f *testing.F) {
	for _, c := range slices.Concat(attributeCases, elementCases, templateCases) {
		f.Add(c.input())
	}
	prefixers := []*prefixer.Prefixer{newPrefixer(f, targets), newPrefixer(f, ">= 0%")}
	f.Fuzz(func(t *testing.T, src string) {
		for _, p := range prefixers {
			input := []byte(src + "#")
			first, err := p.Process(input[:len(src)], prefixer.File{})
			require.Equal(t, src+"#", string(input))
			if err != nil {
				require.Regexp(t, "UTF-16|limit", err.Error())
				return
			}
			out := string(first.CSS)
			if !strings.Contains(strings.ToLower(src), "style") {
				require.Equal(t, src, out)
			}
			if _, err := parseTemplate(src); err == nil {
				_, err = parseTemplate(out)
				require.NoError(t, err, out)
			}
			second, err := p.Process(first.CSS, prefixer.File{})
			require.NoError(t, err)
			require.Equal(t, out, string(second.CSS), "second run")
		}
	})
}

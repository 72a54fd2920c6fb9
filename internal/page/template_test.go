package page_test

import (
	"html/template"
	"math/rand/v2"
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

var copies = regexp.MustCompile(`-webkit-(user-select|mask):[^;]*;|::-webkit-input-placeholder\{[^}]*\}|\s`)

func checkRendering(t *testing.T, p *prefixer.Prefixer, src string) prefixer.Result {
	result, err := p.Process([]byte(src), prefixer.File{})
	require.NoError(t, err)
	for _, on := range []bool{false, true} {
		before, after := render(t, src, on), render(t, string(result.CSS), on)
		require.Equal(t, copies.ReplaceAllString(before, ""), copies.ReplaceAllString(after, ""), src)
	}
	return result
}

func TestTemplateRendersTheSameApartFromPrefixes(t *testing.T) {
	p := newPrefixer(t, targets)
	for _, c := range slices.Concat(templateCases, branchCases) {
		checkRendering(t, p, c.input())
	}
}

// generator writes random templates whose every rendering is valid CSS.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) several(depth int, one func() string) string {
	var b strings.Builder
	for range g.IntN(4) {
		b.WriteString(g.pick("", " ", "\n  "))
		if depth == 0 || g.IntN(3) > 0 {
			b.WriteString(one())
			continue
		}
		b.WriteString(g.pick("{{if $.On}}", "{{- if not $.On -}}", "{{range $.List}}", "{{with $.Color}}") + g.several(depth-1, one))
		if g.IntN(2) == 0 {
			b.WriteString(" {{else}}" + g.several(depth-1, one))
		}
		b.WriteString(g.pick(" {{end}}", " {{- end -}}"))
	}
	return b.String()
}

func (g generator) declaration() string {
	return g.pick("top:", "user-select:", "mask: ") +
		g.pick("none", "none", "none", "{{$.Color}}", "url({{$.Icon}})", "{{next}}", "{{if $.On}}a{{else}}b{{end}}") + ";"
}

func (g generator) rule() string {
	return g.pick("a", ".a{{$.Color}}", "::placeholder") + "{ " + g.several(2, g.declaration) + " }"
}

func TestRandomTemplates(t *testing.T) {
	p, g, complete := newPrefixer(t, targets), generator{rand.New(rand.NewPCG(1, 2))}, 0
	for range 500 {
		src := "<style>" + g.several(2, g.rule) + `</style><p style="` + g.several(2, g.declaration) + `">`
		result := checkRendering(t, p, src)
		again, err := p.Process(result.CSS, prefixer.File{})
		require.NoError(t, err)
		require.Equal(t, string(result.CSS), string(again.CSS), "second run")
		for _, w := range result.Warnings {
			require.Contains(t, []string{"template-action", "unknown-value"}, w.Code, src)
		}
		if len(result.Warnings) > 0 {
			continue
		}
		complete++
		for _, on := range []bool{false, true} {
			page := render(t, string(result.CSS), on)
			again, err = p.Process([]byte(page), prefixer.File{})
			require.NoError(t, err)
			require.Equal(t, page, string(again.CSS), "a rendering lacks a prefix: %s", src)
		}
	}
	assert.Greater(t, complete, 100)
}

func FuzzPage(f *testing.F) {
	for _, c := range slices.Concat(attributeCases, elementCases, templateCases, branchCases, markCases, standardCases) {
		f.Add(c.input())
	}
	prefixers := []*prefixer.Prefixer{newPrefixer(f, targets), newPrefixer(f, ">= 0%")}
	f.Fuzz(func(t *testing.T, src string) {
		for _, p := range prefixers {
			input := []byte(src + "#")
			first, err := p.Process(input[:len(src)], prefixer.File{})
			require.Equal(t, src+"#", string(input))
			if err != nil {
				require.Regexp(t, "UTF-16|binary|limit", err.Error())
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

//go:build compilers

package compilers

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

// decoy stands in code, and must come out as it went in.
const decoy = `<p style='tab-size:7;user-select:all'>`

// inline returns declarations with no variables, as an attribute can hold them.
func (g *generator) inline(separator string) string {
	var list []string
	for len(list) < 3 {
		form := declarationForms[g.IntN(len(declarationForms))]
		form = choices.ReplaceAllStringFunc(form, func(list string) string {
			return g.pick(strings.Split(strings.Trim(list, "‹›"), "|")...)
		})
		if !strings.Contains(form, "SIZE") && !strings.ContainsAny(form, `";`) {
			list = append(list, form)
		}
	}
	return strings.Join(append(list, "user-select: none"), separator)
}

func (g *generator) styleElement(attributes string) string {
	if g.IntN(3) == 0 {
		return "<style" + attributes + ">\n.a::placeholder { " + g.inline("; ") + " }\n@keyframes k { to { top: 0 } }\n.a { animation: k 1s }\n</style>\n"
	}
	g.isLess = g.IntN(2) == 0
	return "<style lang=\"" + g.either("scss", "less") + "\"" + attributes + ">\n" + g.source() + "</style>\n"
}

func (g *generator) component(language string) string {
	script := "\nlet { way, list } = $props()\nconst text = \"" + decoy + "\"\n</script>\n"
	if language == "vue" {
		return "<script setup>" + strings.Replace(script, "$props()", "defineProps(['way', 'list'])", 1) +
			`<template><p v-if="list.length > 1" :title="text" :style="{ order: way }" style="` + g.inline("; ") + `">{{ "` + decoy + `" }}</p></template>` +
			"\n<style>.d { order: v-bind(way); mask: v-bind('list.a') }</style>\n" + g.styleElement(" scoped")
	}
	return "<script>" + script + `{#each list as item}<input class="a b d" style:order={way} style="flex-direction: {way}; mask: {item.a}; ` +
		g.inline("; ") + `" />{:else}{@html "` + decoy + `"}{/each}` + "\n" + g.styleElement("")
}

func TestComponents(t *testing.T) {
	compile := startCompilers(t)
	for _, language := range []string{"vue", "svelte"} {
		g, compiled := generator{Rand: rand.New(rand.NewPCG(3, 4))}, 0
		for range *cases / 10 {
			source := g.component(language)
			original := compile(request{Language: language, Source: source})
			if original.Refusal != "" {
				continue
			}
			compiled++
			for _, query := range queries {
				written := prefix(t, newPrefixer(t, query, prefixer.GridOff), "a."+language, source)
				ours := compile(request{Language: language, Source: written})
				require.Empty(t, ours.Refusal, written)
				require.Equal(t, standardPart(t, original.CSS), standardPart(t, ours.CSS), written)
				require.Equal(t, 2, strings.Count(written, decoy))
				require.Contains(t, ours.Code, "-webkit-user-select")
			}
		}
		t.Logf("%s: %d components compiled", language, compiled)
		assert.Greater(t, compiled, *cases/20)
	}
}

func TestTempl(t *testing.T) {
	g, folder := generator{Rand: rand.New(rand.NewPCG(5, 6))}, t.TempDir()
	var paths []string
	for i := range *cases / 10 {
		source := "package a\n\nconst text = `" + decoy + "`\n\ncss box(way string) {\n\tflex-direction: { way };\n\tmask: { way };\n\t" +
			g.inline(";\n\t") + ";\n}\n\ntempl page(n int) {\n\t<style>\n\t\t::placeholder { " + g.inline("; ") + " }\n\t</style>\n" +
			"\tif n < 2 {\n\t\t<p class={ box(\"row\") } style=\"" + g.inline("; ") + "\">It's { \"" + decoy + "\" }</p>\n\t}\n}\n"
		if i%2 == 1 {
			source = strings.ReplaceAll(source, "\n", "\r\n")
		}
		for j, query := range queries {
			path := filepath.Join(folder, "a"+strconv.Itoa(i)+"x"+strconv.Itoa(j)+".templ")
			paths = append(paths, path)
			require.NoError(t, os.WriteFile(path, []byte(prefix(t, newPrefixer(t, query, prefixer.GridAutoplace), path, source)), 0o600))
		}
	}
	out, err := exec.Command("go", "tool", "-C", "templ", "templ", "generate", "-path", folder).CombinedOutput()
	require.NoError(t, err, "%s", out)
	for _, path := range paths {
		code, err := os.ReadFile(strings.TrimSuffix(path, ".templ") + "_templ.go")
		require.NoError(t, err)
		assert.Equal(t, 2, strings.Count(string(code), decoy), path)
		assert.GreaterOrEqual(t, strings.Count(string(code), "-webkit-user-select"), 3, path)
	}
}

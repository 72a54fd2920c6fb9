package grid_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

// BenchmarkShapes runs each shape at two sizes. Ten times the size should take
// about ten times as long.
func BenchmarkShapes(b *testing.B) {
	// A piece with an "N" is repeated, with N counting up.
	shapes := []struct {
		name   string
		pieces []string
	}{
		{"areas", []string{`.g{grid-template-areas:"`, `aN `, `"}`, `.aN{grid-area:aN}`}},
		{"areas-of-one-selector", []string{`.g{grid-template-areas:"`, `aN `, `"}`, `.a{grid-area:aN}`}},
		{"grids", []string{`.gN{grid-template:"aN bN" 1fr/1fr 1fr}.g .aN{grid-area:aN}`}},
		{"grids-with-one-name", []string{`.gN{grid-template:"a a" 1fr/1fr 1fr}.gN > .a{grid-area:a}`}},
		{"linked-grids", []string{`.gN{grid-template:"a bN" 1fr/1fr 1fr}.bN{grid-area:bN}`}},
		{"media-queries", []string{`@media (min-width:Npx){.g{grid-template-areas:"aN b"}}`, `.aN{grid-area:aN}`}},
		{"gaps", []string{`.g.vN{gap:1px}`, `.g.vN{grid-template:1fr/1fr 1fr}`}},
		{"gaps-of-one-selector", []string{`.g{gap:Npx}.g{grid-template:Nfr/1fr 1fr}`}},
		{"one-block", []string{`.g{gap:1px;`, `grid-template-areas:"aN";grid-template-columns:Npx;grid-row-end:N;grid-area:aN;place-items:end;`, `}`}},
		{"autoplaced-grids", []string{`.gN{grid-template-columns:1fr 1fr;grid-template-rows:auto}`}},
		{"autoplaced-cells", []string{`.g{gap:1px;grid-template-rows:auto;grid-template-columns:0`, ` Npx`, `}`}},
	}
	p := newPrefixer(b)
	for _, shape := range shapes {
		for _, size := range []int{1000, 10000} {
			src := expand(shape.pieces, size)
			b.Run(shape.name+"/"+strconv.Itoa(size), func(b *testing.B) {
				for b.Loop() {
					_, err := p.Process(src, prefixer.File{})
					require.NoError(b, err)
				}
			})
		}
	}
}

func expand(pieces []string, size int) []byte {
	var src []byte
	for _, piece := range pieces {
		if !strings.Contains(piece, "N") {
			src = append(src, piece...)
			continue
		}
		for i := range size {
			src = append(src, strings.ReplaceAll(piece, "N", strconv.Itoa(i+1))...)
		}
	}
	return src
}

func BenchmarkPastTheLimit(b *testing.B) {
	p, src := newPrefixer(b), []byte(`a{grid-template-columns:repeat(1000000000,1fr);grid-template-rows:auto}`)
	for b.Loop() {
		_, err := p.Process(src, prefixer.File{})
		require.Error(b, err)
	}
}

package grid_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/testkit/growth"
	"github.com/goprefix/goprefix/prefixer"
)

// BenchmarkShapes fails for a shape whose time is not linear. "make shapes" runs it.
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
		{"placed-already", []string{`.gN{grid-template-areas:"a a"}.gN > .a{-ms-grid-row:1;-ms-grid-column:1;grid-area:a;align-self:end}`}},
		{"rivals-of-one-item", []string{`.gN{grid-template-areas:"a a"}`, `.a{grid-area:a}`}},
		{"queries-of-one-item", []string{`.a{grid-area:a}`, `@media (min-width:Npx){.g{gap:Npx}.g{grid-template:"a a" 1fr/1fr 1fr}}`}},
		{"items-of-one-query", []string{`@media print{.g{grid-template-areas:"a"}}`, `.g .aN{grid-area:a}`}},
		{"names-of-one-grid", []string{`.g{grid-template-areas:"aN b"}.aN{grid-area:aN}`}},
		{"rows-of-one-block", []string{`.g{gap:1px;grid-template-areas:"a";`, `grid-template-rows:Npx 1fr;grid-template:Npx/1fr;`, `}`}},
		{"tracks-of-one-block", []string{`.g{`, `grid-template-rows:Npx;grid-row:N;grid-gap:Npx;grid-auto-flow:row;`, `}`}},
		{"nested-grids", []string{`.g{gap:1px;`, `.hN{grid-template-rows:Npx;grid-area:a}`, `grid-template-areas:"a"}`}},
		{"selectors-of-one-grid", []string{`.gN,`, `.g{gap:1px}`, `.gN{grid-template:1fr/1fr 1fr}`}},
		{"gaps-for-others", []string{`.gN .x{gap:1px}.g:hover{gap:Npx}.pN .g{grid-template:1fr/1fr 1fr}`}},
		{"long-selectors", []string{`.g{grid-template-areas:"a"}.h{grid-template-areas:". a"}`, `.pN `, `.g{gap:1px}`, `.pN `, `.g{grid-template:1fr/1fr;grid-area:a}`}},
		{"autoplaced-grids", []string{`.gN{grid-template-columns:1fr 1fr;grid-template-rows:auto}`}},
		{"autoplaced-cells", []string{`.g{gap:1px;grid-template-rows:auto;grid-template-columns:0`, ` Npx`, `}`}},
	}
	p := newPrefixer(b)
	for _, shape := range shapes {
		b.Run(shape.name, func(b *testing.B) { growth.Check(b, p, expand(shape.pieces, 1000), expand(shape.pieces, 10000)) })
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

package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	chartWidth = 720
	barsLeft   = 120
	longestBar = 450
	lineHeight = 28

	// The chart has no background, and these show on both white and black.
	textColor  = "#737c87"
	ourColor   = "#00a0c8"
	rivalColor = "#9aa3ad"
)

// drawChart writes an SVG with a group of bars for each table.
func drawChart(path string, tables []table) error {
	var body strings.Builder
	y := 0
	for _, t := range tables {
		y += lineHeight
		fmt.Fprintf(&body, `<text x="8" y="%d" font-weight="bold">%s</text>`+"\n", y, t.title)
		tools := slices.SortedFunc(slices.Values(t.tools), func(a, b string) int { return cmp.Compare(t.mean(a), t.mean(b)) })
		for _, tool := range tools {
			y += lineHeight
			drawBar(&body, t, tool, y, longestBar*t.mean(tool)/t.mean(tools[len(tools)-1]))
		}
		y += lineHeight / 2
	}
	y += lineHeight / 2
	caption := fmt.Sprintf("Time to prefix a stylesheet: geometric mean over %d published files above %d KB. Shorter is better.",
		len(tables[0].rows), largeFile/1000)
	svg := fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" role="img" font-family="system-ui, sans-serif" font-size="14" fill="%[3]s">
<title>%[4]s</title>
%[5]s<text x="8" y="%[6]d" font-size="12">%[4]s</text>
</svg>
`, chartWidth, y+lineHeight/2, textColor, caption, &body, y)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(svg), 0o644)
}

func drawBar(svg *strings.Builder, t table, tool string, y int, length float64) {
	color, label := ourColor, rounded(t.mean(tool))+" ms"
	if tool != goprefix {
		color, label = rivalColor, label+" ("+rounded(t.lead(tool))+"×)"
	}
	length = max(length, 1)
	fmt.Fprintf(svg, `<text x="%d" y="%d" text-anchor="end">%s</text>`, barsLeft-8, y, tool)
	fmt.Fprintf(svg, `<rect x="%d" y="%d" width="%.1f" height="20" fill="%s"/>`, barsLeft, y-15, length, color)
	fmt.Fprintf(svg, `<text x="%.1f" y="%d">%s</text>`+"\n", barsLeft+length+8, y, label)
}

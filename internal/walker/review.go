package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/translate/gradient"
	"github.com/goprefix/goprefix/internal/translate/grid"
)

// review warns of drafts that have a final form, and of grids that Internet
// Explorer cannot lay out. It reports whether decl may still get prefixes.
func (w *walker) review(decl css.Node) bool {
	outdated := func(message string) { w.Warn(decl, diag.OutdatedSyntax, message) }
	switch key, value := decl.Key(), decl.Value(); {
	case key == "color-adjust":
		if !decl.Parent().Declares("print-color-adjust") {
			outdated(`"color-adjust" is deprecated; write "print-color-adjust"`)
		}
	case key == "grid-row-span" || key == "grid-column-span":
		outdated(`"` + key + `" is from a draft of grid layout; write "` + strings.TrimSuffix(key, "-span") + `: span N"`)
		return false
	case key == "display" && css.EqualFold(value, "box"):
		outdated(`"display: box" is from a draft of flexbox; write "display: flex"`)
		return false
	case key == "text-emphasis-position":
		if css.EqualFold(value, "under") || css.EqualFold(value, "over") {
			outdated(`some browsers need a side here too; write "` + css.Lower(value) + ` right" or "` + css.Lower(value) + ` left"`)
		}
	case key == "text-decoration-skip" && css.EqualFold(value, "ink"):
		outdated(`"text-decoration-skip: ink" is from a draft; write "text-decoration-skip-ink: auto"`)
	case w.reviewsGrids && w.GridMode(decl) != grid.Off && !w.grid.Review(decl):
		return false
	default:
		for _, advice := range gradient.Review(value) {
			outdated(advice)
		}
		if draft := draftOfStretch(key, value); draft != "" {
			outdated(`"` + draft + `" is from a draft; write "stretch"`)
		}
	}
	return true
}

func isSize(key string) bool {
	switch strings.TrimPrefix(strings.TrimPrefix(key, "min-"), "max-") {
	case "width", "height", "inline-size", "block-size":
		return true
	}
	return false
}

func draftOfStretch(key, value string) string {
	if !isSize(key) {
		return ""
	}
	switch masked := css.Mask(value); {
	case strings.Contains(masked, "-fill-available"):
	case strings.Contains(masked, "fill-available"):
		return "fill-available"
	case strings.Contains(masked, "fill") && slices.ContainsFunc(css.Split(value), func(p css.Part) bool { return p.IsWord("fill") }):
		return "fill"
	}
	return ""
}

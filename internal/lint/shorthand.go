package lint

import (
	"slices"
	"strings"
)

// shorthandsOf returns the properties that set this one too. MDN's data does not
// say, so they are found by their names: "border-top-color" is set by "border-top",
// "border" and "border-color".
func shorthandsOf(name string) (shorthands []string) {
	switch name {
	case "top", "right", "bottom", "left":
		return []string{"inset"}
	case "row-gap", "column-gap":
		return []string{"gap", "grid-gap"}
	case "line-height":
		return []string{"font"}
	case "flex-direction", "flex-wrap":
		return []string{"flex-flow"}
	case "align-items", "justify-items", "align-self", "justify-self", "align-content", "justify-content":
		return []string{"place" + name[strings.IndexByte(name, '-'):]}
	}
	if isOnlyNamesake(name) {
		return nil
	}
	parts := strings.Split(name, "-")
	if last := parts[len(parts)-1]; parts[0] == "border" && len(parts) > 2 && parts[1] != "image" {
		if shorthands = []string{"border-" + last}; last == "radius" {
			return shorthands
		}
	}
	for end := len(parts) - 1; end > 0; end-- {
		if head := strings.Join(parts[:end], "-"); end > 1 || isShorthand(head) {
			shorthands = append(shorthands, head)
		}
	}
	return shorthands
}

// isShorthand tells "margin" from "color" and "position", which do not set
// "color-scheme" and "position-area".
func isShorthand(word string) bool {
	return slices.Contains([]string{
		"animation", "background", "border", "container", "flex", "font", "grid", "inset", "margin", "mask",
		"offset", "outline", "overflow", "padding", "transition",
	}, word)
}

// isOnlyNamesake reports whether a name starts with that of a shorthand that
// cannot give it a value.
func isOnlyNamesake(name string) bool {
	return slices.ContainsFunc([]string{
		"animation-composition", "animation-range", "animation-timeline", "animation-trigger", "background-blend-mode",
		"border-collapse", "border-radius", "border-shape", "border-spacing", "flex-flow", "font-feature-", "font-kerning",
		"font-language-", "font-optical-", "font-palette", "font-size-adjust", "font-synthesis", "font-variation-",
		"grid-area", "grid-column", "grid-row", "margin-trim", "mask-type", "outline-offset", "overflow-anchor",
		"overflow-clip-margin", "overflow-wrap", "text-align-last", "text-decoration-skip", "text-emphasis-position",
	}, func(start string) bool { return strings.HasPrefix(name, start) })
}

// physicalOf returns the properties that an author writes before a logical one,
// such as "margin-left" and "margin-right" for "margin-inline-start".
func physicalOf(name string) (physical []string) {
	for _, pair := range [...][2]string{
		{"inline-size", "width"}, {"block-size", "height"},
		{"inline-start", "left"}, {"inline-start", "right"}, {"inline-end", "right"}, {"inline-end", "left"},
		{"block-start", "top"}, {"block-end", "bottom"},
		{"inline", "left"}, {"inline", "right"}, {"block", "top"}, {"block", "bottom"},
	} {
		if strings.Contains(name, pair[0]) {
			physical = append(physical, strings.TrimPrefix(strings.Replace(name, pair[0], pair[1], 1), "inset-"))
		}
	}
	return physical
}

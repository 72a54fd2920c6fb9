package main

import (
	"cmp"
	"strings"
)

// samples holds a use of each feature whose path does not spell one out.
var samples = map[string]string{
	"at-rules.font-face.font-feature-settings": `@font-face { font-feature-settings: "liga" }`,

	"properties.align-self.context_grid":                  "a { display: grid; align-self: end }",
	"properties.background-clip":                          "a { background-clip: content-box }",
	"properties.background-image.element":                 "a { background-image: element(#b) }",
	"properties.background-image.image-set":               "a { background-image: image-set(url(b) 1x) }",
	"properties.clip-path.path":                           `a { clip-path: path("M0 0") }`,
	"properties.column-gap.grid_context":                  "a { display: grid; column-gap: 1px }",
	"properties.column-gap.multicol_context":              "a { column-gap: 1px }",
	"properties.content.image-set":                        "a { content: image-set(url(b) 1x) }",
	"properties.gap.grid_context":                         "a { display: grid; gap: 1px }",
	"properties.grid-template-columns":                    "a { grid-template-columns: 1fr }",
	"properties.grid-template-rows":                       "a { grid-template-rows: 1fr }",
	"properties.justify-self.context_grid":                "a { justify-self: end }",
	"properties.line-clamp":                               "a { line-clamp: 2 }",
	"properties.row-gap.grid_context":                     "a { display: grid; row-gap: 1px }",
	"properties.text-decoration.includes_color-and-style": "a { text-decoration: underline wavy red }",

	"selectors.dir": ":dir(rtl) {}",
	"selectors.is":  ":is(a) {}",

	"types.basic-shape.path":                      `a { clip-path: path("M0 0") }`,
	"types.basic-shape.path.clip-path":            `a { clip-path: path("M0 0") }`,
	"types.calc":                                  "a { width: calc(1px + 1em) }",
	"types.env":                                   "a { top: env(safe-area-inset-top) }",
	"types.global_keywords.initial":               "a { color: initial }",
	"types.gradient":                              "a { background: linear-gradient(red, blue) }",
	"types.gradient.repeating-radial-gradient.at": "a { background: repeating-radial-gradient(at 0 0, red, blue) }",
	"types.image.cross-fade":                      "a { background: cross-fade(url(b) 25%, url(c)) }",
	"types.image.element":                         "a { background: element(#b) }",
	"types.image.filter":                          "a { background: filter(url(b), blur(1px)) }",
	"types.image.image-set":                       "a { background: image-set(url(b) 1x) }",
	"types.length.vmin":                           "a { width: 1vmin }",
	"types.overflow.clip":                         "a { overflow: clip }",
}

// sample returns a stylesheet that uses a feature, and nothing else that gets a prefix.
func sample(path string) string {
	section, rest, _ := strings.Cut(path, ".")
	name, detail, _ := strings.Cut(rest, ".")
	switch {
	case samples[path] != "":
		return samples[path]
	case section == "properties":
		return "a { " + name + ": " + cmp.Or(detail, "inherit") + " }"
	case section == "selectors":
		return ":" + name + " {} ::" + name + " {}"
	case section == "at-rules":
		return "@" + name + " a {}"
	case name == "gradient":
		return "a { background: " + detail + "(red, blue) }"
	}
	return ""
}

package compat

import (
	"slices"
	"strings"
)

// findInValue returns where a value has what MDN lists under its property as
// part. Most parts are named after a keyword or a function. The cases here are
// those that are named after a type, or in prose.
func findInValue(part, property string, value tokens) (*token, bool) {
	switch part {
	case "percentage", "percentages", "percentage_values":
		return value.find(isPercentage)
	case "length":
		return value.find(isDimension)
	case "string":
		return value.find(func(t *token) bool { return t.kind == quoted })
	case "number": // font-weight: 450
		return value.find(func(t *token) bool { return t.kind == number && (len(t.text) != 3 || !strings.HasSuffix(t.text, "00")) })
	case "gradient", "gradients":
		return value.find(func(t *token) bool { return t.kind == call && strings.HasSuffix(t.text, "-gradient") })
	case "basic_shape":
		return value.find(func(t *token) bool {
			return t.kind == call && slices.Contains([]string{"circle", "ellipse", "inset", "polygon", "rect", "xywh"}, t.text)
		})
	case "transition-behavior":
		return value.find(func(t *token) bool { return t.is(word, "allow-discrete") })
	case "calc_values":
		return value.find(func(t *token) bool { return t.is(call, "calc") })
	case "includes_thickness": // text-decoration: underline 2px
		return value.find(func(t *token) bool { return t.kind == number || isMath(t.text) || t.is(word, "from-font") })
	case "includes_color-and-style": // text-decoration: underline dotted
		return value.find(isColorOrStyle)
	case "alt_text", "background-size", "column-height", "elliptical_borders":
		if !value.any((*token).isOpaque) {
			return value.find(func(t *token) bool { return t.is(sign, "/") })
		}
	case "multiple_backgrounds", "multiple_shadows", "multiple_mask_images", "multiple_colors":
		return value.find(func(t *token) bool { return t.is(sign, ",") })
	case "multi-keyword_values", "multiple_keywords", "two-values", "two_value_syntax", "2-value", "shorthand_values",
		"oblique-angle", "x_y_z_angle", "url_positioning_syntax", "elliptical_corners":
		return findItem(value, func(item []*token) bool { return len(item) > 1 })
	case "three_value_syntax":
		return findItem(value, func(item []*token) bool { return len(item) > 2 })
	case "side-relative_values": // right 1em top, or on one axis right 1em
		return findItem(value, func(item []*token) bool {
			return len(item) > 2 || len(item) == 2 && property != "background-position"
		})
	}
	// "auto_none" is two keywords, "fit-content_function" a function, and "end_in_flex" a keyword.
	if name, isFunction := strings.CutSuffix(part, "_function"); isFunction {
		return value.find(func(t *token) bool { return t.is(call, name) })
	}
	part = strings.TrimSuffix(part, "_in_flex")
	first, second, isPair := strings.Cut(part, "_")
	for i, t := range value.outer() {
		if isPair && t.is(word, first) && value.at(i+1).is(word, second) ||
			t.is(word, part) || t.kind == call && t.text == strings.ReplaceAll(part, "_", "-") {
			return t, true
		}
	}
	return nil, false
}

// findItem returns the start of the first item of a list that is known and matches.
func findItem(list tokens, match func([]*token) bool) (*token, bool) {
	for _, item := range list.items() {
		if match(item) && !slices.ContainsFunc(item, func(t *token) bool { return t.isOpaque() || t.kind == sign }) {
			return item[0], true
		}
	}
	return nil, false
}

func isPercentage(t *token) bool { return t.unit == "%" }
func isDimension(t *token) bool  { return t.unit != "" && t.unit != "%" }
func isUnitless(t *token) bool   { return t.kind == number && t.unit == "" }

// isPosition reports whether t places a colour in a gradient.
func isPosition(t *token) bool { return t.kind == number || t.kind == call && isMath(t.text) }

// isColorOrStyle tells those parts of "text-decoration" from its others.
func isColorOrStyle(t *token) bool {
	return (t.kind == word || t.kind == call) && !t.isOpaque() && !isMath(t.text) && !slices.Contains([]string{
		"none", "underline", "overline", "line-through", "blink", "spelling-error", "grammar-error", "auto", "from-font",
		"inherit", "initial", "unset", "revert", "revert-layer", "revert-rule",
	}, t.text)
}

// argumentsHave is [findInValue] for what MDN lists under a function.
func argumentsHave(part, function string, args tokens) bool {
	isRelative := args.at(0).is(word, "from")
	switch part {
	case "relative_syntax":
		return isRelative
	case "space_separated_parameters":
		return args.commas() == 0 && len(args) > 1+args.at(0).size
	case "alpha_parameter": // rgb(0, 0, 0, 0.5)
		return !strings.HasSuffix(function, "a") && args.commas() == 3
	case "float_values":
		channels := args.items()
		return len(channels) > 1 && slices.ContainsFunc(slices.Concat(channels[:min(3, len(channels))]...), func(t *token) bool {
			return isUnitless(t) && strings.Contains(t.text, ".")
		})
	case "mixed_type_parameters":
		return !isRelative && mixesTypes(function, args)
	case "colorspace_parameter_accepts_display-p3-linear_value":
		return args.has(word, "display-p3-linear")
	case "variadic_color_arguments":
		colors := args.commas() + 1
		if args.at(0).is(word, "in") {
			colors--
		}
		return colors > 2 || colors == 1 && !args.any((*token).isOpaque)
	case "image_value":
		return args.any(func(t *token) bool { return t.is(call, "url") || strings.HasSuffix(t.text, "-gradient") })

	case "interpolation_color_space":
		return args.has(word, "in")
	case "hue_interpolation_method":
		return args.has(word, "hue")
	case "doubleposition": // red 10% 20%
		return slices.ContainsFunc(args.items(), func(stop []*token) bool {
			return len(stop) == 3 && isColor(stop[0]) && isPosition(stop[1]) && isPosition(stop[2])
		})
	case "interpolation_hints": // red, 10%, blue
		return slices.ContainsFunc(args.items()[1:], func(stop []*token) bool { return len(stop) == 1 && isPosition(stop[0]) })
	case "single_color_stop":
		if args.commas() > 1 {
			return false
		}
		stops := args.items()
		last := stops[len(stops)-1]
		isAlone := len(stops) == 1 || len(stops[0]) > 0 && !isColor(stops[0][0])
		return isAlone && len(last) > 0 && len(last) < 3 && !args.any((*token).isOpaque)
	case "unitless_0_angle":
		return isUnitless(args.at(0))

	case "nested":
		return args.has(call, function)
	case "typed_division_produces_unitless_number": // calc(100vw / 1px)
		for i, t := range args.outer() {
			if t.is(sign, "/") && args.at(i+1).unit != "" {
				return true
			}
		}
		return false
	case "jump":
		return args.any(func(t *token) bool { return strings.HasPrefix(t.text, "jump-") })
	case "position":
		return args.has(word, "at")
	case "fallback":
		return args.has(sign, ",")
	case "type_function": // attr(size type(<length>)), or attr(size px)
		return len(args.items()[0]) == 2 && !args.has(word, "raw-string")
	}
	// An unknown variable does no harm in env(x, 0).
	return args.has(call, part) || args.has(word, part) && (function != "env" || len(args) == 1)
}

// isColor tells a colour stop from what comes first in a gradient.
func isColor(t *token) bool {
	if t.kind == call {
		return !isMath(t.text)
	}
	return t.kind == word && !strings.HasSuffix(t.text, "-side") && !strings.HasSuffix(t.text, "-corner") &&
		!slices.Contains([]string{"to", "at", "in", "from", "circle", "ellipse", "top", "right", "bottom", "left", "center"}, t.text)
}

// mixesTypes reports whether a function has a number or a percentage in a place
// where its first version took only the other.
func mixesTypes(function string, args tokens) bool {
	if isMath(function) {
		return args.any(isPercentage) && args.any(isDimension)
	}
	channels := make([]*token, 0, 3)
	for _, t := range args.outer() {
		if len(channels) < cap(channels) {
			channels = append(channels, t)
		}
	}
	if len(channels) < 3 || args.commas() > 0 {
		return false
	}
	switch function {
	case "rgb", "rgba":
		return slices.ContainsFunc(channels, isPercentage) && slices.ContainsFunc(channels, isUnitless)
	case "hsl", "hsla", "hwb":
		return slices.ContainsFunc(channels[1:], isUnitless)
	}
	return slices.ContainsFunc(channels[1:], isPercentage)
}

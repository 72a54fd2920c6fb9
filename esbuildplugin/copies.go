package esbuildplugin

import (
	"bytes"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// esbuild knows only the standard names. It renames and lowers what stands in
// "animation" and "linear-gradient()", but not in our prefixed copies of them.
// This file does for the copies what it can, by asking esbuild about the
// standard form.

// mayLeaveCopiesWrong reports whether esbuild renames or lowers anything in the
// input.
func (b *builder) mayLeaveCopiesWrong(in input) bool {
	return in.hasLocalNames() || len(b.options.Engines)+len(b.options.Supported) > 0
}

func (in input) hasLocalNames() bool {
	return in.loader == api.LoaderLocalCSS || in.loader == api.LoaderGlobalCSS && bytes.Contains(in.src, []byte(":local"))
}

// mendCopies edits the declarations that prefixed has and original lacks.
func (r *reporter) mendCopies(original, prefixed *css.Sheet) *diag.Message {
	type declaration struct{ name, value string }
	authored := map[declaration]bool{}
	var animations []css.Node
	for n := range original.Root().Descendants() {
		if n.Kind() == css.Decl && needsMending(n) {
			authored[declaration{n.Name(), n.Value()}] = true
		}
		if n.Is("animation") || n.Is("animation-name") {
			animations = append(animations, n)
		}
	}
	var copies []css.Node
	for n := range prefixed.Root().Descendants() {
		if n.Kind() == css.Decl && needsMending(n) && !authored[declaration{n.Name(), n.Value()}] {
			copies = append(copies, n)
		}
	}

	dropped := map[string]string{} // the name of a dropped copy, by its value
	bad := prefixed.Edit(func() {
		for _, n := range copies {
			if !isAnimation(n) {
				if lowered := r.lowerValue(n.Value()); lowered != n.Value() {
					n.SetValue(lowered)
				}
			} else if r.in.hasLocalNames() && r.namesLocalKeyframes(n) {
				dropped[n.Value()] = n.Name()
				n.Remove()
			}
		}
	})
	var conflicts []diag.Message
	for _, n := range animations {
		if name, ok := dropped[n.Value()]; ok && r.namesLocalKeyframes(n) {
			conflicts = append(conflicts, diag.Message{
				Offset: n.Offset(), Code: diag.Conflict,
				Text: "esbuild renames the keyframes of a CSS module but not in " + name + ", so targets that need that " +
					"prefix do not animate; move the keyframes and this rule to a plain stylesheet",
			})
		}
	}
	for _, m := range diag.Locate(conflicts, r.in.path, original.Source()) {
		r.advise(warningOf(m))
	}
	return bad
}

// needsMending reports whether a declaration has a prefix in its name, or may
// have one on a function.
func needsMending(n css.Node) bool {
	value := n.Value()
	return strings.HasPrefix(n.Name(), "-") && !css.IsCustom(n.Name()) || strings.Contains(value, "(") && strings.Contains(value, "-")
}

// cutPrefix cuts "-webkit-mask" into "-webkit-" and "mask".
func cutPrefix(name string) (prefix, standard string) {
	if rest, ok := strings.CutPrefix(name, "-"); ok {
		n := strings.IndexByte(rest, '-') + len("--")
		return name[:n], name[n:]
	}
	return "", name
}

func isAnimation(n css.Node) bool {
	prefix, standard := cutPrefix(n.Key())
	return prefix != "" && (standard == "animation" || standard == "animation-name")
}

// namesLocalKeyframes reports whether esbuild renames anything in the standard
// form of n. That depends on the :global and :local in the rules around it.
func (r *reporter) namesLocalKeyframes(n css.Node) bool {
	_, standard := cutPrefix(n.Key())
	text := standard + ":" + n.Value()
	plain := r.transform("a{"+text+"}", api.LoaderCSS)
	text = "a{" + text + "}"
	for block := n.Parent(); block.Exists(); block = block.Parent() {
		if block.Kind() == css.Rule {
			text = block.Value() + "{" + text + "}"
		}
	}
	return r.transform(text, r.in.loader) != plain
}

// lowerValue lowers the colors and gradients in the value of a copy. Given
//
//	-webkit-mask-image: linear-gradient(#0008 0 50%, red)
//
// it returns linear-gradient(rgba(0,0,0,.533) 0,rgba(0,0,0,.533) 50%,red), if
// the build lowers that far.
func (b *builder) lowerValue(value string) string {
	parts := css.Split(value)
	for i, part := range parts {
		prefix, name := cutPrefix(css.Lower(part.Name()))
		switch {
		case part.Kind == css.Word && (strings.HasPrefix(name, "#") || name == "rebeccapurple"):
			parts[i].Text = b.lowered("color", part.Text)
		case part.Kind != css.Call || name == "url":
		case isColorFunction(name):
			parts[i].Text = b.lowered("color", part.Text)
		case strings.HasSuffix(name, "-gradient"):
			parts[i].Text = prefix + b.lowered("background-image", part.Text[len(prefix):])
		default:
			open, args, end := part.Args()
			parts[i].Text = part.Name() + open + b.lowerValue(args) + end
		}
	}
	return css.Join(parts)
}

func isColorFunction(name string) bool {
	switch name {
	case "color", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "rgb", "rgba":
		return true
	}
	return false
}

// lowered returns value as esbuild lowers it in a property.
func (b *builder) lowered(property, value string) string {
	lowered := b.transform("a{"+property+":"+value+"}", api.LoaderCSS)
	if lowered == "" || strings.Join(strings.Fields(lowered), "") == strings.Join(strings.Fields(value), "") {
		return value
	}
	return lowered
}

// transform returns the value of the first declaration that this build would
// make of a rule. Where esbuild makes two, the first is for old browsers.
func (b *builder) transform(rule string, loader api.Loader) string {
	return b.transformed.get(string(rune(loader))+rule, func() string {
		out := api.Transform(rule, api.TransformOptions{
			Loader: loader, Engines: b.options.Engines, Supported: b.options.Supported, MinifyWhitespace: true,
		})
		sheet, bad := css.Parse(out.Code)
		if bad != nil {
			return ""
		}
		defer sheet.Release()
		for n := range sheet.Root().Descendants() {
			if n.Kind() == css.Decl {
				return n.Value()
			}
		}
		return ""
	})
}

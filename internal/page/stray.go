package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Stray text is what the CSS parser accepts although it is no CSS, such as
// "#if($a)", "@Model.Color" or "%NAME%". It is taken for a mark of a template
// language that we do not know, so nothing says where it ends or what it does.

// strays is the stray text of one style.
type strays struct {
	// offsets are those of the nodes that have any, in order.
	offsets []int
	// directives is set if some stands outside a value. Another mark of its language
	// may then pass for CSS, as "#end" does before a selector.
	directives bool
}

func findStrays(sheet *css.Sheet) (found strays) {
	for i := range sheet.Len() {
		n := sheet.At(i)
		directive := isDirective(n)
		if directive || hasVariable(n.RawValue()) || n.Kind() == css.Decl && !isValue(n) {
			found.offsets, found.directives = append(found.offsets, n.Offset()), found.directives || directive
		}
	}
	return found
}

func isDirective(n css.Node) bool {
	switch n.Kind() {
	case css.Rule:
		return !isSelector(css.Mask(n.Value()))
	case css.AtRule:
		return !isBranch(n) && (!isAtRule(n.Key()[1:]) || hasSigns(css.Mask(n.Value()), "$@|`?", ""))
	case css.Decl:
		return strings.Trim(n.Before(), " \t\r\n\f;*_") != "" || css.NameEnd(css.Mask(n.Name()), 0) < len(n.Name())
	}
	return false
}

// hasVariable finds "$name", even in a string, a URL or a comment.
func hasVariable(text string) bool {
	for {
		_, rest, found := strings.Cut(text, "$")
		if name := strings.TrimPrefix(rest, "!"); !found || name != "" && isLetter(name[0]) {
			return found
		}
		text = rest
	}
}

func isValue(decl css.Node) bool {
	outside := "<>*=[]"
	if strings.Contains(decl.Key(), "grid") || css.IsCustom(decl.Name()) {
		outside = "<>*=" // Lines have names in square brackets.
	}
	return !hasSigns(css.Mask(decl.Value()), "$@|`^~&{}", outside)
}

// hasSigns reports whether masked text has some signs anywhere, or others outside
// round brackets, or a "%" or "#" in a place where CSS has none.
func hasSigns(masked, anywhere, outside string) bool {
	depth := 0
	for i := range len(masked) {
		switch c := masked[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case c == '%' && !followsNumber(masked, i),
			c == '#' && depth == 0 && !isColor(masked[i+1:css.NameEnd(masked, i+1)]),
			strings.IndexByte(anywhere, c) >= 0,
			depth == 0 && strings.IndexByte(outside, c) >= 0:
			return true
		}
	}
	return false
}

func followsNumber(masked string, i int) bool {
	return i > 0 && (css.IsDigit(masked[i-1]) || strings.HasSuffix(masked[:i], css.Placeholder))
}

func isColor(name string) bool {
	return name != "" && strings.Trim(name, "0123456789abcdef_") == "" || strings.Contains(name, css.Placeholder)
}

func isSelector(masked string) bool {
	for i := 0; i < len(masked); i++ {
		switch c := masked[i]; {
		case c == ':':
			// Only a pseudo takes arguments.
			if end := css.NameEnd(masked, i+1); strings.HasPrefix(masked[end:], "(") {
				i = end
			}
		case c == '[':
			inside, _, _ := strings.Cut(masked[i+1:], "]")
			if !isAttributeSelector(inside) {
				return false
			}
			i += len(inside) + 1
		case c == '%' && !followsNumber(masked, i),
			c == '#' && css.NameEnd(masked, i+1) == i+1,
			strings.IndexByte("($@<`?!=^;]", c) >= 0:
			return false
		}
	}
	return true
}

// isAttributeSelector tells the "type=text" in square brackets from "if a" and "/if".
func isAttributeSelector(inside string) bool {
	name, _, _ := strings.Cut(inside, "=")
	name = css.TrimSpace(strings.TrimRight(name, "~|^$*"))
	name = name[strings.IndexByte(name, '|')+1:]
	return name != "" && css.NameEnd(name, 0) == len(name)
}

func isAtRule(name string) bool {
	switch _, name = prefix.Cut(name); name {
	case "media", "supports", "container", "layer", "scope", "import", "charset", "namespace", "keyframes",
		"font-face", "page", "property", "counter-style", "starting-style", "view-transition", "position-try",
		"font-feature-values", "font-palette-values", "color-profile", "function", "viewport", "document",
		"custom-media", "custom-selector", "apply",
		"styleset", "stylistic", "swash", "ornaments", "annotation", "character-variant", "historical-forms":
		return true
	}
	return hasPrefix(name, "top-", "bottom-", "left-", "right-") // the margins of @page
}

package grid

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// Review warns of what Internet Explorer cannot do with a declaration, and
// reports whether it may still get prefixes.
func (t *Translator) Review(decl css.Node) bool {
	if decl.Is(msRows) && !t.noRemove {
		if owner := t.rowOwner(decl.Parent()); owner.Exists() && owner.Precedes(decl) {
			return true // Autoprefixer has replaced it by now
		}
	}
	value := decl.Value()
	if css.EqualFold(value, "subgrid") {
		t.unsupported(decl, "IE has no subgrid; give this grid tracks of its own")
	}
	switch key := decl.Key(); key {
	case "align-items", "justify-items", "place-items", "align-content", "justify-content", "place-content":
		if t.block(decl.Parent()).isGrid {
			t.reviewAlignment(decl, key)
			return true
		}
	case "display":
		if css.EqualFold(value, "contents") {
			t.unsupported(decl, "IE has no display: contents; make these elements children of the grid itself")
			return false
		}
	case "grid-gap":
		t.reviewGap(decl)
		return true
	case "grid-auto-rows", "grid-auto-columns":
		tracks := strings.TrimPrefix(key, "grid-auto-")
		t.unsupported(decl, "IE has no "+key+"; list every track in grid-template-"+tracks)
		return false
	case "grid-auto-flow":
		t.reviewFlow(decl)
		return false
	}
	return t.reviewTracks(decl, value)
}

func (t *Translator) unsupported(decl css.Node, message string) {
	t.host.Warn(decl, diag.GridUnsupported, message)
}

func (t *Translator) incomplete(decl css.Node, message string) {
	t.host.Warn(decl, diag.GridIncomplete, message)
}

func (t *Translator) reviewAlignment(decl css.Node, key string) {
	fix := "use padding or empty tracks"
	if axis, ok := strings.CutSuffix(key, "-items"); ok {
		fix = "set " + axis + "-self on its children"
	}
	t.unsupported(decl, "IE ignores "+key+" on a grid; "+fix)
}

func (t *Translator) reviewGap(decl css.Node) {
	rule := decl.Parent()
	switch {
	case hasTemplate(rule):
	case t.host.GridMode(decl) != Autoplace:
		t.incomplete(decl, "IE gets grid-gap only with named areas; add grid-template-areas to this rule")
	case !rule.Declares("grid-template-rows") || !rule.Declares("grid-template-columns"):
		t.incomplete(decl, "IE gets grid-gap only with named areas or autoplacement; "+
			"add grid-template-areas to this rule, or both grid-template-rows and grid-template-columns")
	}
}

func (t *Translator) reviewFlow(decl css.Node) {
	switch rule := decl.Parent(); {
	case hasTemplate(rule):
		t.unsupported(decl, "IE has no grid-auto-flow in a grid with a template; give each child a grid-area")
	case strings.Contains(css.Mask(decl.Value()), "dense"):
		t.unsupported(decl, "IE has no dense packing; place the children with grid-row and grid-column")
	case !rule.Declares("grid-template-rows") && !rule.Declares("grid-template-columns"):
		t.incomplete(decl, "IE gets grid-auto-flow only by autoplacement; "+
			"add grid-template-rows and grid-template-columns to this rule")
	}
}

func (t *Translator) reviewTracks(decl css.Node, value string) bool {
	if strings.IndexByte(value, '-') >= 0 && css.ContainsFold(value, "auto-fi") {
		masked := css.Mask(value)
		for _, word := range [...]string{"auto-fit", "auto-fill"} {
			if at := strings.Index(masked, word); at >= 0 {
				t.host.WarnAt(decl, value[at:at+len(word)], diag.GridUnsupported,
					"IE has no "+word+"; repeat the tracks a fixed number of times")
				return false
			}
		}
	}
	if css.HasPrefixFold(decl.Name(), "grid-template") && strings.Contains(css.Mask(value), "[") {
		t.host.WarnAt(decl, "[", diag.GridUnsupported, "IE has no line names; name areas with grid-template-areas")
	}
	return true
}

// reviewArea warns of a "grid-area" that IE may put in the wrong place.
func (t *Translator) reviewArea(decl css.Node) {
	rule := decl.Parent()
	if t.ownerIndex().isAmbiguous(decl) {
		t.incomplete(decl, "several grids have the area "+css.Quote(decl.Value())+
			" and this selector names none of them; start it with the selector of its grid")
	}
	b := t.block(rule)
	if b.areaReviewed {
		return
	}
	b.areaReviewed = true
	for n := range rule.Descendants() {
		if key := n.Key(); setsStartLine(key) && !strings.HasPrefix(css.Mask(n.Value()), "span") {
			t.incomplete(n, "IE cannot combine "+key+" with grid-area; keep one of the two")
		}
	}
}

func setsStartLine(key string) bool {
	return (strings.HasPrefix(key, "grid-row") || strings.HasPrefix(key, "grid-column")) &&
		!strings.HasSuffix(key, "-end") && !strings.HasSuffix(key, "-gap")
}

// reviewColumnGap warns of a gap that has no columns to stand between.
func (t *Translator) reviewColumnGap(decl css.Node, g gap, hasColumns bool) {
	if g.column != "" && !hasColumns {
		t.incomplete(decl, "IE gets a column gap only as a track between columns; add grid-template-columns to this rule")
	}
}

// reviewNames warns of the areas of a template that nothing is placed in.
func (t *Translator) reviewNames(decl css.Node, l layout) {
	const shown = 10
	var unused []string
	for _, name := range l.names {
		if t.survey().usedAreas[name] {
			continue
		}
		if len(unused) == shown {
			unused = append(unused, "and more")
			break
		}
		unused = append(unused, css.Quote(name))
	}
	if len(unused) > 0 {
		t.incomplete(decl, "no grid-area in this file names "+strings.Join(unused, ", ")+
			"; IE places only the children that are declared in the file of their template")
	}
}

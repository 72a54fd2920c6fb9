package walker

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/hacks"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
)

// addExtra puts before a declaration the copies that only the extra option writes.
func (w *walker) addExtra(b *block, decl css.Node, p *plan.Property) {
	d := view(decl, &b.view)
	// A value with a prefix is some browser's copy already.
	if d.Text == "" || prefix.In(d.Masked) != prefix.None || p.Hack.Skip != nil && p.Hack.Skip(d) {
		return
	}
	c := w.newCascade(decl)
	c.allowed = c.allowed && !p.Hack.Splits
	added := false
	for _, with := range p.Add {
		if with != prefix.Bare && !with.Fits(b.vendor) {
			continue
		}
		copies := w.extraCopies(decl, d, p, with)
		if last := len(copies) - 1; p.Hack.NeedsBox && last > 0 {
			for _, each := range w.placeClampBox(decl, copies[:last]) {
				if part := w.insertProperty(p, each, with, &cascade{decl: decl}); part.Exists() {
					part.DropImportant() // It would beat the author's own rules.
				}
			}
			copies = copies[last:]
		}
		for _, each := range copies {
			added = w.insertProperty(p, each, with, &c).Exists() || added
		}
	}
	if added && c.active() && c.width > 0 {
		w.align(&c)
	}
}

func (w *walker) extraCopies(decl css.Node, d hacks.Decl, p *plan.Property, with prefix.Prefix) []hacks.Copy {
	spelling, name := p.Hack.Spelling(with), p.Spell(with)
	if !p.Hack.Splits && (standsBeside(decl, p, name, css.Node.Prev) || standsBeside(decl, p, name, css.Node.Next)) {
		return nil
	}
	if spelling.Expand != nil {
		return spelling.Expand(d, with)
	}
	if value, ok := spelling.Value(d); ok && !w.hasCopy(&edit{node: decl, name: name, value: value, prefix: with}) {
		return []hacks.Copy{{Name: name, Value: value}}
	}
	return nil
}

// standsBeside reports whether a declaration has a copy under name in one
// direction, with only its other copies between them.
func standsBeside(decl css.Node, p *plan.Property, name string, step func(css.Node) css.Node) bool {
	for n, i := step(decl), 0; n.Exists() && i < groupReach; n, i = step(n), i+1 {
		isSpelling := func(with prefix.Prefix) bool { return n.Is(p.Spell(with)) }
		switch {
		case n.Kind() != css.Decl:
		case n.Is(name):
			return true
		case n.Is(p.Name) && hasPrefixedValue(n), slices.ContainsFunc(p.Add, isSpelling):
		default:
			return false
		}
	}
	return false
}

// isSplitBackground picks the first copy in "background: url(a);
// -webkit-background-clip: text; background: url(a) text", which looks standard.
func isSplitBackground(decl css.Node) bool {
	clip := decl.Next()
	return clip.Is("-webkit-background-clip") && clip.Next().Is("background") && css.ContainsFold(clip.Next().Value(), "text")
}

// hasExtraImage picks the values of "content" that get copies. Autoprefixer
// leaves them all alone, since most of their words are the author's own.
func (w *walker) hasExtraImage(decl css.Node) bool {
	if !w.plan.Extra {
		return false
	}
	masked := css.Mask(decl.Value())
	return strings.Contains(masked, "image-set(") || strings.Contains(masked, "cross-fade(")
}

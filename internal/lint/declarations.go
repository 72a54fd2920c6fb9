package lint

import (
	"strings"

	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
)

// declarations checks those of a block, but for the ones at the skipped offsets.
func (l *Linter) declarations(block css.Node, s *scope, skipped map[int]bool) {
	judge := judge{checker: l.checker, block: block}
	// Few blocks have a gap, and only those need their fallbacks worked out.
	var f *fallbacks
	for n := range block.Children() {
		if n.Kind() != css.Decl {
			continue
		}
		v := judge.verdict(n)
		if len(v.Gaps) == 0 || v.Vendored || isHack(n) || skipped[n.Offset()] {
			continue
		}
		gaps := v.Gaps
		// No fallback helps a target that keeps the declaration.
		if !v.Dropping.And(s.readers).IsEmpty() {
			if f == nil {
				f = l.fallbacksIn(judge)
			}
			gaps = l.copyOf(gaps)
			f.cover(n, gaps, v.Dropping)
		}
		l.report(n, gaps, s)
	}
}

// isHack reports whether a declaration is written for Internet Explorer alone,
// as "*zoom: 1" and "color: red\9" are.
func isHack(n css.Node) bool {
	value := n.Value()
	return n.HasHack() || strings.HasSuffix(value, `\9`) || strings.HasSuffix(value, `\0`)
}

// judge gives the verdicts on the declarations of one block.
type judge struct {
	checker *compat.Checker
	block   css.Node
	// display is the block's, once a declaration has needed it.
	display      string
	knowsDisplay bool
}

func (j *judge) verdict(n css.Node) *compat.Verdict {
	if j.block.Kind() == css.AtRule && compat.HasDescriptors(j.block.Name()) {
		return j.checker.Descriptor(j.block.Name(), n.Name(), n.Value())
	}
	if v := j.checker.Declaration(n.Name(), n.Value(), ""); !v.ByLayout {
		return v
	}
	if !j.knowsDisplay {
		j.knowsDisplay = true
		for other := range j.block.Children() {
			if other.Kind() == css.Decl && other.Is("display") {
				j.display = other.Value()
			}
		}
	}
	return j.checker.Declaration(n.Name(), n.Value(), j.display)
}

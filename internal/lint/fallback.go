package lint

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// declarations checks those of a block, but for the ones at the skipped offsets.
func (l *Linter) declarations(block css.Node, s *scope, skipped map[int]bool) {
	judge := judgeIn(block, l.checker)
	// Few blocks have a gap, and only those need their fallbacks worked out.
	var f *fallbacks
	display, knowsDisplay := "", false
	for n := range block.Children() {
		if n.Kind() != css.Decl {
			continue
		}
		v := judge.verdict(n)
		if v.ByLayout {
			if !knowsDisplay {
				display, knowsDisplay = displayOf(block), true
			}
			v = l.checker.Declaration(n.Name(), n.Value(), display)
		}
		if len(v.Gaps) == 0 || v.Vendored || isHack(n) || skipped[n.Offset()] {
			continue
		}
		gaps := l.copyOf(v.Gaps)
		// No fallback helps a target that keeps the declaration.
		if !v.Dropping.And(s.readers).IsEmpty() {
			if f == nil {
				f = l.fallbacksIn(block, judge)
			}
			f.cover(n, gaps, v.Dropping)
		}
		l.report(n, gaps, s)
	}
}

func displayOf(block css.Node) (display string) {
	for n := range block.Children() {
		if n.Kind() == css.Decl && n.Is("display") {
			display = n.Value()
		}
	}
	return display
}

// isHack reports whether a declaration is written for Internet Explorer alone,
// as "*zoom: 1" and "color: red\9" are.
func isHack(n css.Node) bool {
	before, value := n.Before(), n.Value()
	return strings.HasSuffix(before, "*") || strings.HasSuffix(before, "_") || strings.HasSuffix(value, `\9`) || strings.HasSuffix(value, `\0`)
}

// judge tells the descriptors of one block from ordinary declarations.
type judge struct {
	checker *compat.Checker
	// atRule is the name of the block if it has descriptors.
	atRule string
}

func judgeIn(block css.Node, checker *compat.Checker) judge {
	if block.Kind() == css.AtRule && compat.HasDescriptors(block.Name()) {
		return judge{checker, block.Name()}
	}
	return judge{checker: checker}
}

func (j judge) verdict(n css.Node) *compat.Verdict {
	if j.atRule != "" {
		return j.checker.Descriptor(j.atRule, n.Name(), n.Value())
	}
	return j.checker.Declaration(n.Name(), n.Value(), "")
}

// fallbacks says which targets the other declarations of a block serve.
type fallbacks struct {
	linter *Linter
	judge  judge
	// next is the first node of the block that does not count as earlier yet.
	block, next css.Node
	// byName goes by the standard name of a property. It holds the earlier
	// declarations, and those with a vendor prefix wherever they stand.
	byName map[string]browserdata.Versions
	// withPrefix holds who reads the name of a prefixed declaration, whatever its value.
	withPrefix map[string]browserdata.Versions
	// inPart holds the shorthands that an earlier longhand belongs to.
	inPart map[string]browserdata.Versions
	// These hold the declarations that stand for a property under another name, as
	// "-ms-flex-align" does for "align-items": by that property, and by the offset
	// that a copy shares with its original.
	byFamily map[string]browserdata.Versions
	byOffset map[int]browserdata.Versions
}

func (l *Linter) fallbacksIn(block css.Node, j judge) *fallbacks {
	f := &fallbacks{
		linter: l, judge: j, block: block, next: block.First(),
		byName: map[string]browserdata.Versions{}, withPrefix: map[string]browserdata.Versions{}, inPart: map[string]browserdata.Versions{},
		byFamily: map[string]browserdata.Versions{}, byOffset: map[int]browserdata.Versions{},
	}
	for n := range block.Children() {
		if !canServe(n) {
			continue
		}
		v := j.verdict(n)
		if n.Prev().Offset() == n.Offset() || n.Next().Offset() == n.Offset() {
			f.byOffset[n.Offset()] = f.byOffset[n.Offset()].Or(f.readers(v))
		}
		if vendor, name := prefix.Cut(n.Key()); vendor != "" {
			serve(f.withPrefix, name, f.readers(l.checker.Declaration(n.Name(), "", "")))
		}
		if v.Vendored {
			serve(f.byFamily, l.plan.Family(n.Name()), f.readers(v))
			f.add(n)
		}
	}
	return f
}

func canServe(n css.Node) bool { return n.Kind() == css.Decl && !css.IsCustom(n.Name()) && !isHack(n) }

func (f *fallbacks) readers(v *compat.Verdict) browserdata.Versions {
	return f.linter.checker.Targets().Without(v.Failing)
}

func serve(served map[string]browserdata.Versions, name string, versions browserdata.Versions) {
	served[name] = served[name].Or(versions)
}

func (f *fallbacks) add(n css.Node) {
	served := f.readers(f.judge.verdict(n))
	_, name := prefix.Cut(n.Key())
	serve(f.byName, name, served)
	for _, shorthand := range shorthandsOf(name) {
		serve(f.inPart, shorthand, served)
	}
}

// cover takes from the gaps of a declaration the targets that drop it and have a
// fallback. The declarations must come in order.
func (f *fallbacks) cover(n css.Node, gaps []compat.Gap, dropping browserdata.Versions) {
	for ; f.next != n; f.next = f.next.Next() {
		if canServe(f.next) {
			f.add(f.next)
		}
	}
	name := n.Key()
	served := f.byName[name].Or(f.inPart[name])
	for _, other := range slices.Concat(shorthandsOf(name), physicalOf(name)) {
		served = served.Or(f.byName[other])
	}
	renamed := f.byFamily[f.linter.plan.Family(name)].Or(f.byOffset[n.Offset()])
	for _, gap := range gaps {
		if gap.Offset == compat.InName {
			served = served.Or(gap.Lacking.And(renamed.Or(f.byOldName(gap.Feature)).Or(f.desktopsOfPhones(gap.Feature))))
		}
	}
	for i := range gaps {
		gap := &gaps[i]
		gap.Lacking = gap.Lacking.Without(served.And(dropping))
		// If the prefixed property fails too, its value is to blame.
		if gap.Offset == compat.InName && gap.Feature.Key == "properties."+name {
			gap.Lacking = gap.Lacking.Without(f.withPrefix[name])
		}
	}
}

// byOldName returns who reads a property under a former name that the block
// declares, such as "word-wrap" for "overflow-wrap".
func (f *fallbacks) byOldName(property browserdata.Compat) browserdata.Versions {
	return property.Readers(func(s browserdata.Spelling) bool { return s.Alias != "" && f.block.Declares(s.Alias) })
}

// desktopsOfPhones returns the desktop browsers that have no use for a property,
// if the targets have a phone that it is meant for. "text-size-adjust" is such.
func (f *fallbacks) desktopsOfPhones(property browserdata.Compat) (desktops browserdata.Versions) {
	targets := f.linter.checker.Targets()
	readers := property.Readers(func(browserdata.Spelling) bool { return true })
	for _, pair := range [...][2]string{{"firefox", "and_ff"}, {"safari", "ios_saf"}} {
		if readers.OfBrowser(pair[0]).IsEmpty() && !readers.And(targets).OfBrowser(pair[1]).IsEmpty() {
			desktops = desktops.Or(targets.OfBrowser(pair[0]))
		}
	}
	return desktops
}

// copyReach is how many nodes to each side of a rule are taken for its prefixed
// copies, and how many prefixed names of each. It keeps the search linear.
const copyReach = 8

// withoutCopies returns the gaps of a selector or an at-rule, less the targets that
// read a prefixed copy beside it.
func (l *Linter) withoutCopies(n css.Node, gaps []compat.Gap) []compat.Gap {
	// No vendor had a prefix for nesting, which is a gap in every rule of some sheets.
	if len(gaps) == 0 || len(gaps) == 1 && gaps[0].Feature.Key == nesting {
		return gaps
	}
	for _, step := range [...]func(css.Node) css.Node{css.Node.Prev, css.Node.Next} {
		for i, other := 0, step(n); i < copyReach && other.Exists(); i, other = i+1, step(other) {
			for _, spelled := range prefixedNames(other) {
				vendor, _ := prefix.Cut(spelled)
				for j, gap := range gaps {
					if spells(spelled, gap.Feature) || renames(other, n, gap.Feature) {
						gaps[j].Lacking = gap.Lacking.Without(l.checker.ReadersWithPrefix(gap.Feature, vendor))
					}
				}
			}
		}
	}
	return gaps
}

// prefixedNames returns the name of an at-rule, or those of the pseudos of a rule,
// if they have a prefix.
func prefixedNames(n css.Node) (names []string) {
	if n.Kind() == css.AtRule && strings.HasPrefix(n.Name(), "@-") {
		return []string{n.Key()[1:]}
	}
	if n.Kind() != css.Rule || !n.HasColon() || !strings.Contains(n.Value(), ":-") {
		return nil
	}
	for _, rest := range strings.Split(css.MaskSelector(n.Value()), ":-")[1:] {
		end := strings.IndexFunc(rest+" ", func(r rune) bool { return r < 0x80 && !css.IsNameByte(byte(r)) })
		if name := "-" + rest[:end]; prefix.Of(name) != prefix.None && len(names) < copyReach && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// renames reports whether other is the copy of a rule in which a pseudo has another name.
func renames(other, rule css.Node, pseudo browserdata.Compat) bool {
	name := ":" + strings.TrimPrefix(pseudo.Key, "selectors.")
	// The copy of a list may leave out the selectors that need no prefix.
	return other.Offset() == rule.Offset() && strings.Count(other.Value(), ",") == strings.Count(rule.Value(), ",") &&
		css.ContainsFold(rule.Value(), name) && !css.ContainsFold(other.Value(), name)
}

// spells reports whether a prefixed name, such as "-ms-input-placeholder" or
// "-moz-full-screen", is a vendor's name for a feature.
func spells(name string, feature browserdata.Compat) bool {
	_, standard, _ := strings.Cut(feature.Key, ".")
	isAlias := func(s browserdata.Spelling) bool { return strings.Trim(s.Alias, ":()") == name }
	return strings.HasSuffix(name, "-"+standard) || !feature.Readers(isAlias).IsEmpty()
}

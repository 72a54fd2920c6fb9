package lint

import (
	"slices"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/compat"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
)

// fallbacks says which targets the other declarations of a block serve.
type fallbacks struct {
	plan *plan.Plan
	judge
	// next is the first node of the block that does not count as earlier yet.
	next css.Node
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

func (l *Linter) fallbacksIn(j judge) *fallbacks {
	f := &fallbacks{
		plan: l.plan, judge: j, next: j.block.First(),
		byName: map[string]browserdata.Versions{}, withPrefix: map[string]browserdata.Versions{}, inPart: map[string]browserdata.Versions{},
		byFamily: map[string]browserdata.Versions{}, byOffset: map[int]browserdata.Versions{},
	}
	for n := range f.block.Children() {
		if !canServe(n) {
			continue
		}
		v := f.verdict(n)
		served := f.readers(v)
		if n.Prev().Offset() == n.Offset() || n.Next().Offset() == n.Offset() {
			f.byOffset[n.Offset()] = f.byOffset[n.Offset()].Or(served)
		}
		if vendor, name := prefix.Cut(n.Key()); vendor != "" {
			serve(f.withPrefix, name, f.readers(l.checker.Declaration(n.Name(), "", "")))
		}
		if v.Vendored {
			serve(f.byFamily, l.plan.Family(n.Name()), served)
			f.add(n)
		}
	}
	return f
}

func canServe(n css.Node) bool { return n.Kind() == css.Decl && !css.IsCustom(n.Name()) && !isHack(n) }

func (f *fallbacks) readers(v *compat.Verdict) browserdata.Versions {
	return f.checker.Targets().Without(v.Failing)
}

func serve(served map[string]browserdata.Versions, name string, versions browserdata.Versions) {
	served[name] = served[name].Or(versions)
}

func (f *fallbacks) add(n css.Node) {
	served := f.readers(f.verdict(n))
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
	renamed := f.byFamily[f.plan.Family(name)].Or(f.byOffset[n.Offset()])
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
	targets := f.checker.Targets()
	readers := property.Readers(func(browserdata.Spelling) bool { return true })
	for _, pair := range [...][2]string{{"firefox", "and_ff"}, {"safari", "ios_saf"}} {
		if readers.OfBrowser(pair[0]).IsEmpty() && !readers.And(targets).OfBrowser(pair[1]).IsEmpty() {
			desktops = desktops.Or(targets.OfBrowser(pair[0]))
		}
	}
	return desktops
}

package explain

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/typo"
)

// Names returns the standard names that can get a prefix, for a shell to offer.
// Each stands without its colons or "@" too, since Bash starts a word there.
func Names() []string {
	var names []string
	for _, s := range Subjects() {
		names = append(names, s.Name, bare(s.Name))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// IsPrefixed reports whether a name starts with a vendor's prefix.
func IsPrefixed(name string) bool {
	vendor, _ := prefix.Cut(name)
	return prefix.Parse(vendor) != prefix.None
}

// bare strips the marks of a name's kind.
func bare(name string) string { return strings.TrimSuffix(strings.TrimLeft(name, ":@"), "()") }

func unprefixed(name string) string {
	_, rest := prefix.Cut(bare(name))
	return rest
}

// index finds subjects by what people call them.
type index struct {
	subjects   []Subject
	everything Probe
}

// find returns the subjects that a name or a declaration may mean.
func (x index) find(text string) []Subject {
	name := css.Lower(text)
	if found := x.inPrelude(name); found != nil {
		return found
	}
	if colon := strings.IndexByte(name, ':'); colon > 0 {
		return x.declared(declaration{css.TrimSpace(name[:colon]), css.TrimSpace(text[colon+1:])})
	}
	if call := strings.IndexByte(name, '('); call > 0 {
		name = name[:call] + "()"
	}
	return x.named(name)
}

// inPrelude returns the first at-rule or selector that a text such as
// "@keyframes spin" or "li:not(.a)::placeholder {" mentions.
func (x index) inPrelude(text string) []Subject {
	for _, w := range words(text) {
		if w[0] != ':' && w[0] != '@' {
			continue
		}
		found := x.named(strings.TrimSuffix(w, "()"))
		if len(found) > 0 && (found[0].Kind == needs.Selector || found[0].Kind == needs.AtRule && w[0] == '@') {
			return found
		}
	}
	return nil
}

func (x index) named(name string) []Subject {
	switch name {
	case "@media", "min-resolution", "max-resolution":
		name = "@resolution"
	}
	for _, matches := range [...]func(Subject) bool{
		func(s Subject) bool { return s.Name == name || s.String() == name },
		func(s Subject) bool {
			return slices.ContainsFunc(x.everything.Spellings(s), func(old string) bool { return bare(old) == bare(name) })
		},
		func(s Subject) bool { return bare(s.Name) == unprefixed(name) },
	} {
		if found := slices.DeleteFunc(slices.Clone(x.subjects), func(s Subject) bool { return !matches(s) }); len(found) > 0 {
			return append(found, x.valuesOf(name)...)
		}
	}
	return x.valuesOf(name)
}

// declared returns the declaration itself, or what a prefixed one stands for.
func (x index) declared(d declaration) []Subject {
	switch {
	case d.value == "" || IsPrefixed(d.property) || strings.HasSuffix(d.property, "-resolution"):
		return x.named(d.property)
	case IsPrefixed(d.value):
		return x.find(d.value)
	}
	whole := Subject{Kind: wholeDeclaration, example: d}
	// The property may get a prefix with another value, or beside other rules.
	i := slices.IndexFunc(x.subjects, func(s Subject) bool { return s.Kind == needs.Property && s.Name == d.property })
	if i >= 0 && len(x.everything.Spellings(whole)) == 0 {
		return []Subject{whole, x.subjects[i]}
	}
	return []Subject{whole}
}

// valuesOf returns the values that can get a prefix in a property.
func (x index) valuesOf(property string) (found []Subject) {
	for _, s := range x.subjects {
		if slices.Contains(s.In, property) {
			s.example.property, s.incidental = property, true
			if len(x.everything.Spellings(s)) > 0 {
				found = append(found, s)
			}
		}
	}
	return found
}

// nearest returns the known name that is most like another, or "".
func (x index) nearest(name string) string {
	var names []string
	for _, s := range x.subjects {
		names = append(names, bare(s.Name))
	}
	best := slices.Index(names, typo.Nearest(unprefixed(name), names))
	if best < 0 {
		return ""
	}
	return x.subjects[best].String()
}

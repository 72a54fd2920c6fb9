package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/needs"
)

// Subject is a name that can get a prefix.
type Subject struct {
	Kind needs.Kind
	// Name is as [needs.Feature] has it.
	Name string
	// In lists the properties in which a value is prefixed.
	In []string
	// example is the declaration that stands for a property or value.
	example declaration
	// incidental is whether a value was found by the name of a property.
	incidental bool
}

type declaration struct{ property, value string }

func (d declaration) String() string { return d.property + ": " + d.value }

// wholeDeclaration is the kind of a declaration that the user wrote.
const wholeDeclaration = needs.AtRule + 1

// anyValue stands for the values of a property that is prefixed whatever they are.
const anyValue = "initial"

// Subjects returns every name that can get a prefix, by kind and then by name.
func Subjects() []Subject {
	// The data knows this one only by its name in Internet Explorer.
	subjects := []Subject{newSubject(needs.Property, "justify-self", nil)}
	for _, f := range slices.Concat(needs.Features, needs.Extras) {
		for _, name := range f.Names {
			subjects = append(subjects, newSubject(f.Kind, name, f.In))
		}
	}
	slices.SortStableFunc(subjects, func(a, b Subject) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.String(), b.String()))
	})
	return slices.CompactFunc(subjects, func(a, b Subject) bool { return a.Kind == b.Kind && a.String() == b.String() })
}

func newSubject(kind needs.Kind, name string, in []string) Subject {
	s := Subject{Kind: kind, Name: name, In: in}
	switch kind {
	case needs.Property:
		s.example = declaration{name, exampleOfProperty(name)}
	case needs.Value:
		s.example = declaration{in[0], name + exampleArguments(name)}
		if in[0] == needs.AnyProperty {
			s.example.property = "width"
		}
	}
	return s
}

// String returns the name as people know it: "calc()", "display: flex".
func (s Subject) String() string {
	switch {
	case s.Kind == wholeDeclaration:
		return s.example.String()
	case s.Kind != needs.Value:
		return s.Name
	case exampleArguments(s.Name) != "":
		return s.Name + "()"
	case len(s.In) == 1:
		return s.example.String()
	}
	return s.Name
}

// sample returns a stylesheet that uses the subject.
func (s Subject) sample() string {
	switch {
	case s.Name == "@resolution":
		return "@media (min-resolution: 2dppx), (max-resolution: 1dppx) {}"
	case s.Name == ":dir":
		return ":dir(rtl) {}"
	case s.Kind == needs.AtRule, s.Kind == needs.Selector:
		return s.Name + " {}"
	}
	return "a { " + s.example.String() + " }"
}

// exampleOfProperty returns a value with which a property gets all its copies.
func exampleOfProperty(name string) string {
	switch name {
	case "background":
		return "url(a.png) text"
	case "line-clamp":
		return "3"
	case "background-clip":
		return "text"
	case "image-rendering":
		return "pixelated"
	case "text-decoration":
		return "underline wavy"
	case "text-decoration-skip-ink":
		return "auto"
	case "grid-area":
		return "1 / 1 / 3 / 3"
	case "grid-row", "grid-column":
		return "1 / 3"
	case "grid-row-end", "grid-column-end":
		return "span 2"
	case "grid-template":
		return "auto / 1fr"
	case "grid-template-areas":
		return `"main"`
	}
	return anyValue
}

// exampleArguments returns "" for a keyword.
func exampleArguments(name string) string {
	switch {
	case strings.HasSuffix(name, "-gradient"):
		return "(white, black)"
	case name == "calc":
		return "(100% - 1em)"
	case name == "cross-fade":
		return "(25% url(a.png), url(b.png))"
	case name == "element":
		return "(#id)"
	case name == "filter":
		return "(url(a.png), blur(2px))"
	case name == "image-set":
		return "(url(a.png) 2x)"
	}
	return ""
}

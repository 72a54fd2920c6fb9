// Package prefix names the vendor prefixes, and finds them in CSS.
package prefix

import (
	"iter"
	"math/bits"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// Prefix is a vendor, or one of the dialects of a vendor that spelled a feature
// in more than one way over the years. Each is one bit.
type Prefix uint16

// Set is any number of prefixes, joined with "|".
type Set = Prefix

// The prefixes, in the order in which their copies are written: longest first,
// so that names line up, and within a vendor oldest first.
const (
	Webkit2009 Prefix = 1 << iota // the first draft of flexbox
	WebkitOld                     // -webkit-gradient()
	Webkit
	MozOld // :-moz-placeholder
	Moz
	MSOld // :-ms-input-placeholder
	MS
	O
	// KHTML is never written, only removed.
	KHTML
	// Bare stands for a vendor's own name that has no prefix.
	Bare
	// Count is how many there are.
	Count = iota

	// None is no prefix, and the empty set.
	None Prefix = 0
	// Vendors are the prefixes that some browser reads.
	Vendors = Webkit | Moz | MS | O
	// Dialects are the prefixes that stand for an older spelling.
	Dialects = Webkit2009 | WebkitOld | MozOld | MSOld
	// Any is every prefix.
	Any = Vendors | Dialects | KHTML
)

// All yields the prefixes of a set, in order.
func (p Prefix) All() iter.Seq[Prefix] {
	return func(yield func(Prefix) bool) {
		for rest := p; rest != 0 && yield(rest&-rest); {
			rest &= rest - 1
		}
	}
}

// Index returns the place of one prefix in that order, which is below [Count].
func (p Prefix) Index() int { return bits.TrailingZeros16(uint16(p)) }

// Vendor returns the vendor of a dialect, or the vendor itself.
func (p Prefix) Vendor() Prefix {
	switch p {
	case Webkit2009, WebkitOld:
		return Webkit
	case MozOld:
		return Moz
	case MSOld:
		return MS
	}
	return p
}

// Fits reports whether p may be written inside a rule that only one vendor
// reads, or inside any other if that is None.
func (p Prefix) Fits(vendor Prefix) bool { return vendor == None || p.Vendor() == vendor }

// String returns the prefix as it is written, such as "-webkit-".
func (p Prefix) String() string {
	switch p.Vendor() {
	case Webkit:
		return "-webkit-"
	case Moz:
		return "-moz-"
	case MS:
		return "-ms-"
	case O:
		return "-o-"
	case KHTML:
		return "-khtml-"
	}
	return ""
}

// Parse returns the vendor that is written as text in any letter case, or None.
func Parse(text string) Prefix {
	var p Prefix
	switch len(text) {
	case len("-webkit-"):
		p = Webkit
	case len("-moz-"):
		p = Moz
	case len("-ms-"):
		p = MS
	case len("-o-"):
		p = O
	case len("-khtml-"):
		p = KHTML
	}
	if spelled := p.String(); text != spelled && !css.EqualFold(text, spelled) {
		return None
	}
	return p
}

// Cut splits a name into its prefix, of any vendor, and the rest.
func Cut(name string) (text, rest string) {
	if name == "" || name[0] != '-' {
		return "", name
	}
	if strings.HasPrefix(name, "-webkit-") {
		return name[:len("-webkit-")], name[len("-webkit-"):]
	}
	i := 1
	for i < len(name) && css.IsWordByte(name[i]) {
		i++
	}
	if i == 1 || i == len(name) || name[i] != '-' {
		return "", name
	}
	return name[:i+1], name[i+1:]
}

// Of returns which of the [Vendors] a name starts with, or None.
func Of(name string) Prefix {
	text, _ := Cut(name)
	return Parse(text) & Vendors
}

// In returns the [Vendors] with which some word of a value starts. It is exact
// for a masked value, and for any other it may report too many.
func In(value string) Set {
	var found Set
	for i := 0; ; i++ {
		hyphen := strings.IndexByte(value[i:], '-')
		if hyphen < 0 {
			return found
		}
		// The hyphens of "--a" and "-1px" start no prefix.
		if i += hyphen; i+1 < len(value) && value[i+1] > '9' && (i == 0 || !css.IsNameByte(value[i-1])) {
			found |= Of(value[i:])
		}
	}
}

// Pseudos yields the prefix, as written, of each prefixed pseudo-class and
// pseudo-element in a selector.
func Pseudos(selector string) iter.Seq[string] {
	return func(yield func(string) bool) {
		if !strings.Contains(selector, ":-") {
			return
		}
		for rest, ok := css.MaskSelector(selector), true; ok; {
			_, rest, ok = strings.Cut(rest, ":")
			if text, _ := Cut(rest); text != "" && !yield(text) {
				return
			}
		}
	}
}

package hacks

import (
	"strings"

	"github.com/goprefix/goprefix/internal/prefix"
)

// Selector says how the vendors spelled a pseudo-class or pseudo-element.
type Selector struct {
	// Name has its colons.
	Name string
	// As holds the spellings that are not regular, each with colons and prefix.
	As []Spelling
	// Vendors, if set, turns the prefixes that the data names into those to write.
	Vendors func([]prefix.Prefix) []prefix.Prefix
}

var selectors = []Selector{
	{Name: "::placeholder", As: []Spelling{
		{For: prefix.Webkit, Name: "::-webkit-input-placeholder"},
		{For: prefix.MozOld, Name: ":-moz-placeholder"},
		{For: prefix.MSOld, Name: ":-ms-input-placeholder"},
		{For: prefix.MS, Name: "::-ms-input-placeholder"},
	}},
	{Name: ":placeholder-shown", As: []Spelling{
		{For: prefix.Moz, Name: ":-moz-placeholder"},
		{For: prefix.MS, Name: ":-ms-input-placeholder"},
	}},
	{Name: ":fullscreen", As: []Spelling{
		{For: prefix.Webkit, Name: ":-webkit-full-screen"},
		{For: prefix.Moz, Name: ":-moz-full-screen"},
	}},
	{Name: "::file-selector-button", Vendors: msAsWebkit, As: []Spelling{
		{For: prefix.Webkit, Name: "::-webkit-file-upload-button"},
	}},
	{Name: ":autofill", Vendors: onlyWebkit},
}

// SelectorNamed returns the row for a selector, or a regular one.
func SelectorNamed(name string) Selector { return selectorIn(name, selectors) }

func selectorIn(name string, table []Selector) Selector {
	for _, row := range table {
		if row.Name == name {
			return row
		}
	}
	return Selector{Name: name}
}

// Spell returns the selector as it is written for p, or "" if that dialect has
// no name for it.
func (h *Selector) Spell(p prefix.Prefix) string {
	if name := spellingFor(h.As, p).Name; name != "" || p&prefix.Dialects != 0 {
		return name
	}
	word := strings.TrimLeft(h.Name, ":")
	return h.Name[:len(h.Name)-len(word)] + p.String() + word
}

// onlyWebkit is for ":-webkit-autofill", which every engine took over from WebKit.
func onlyWebkit(wanted []prefix.Prefix) []prefix.Prefix { return append(wanted[:0], prefix.Webkit) }

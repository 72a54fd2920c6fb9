package compat

import (
	"strings"

	"github.com/goprefix/goprefix/browserdata"
)

// feature is an entry of MDN's data, as the targets see it.
type feature struct {
	browserdata.Compat
	// name is the last part of the key.
	name string
	// lacking are the targets without the feature, and weak is whether there are any.
	lacking browserdata.Versions
	weak    bool
	// weakParts are the features right under this one that some target lacks.
	// There are usually none, and then no one needs to look at a value.
	weakParts features
}

type features []*feature

// named returns nil if there is none.
func (fs features) named(name string) *feature {
	for _, f := range fs {
		if f.name == name {
			return f
		}
	}
	return nil
}

// feature returns nil if MDN has no such feature, and so do the next four.
func (c *Checker) feature(parent, name string) *feature {
	return c.find(c.features, parent+"."+name, browserdata.LookupCompat)
}

func (c *Checker) propertyNamed(name string) *feature {
	return c.find(c.properties, name, func(name string) (browserdata.Compat, bool) { return browserdata.LookupCompat("properties." + name) })
}

func (c *Checker) selectorNamed(name string) *feature {
	return c.find(c.selectors, name, func(name string) (browserdata.Compat, bool) { return browserdata.LookupCompat("selectors." + name) })
}

func (c *Checker) functionNamed(name string) *feature {
	return c.find(c.functions, name, func(name string) (browserdata.Compat, bool) { return browserdata.LookupCompatName(name + "()") })
}

func (c *Checker) unitNamed(name string) *feature {
	return c.find(c.units, name, browserdata.LookupCompatName)
}

func (c *Checker) find(known map[string]*feature, name string, lookUp func(string) (browserdata.Compat, bool)) *feature {
	f, seen := known[name]
	if !seen {
		// The name may lie in the caller's memory, which a Checker outlives.
		kept := strings.Clone(name)
		if entry, ok := lookUp(kept); ok {
			f = newFeature(entry, c.lacking(entry))
			f.weakParts = c.weakParts(entry.Key)
		}
		known[kept] = f
	}
	return f
}

func newFeature(entry browserdata.Compat, lacking browserdata.Versions) *feature {
	return &feature{Compat: entry, name: entry.Key[strings.LastIndexByte(entry.Key, '.')+1:], lacking: lacking, weak: !lacking.IsEmpty()}
}

// weakParts returns the features right under a key that some target lacks.
func (c *Checker) weakParts(key string) (parts features) {
	for part := range browserdata.Compats(key + ".") {
		if strings.LastIndexByte(part.Key, '.') == len(key) {
			if lacking := c.lacking(part); !lacking.IsEmpty() {
				parts = append(parts, newFeature(part, lacking))
			}
		}
	}
	return parts
}

func (c *Checker) lacking(entry browserdata.Compat) browserdata.Versions {
	return c.targets.Without(entry.Readers(func(s browserdata.Spelling) bool { return s.Alias == "" }))
}

// Tracked returns the versions of s whose browser MDN has data for.
func Tracked(s browserdata.Versions) browserdata.Versions {
	// Every such browser has the class selector.
	class, _ := browserdata.LookupCompat("selectors.class")
	return s.And(class.Readers(func(browserdata.Spelling) bool { return true }))
}

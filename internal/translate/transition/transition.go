// Package transition reads and writes the lists in "transition" and
// "transition-property".
package transition

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// List is a value, cut at its commas.
type List []Item

// Item is the transition of one property.
type Item struct {
	// Property is in lower case. It is some other word if the item names none.
	Property string
	renamed  bool
	*source
}

// source is the text of an item, which its renamed copies share.
type source struct {
	// The item reads before, then the property as written, then after.
	before, written, after string
	// comma is the one that follows, with its spacing.
	comma string
	// These keep the result of [Item.read].
	readName, readTiming string
}

// AnyName reports whether match accepts some word of a value. It is far quicker
// than [Parse], and most transitions need no more.
func AnyName(value string, match func(string) bool) bool {
	for end := 0; end < len(value); end++ {
		start := end
		for end < len(value) && css.IsNameByte(value[end]) {
			end++
		}
		if end > start && match(value[start:end]) {
			return true
		}
	}
	return false
}

// Parse returns the items of a value, or nil if one of them is empty.
func Parse(value string) List {
	list := make(List, 0, strings.Count(value, ",")+1)
	for parts := css.SplitList(value); ; {
		end := slices.IndexFunc(parts, func(p css.Part) bool { return p.IsDivider(',') })
		if end == 0 || len(parts) == 0 {
			return nil
		}
		if end < 0 {
			// The last item is followed by the first comma, should it need one.
			comma := ", "
			if len(list) > 0 {
				comma = list[0].comma
			}
			return append(list, newItem(value, parts, comma))
		}
		item := newItem(value, parts[:end], parts[end].Text)
		value = value[len(item.before)+len(item.written)+len(item.after)+len(item.comma):]
		list, parts = append(list, item), parts[end+1:]
	}
}

// newItem makes an item of parts, which are the start of text.
func newItem(text string, parts []css.Part, comma string) Item {
	name := 0
	if css.IsDigit(parts[0].Text[0]) {
		name = 1 + slices.IndexFunc(parts[1:], func(p css.Part) bool { return p.Kind == css.Word })
	}
	start := css.Length(parts[:name])
	end := start + len(parts[name].Text)
	return Item{css.Key(text[start:end]), false, &source{before: text[:start], written: text[start:end], after: text[end:css.Length(parts)], comma: comma}}
}

// IsPrefixed reports whether the item names a prefixed or custom property.
func (i Item) IsPrefixed() bool { return strings.HasPrefix(i.Property, "-") }

// Renamed returns the same transition for another property.
func (i Item) Renamed(property string) Item {
	return Item{property, true, i.source}
}

func (i Item) name() string {
	if i.renamed {
		return i.Property
	}
	return i.written
}

// Without returns the items whose property drop refuses.
func (l List) Without(drop func(property string) bool) List {
	return slices.DeleteFunc(slices.Clone(l), func(i Item) bool { return drop(i.Property) })
}

// For returns a value of the items that a vendor reads. Given a way to find the
// standard name of a property, it leaves out those for which the vendor has its own.
func (l List) For(vendor prefix.Prefix, standard func(string) string) string {
	replaced := map[string]bool{}
	for _, item := range l {
		if standard != nil && prefix.Of(item.Property) == vendor {
			replaced[standard(item.Property)] = true
		}
	}
	return l.join(func(property string) bool {
		own := prefix.Of(property)
		return !replaced[property] && (own == vendor || own == prefix.None)
	})
}

// String returns the list as a value.
func (l List) String() string { return l.join(func(string) bool { return true }) }

func (l List) join(keep func(property string) bool) string {
	size := 0
	for _, item := range l {
		if keep(item.Property) {
			size += len(item.before) + len(item.name()) + len(item.after) + len(item.comma)
		}
	}
	var b strings.Builder
	b.Grow(size)
	comma := ""
	for _, item := range l {
		if keep(item.Property) {
			b.WriteString(comma)
			b.WriteString(item.before)
			b.WriteString(item.name())
			b.WriteString(item.after)
			comma = item.comma
		}
	}
	return b.String()
}

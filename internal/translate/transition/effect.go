package transition

import (
	"maps"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Context is what decides, besides a list itself, how its properties move.
type Context struct {
	// Timings holds the longhands that have several items, such as
	// "transition-duration: 1s, 2s". Each repeats along the list.
	Timings [][]string
	// Standard returns the property that a prefixed name stands for.
	Standard func(string) string
}

func (c Context) timingAt(index int) (timing string) {
	for _, list := range c.Timings {
		timing += list[index%len(list)] + ","
	}
	return timing
}

// Same reports whether two lists move the same properties in the same way, in a
// browser that reads the prefixes of some vendors as aliases.
func (c Context) Same(a, b List, vendors prefix.Set) bool {
	return maps.Equal(c.effect(a, vendors), c.effect(b, vendors))
}

// OnlyRepeats is a quick test for the usual list, in which the items past those of
// start are prefixed twins of them: "top 1s, transform 2s, -webkit-transform 2s".
func (l List) OnlyRepeats(start List) bool {
	const usualLength = 16
	if len(l) > usualLength || !slices.Equal(l[:len(start)], start) {
		return false
	}
	for _, item := range l[len(start):] {
		_, name := prefix.Cut(item.Property)
		twin := slices.IndexFunc(start, func(i Item) bool { return i.Property == name && i.before == item.before && i.after == item.after })
		if twin < 0 || slices.ContainsFunc(start[twin+1:], func(later Item) bool { return later.mayOverride(name) }) {
			return false
		}
	}
	return true
}

// mayOverride may say yes in error, as for an item that starts with its easing.
func (i Item) mayOverride(name string) bool {
	return i.Property[0] < 'a' || i.Property == "all" || strings.Contains(i.Property, "(") || isTimingWord(i.Property) ||
		strings.HasPrefix(name, i.Property) || strings.HasPrefix(i.Property, name)
}

func isTimingWord(word string) bool {
	return strings.HasPrefix(word, "ease") || strings.HasPrefix(word, "step-") || word == "linear" || word == "normal" || word == "allow-discrete"
}

// effect returns the timing of each property. The last item that covers one wins.
func (c Context) effect(l List, vendors prefix.Set) map[string]string {
	timings := map[string]string{}
	for i, item := range slices.Backward(l) {
		name, timing := item.read()
		if text, _ := prefix.Cut(name); text != "" {
			if prefix.Parse(text)&vendors == 0 {
				continue
			}
			name = c.Standard(name)
		}
		if !isCovered(name, timings) {
			timings[name] = timing + c.timingAt(i)
		}
	}
	return timings
}

// isCovered reports whether names has a property, a shorthand for it, or "all".
func isCovered(name string, names map[string]string) bool {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '-') {
		if _, found := names[name[:end]]; found {
			return true
		}
	}
	_, found := names["all"]
	return found
}

// read parts the property of an item, wherever it stands, from the rest.
func (i Item) read() (name, timing string) {
	if i.renamed {
		return i.readFields()
	}
	if i.readName == "" {
		i.readName, i.readTiming = i.readFields()
	}
	return i.readName, i.readTiming
}

func (i Item) readFields() (name, timing string) {
	name = "all"
	for _, field := range css.Fields(css.Key(i.before + i.name() + i.after)) {
		_, _, isTime := css.CutNumber(field)
		if isTime || strings.Contains(field, "(") || isTimingWord(field) {
			timing += field + " "
		} else {
			name = field
		}
	}
	return name, timing
}

// InStep returns l with the prefixed items that follow it in merged, for some
// vendors, so that each gets the timing of its original. An item is repeated
// until it reaches such a place, and left out if a later one overrides it:
//
//	opacity, transform, -webkit-transform, -webkit-transform  /* 1s, 2s */
func (c Context) InStep(l, merged List, vendors prefix.Set) List {
	copies := map[*source][]Item{}
	for _, item := range merged[len(l):] {
		if vendor := prefix.Of(item.Property); vendor == prefix.None || vendor&vendors != 0 {
			copies[item.source] = append(copies[item.source], item)
		}
	}
	later := map[string]string{}
	for _, item := range slices.Backward(l) {
		name, _ := item.read()
		if isCovered(name, later) {
			delete(copies, item.source)
		}
		later[name] = ""
	}
	out, most := slices.Clone(l), prefix.Count*len(l)+64
	for round, found := 0, true; found; round++ {
		found = false
		moved := map[string]string{}
		for i, item := range l {
			if all := copies[item.source]; round < len(all) {
				found, moved[item.Property], item = true, "", all[round]
			} else if !isCovered(item.Property, moved) {
				continue // Only a longhand has to follow the copy of its shorthand.
			}
			at := len(out)
			for at < most && c.timingAt(at) != c.timingAt(i) {
				at++
			}
			for at < most && len(out) <= at {
				out = append(out, item)
			}
		}
	}
	return out
}

// Timings returns each item of a "transition" without its property.
func (l List) Timings() (timings []string) {
	for _, item := range l {
		if prefix.Of(item.Property) == prefix.None {
			_, timing := item.read()
			timings = append(timings, timing)
		}
	}
	return timings
}

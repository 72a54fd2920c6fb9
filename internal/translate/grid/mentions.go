package grid

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// mentions holds the simple selectors that each long selector list mentions, so
// that the list is not searched anew for every grid.
type mentions map[css.Node]map[string]bool

const (
	// shortList is the length up to which a search is quicker than an index.
	shortList = 256
	// selectorMarks are the bytes before which a list is cut for its index.
	selectorMarks = ".#, \t\r\n"
)

// has reports whether name stands in the selector list of a rule at its end, or
// before a comma or a class.
func (m mentions) has(rule css.Node, name string) bool {
	list := rule.Value()
	if len(list) > shortList {
		if m[rule] == nil {
			m[rule] = mentionedIn(list)
		}
		// Only a name that starts with no mark, or has another, can be missed.
		if found := m[rule][name]; found || strings.LastIndexAny(name, selectorMarks) == 0 {
			return found
		}
	}
	return strings.HasSuffix(list, name) || strings.Contains(list, name+",") || strings.Contains(list, name+".")
}

func mentionedIn(list string) map[string]bool {
	names, start := map[string]bool{}, 0
	note := func(piece string) { names[strings.TrimLeft(piece, ", \t\r\n")] = true }
	for i := range len(list) {
		if list[i] == ',' || list[i] == '.' {
			note(list[start:i])
		}
		if strings.IndexByte(selectorMarks, list[i]) >= 0 {
			start = i
		}
	}
	note(list[start:])
	return names
}

package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/typo"
)

// Ignorable returns the form of a name that [New] takes. A name is the key of a
// feature, any run of its parts, or a function, unit, selector or at-rule as it
// is written: "selectors.has", "has", ":has()" and "dvh" all do.
func Ignorable(name string) (string, error) {
	short := strings.TrimPrefix(css.Lower(name), "css.")
	if f, ok := browserdata.LookupCompatName(short); ok && !strings.HasSuffix(f.Key, "."+short) {
		return f.Key, nil
	}
	if rest, ok := strings.CutPrefix(short, "@"); ok {
		short = "at-rules." + rest
	} else if strings.HasPrefix(short, ":") {
		short = "selectors." + strings.TrimLeft(short, ":")
	}
	short = strings.TrimSuffix(short, "()")
	for f := range browserdata.Compats("") {
		if isIgnored(f.Key, []string{short}) {
			return short, nil
		}
	}
	var names []string
	for f := range browserdata.Compats("") {
		names = append(names, f.Key, f.Key[strings.LastIndexByte(f.Key, '.')+1:])
	}
	if near := typo.Nearest(short, names); near != "" {
		return "", fmt.Errorf("there is no feature %s; did you mean %q?", css.Quote(name), near)
	}
	return "", fmt.Errorf("there is no feature %s; use the name that the report gives in brackets", css.Quote(name))
}

// isIgnored reports whether one of names is a run of whole parts of a key.
func isIgnored(key string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		return strings.Contains(key, name) && strings.Contains("."+key+".", "."+name+".")
	})
}

// readComments adds to s what "goprefix: ignore FEATURE" names, which holds for
// the whole block. It returns the offsets of the nodes after "goprefix: ignore
// next". A prefixed copy has the offset of its original.
func (l *Linter) readComments(block css.Node, s *scope) (skipped map[int]bool) {
	if !l.hasComments {
		return nil
	}
	skipNext := false
	for n := range block.Children() {
		if n.Kind() != css.Comment {
			if skipNext {
				skipped[n.Offset()], skipNext = true, false
			}
			continue
		}
		for i, name := range ignoredBy(n) {
			if i == 0 && name == "next" {
				if skipNext = true; skipped == nil {
					skipped = map[int]bool{}
				}
				break
			}
			if name, err := l.ignorable(name); err != nil {
				l.warnings = append(l.warnings, diag.Message{Offset: n.Offset(), Code: diag.UnknownFeature, Text: err.Error()})
			} else if !slices.Contains(s.ignored, name) {
				s.ignored = append(slices.Clip(s.ignored), name)
			}
		}
	}
	return skipped
}

// ignoredBy returns the names in a comment such as "goprefix: ignore has, dvh (why)".
// Each is one word, and what follows a name without a comma is the author's own.
func ignoredBy(comment css.Node) (names []string) {
	tool, rest, _ := strings.Cut(comment.CommentText(), ":")
	if !css.EqualFold(strings.TrimLeft(css.TrimSpace(tool), "!* "), "goprefix") {
		return nil
	}
	words := strings.Fields(strings.ReplaceAll(css.Lower(rest), ",", ", "))
	if len(words) == 0 || words[0] != "ignore" {
		return nil
	}
	for _, word := range words[1:] {
		name, more := strings.CutSuffix(word, ",")
		if names = append(names, name); !more {
			break
		}
	}
	return names
}

type ignorable struct {
	name string
	err  error
}

// ignorable is [Ignorable], which searches all features, once for each name.
func (l *Linter) ignorable(name string) (string, error) {
	known, ok := l.ignorables[name]
	if !ok {
		known.name, known.err = Ignorable(name)
		l.ignorables[name] = known
	}
	return known.name, known.err
}

package files

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// glob is a pattern below a folder or, if pattern is empty, just the path in base.
type glob struct {
	base, pattern string
}

// IsGlob reports whether an operand has a wildcard, be it one that we cannot read.
func IsGlob(operand string) bool {
	return strings.ContainsAny(operand, "*?[{") || unreadable(operand) != ""
}

// parseGlob splits text before its first wildcard. Brackets in a name that exists
// are none: "[id]/*.css" is the pattern "*.css" below the folder "[id]".
func parseGlob(text string) (glob, error) {
	text = filepath.ToSlash(text)
	end := 0
	for name := range strings.SplitAfterSeq(text, "/") {
		if IsGlob(name) || strings.Contains(name, `\`) {
			if _, err := os.Lstat(text[:end+len(name)]); err != nil || strings.Contains(name, "*") {
				break
			}
		}
		end += len(name)
	}
	g := glob{base: cmp.Or(filepath.FromSlash(text[:end]), ".")}
	if end == len(text) {
		return g, nil
	}
	if part := unreadable(text[end:]); part != "" {
		return g, unreadableError(part)
	}
	if g.pattern = path.Clean(text[end:]); !doublestar.ValidatePattern(g.pattern) {
		return g, doublestar.ErrBadPattern
	}
	names := strings.Split(g.pattern, "/")
	for i, name := range names {
		// Below a wildcard, "[id].css" may be that name or a class of letters.
		if strings.Contains(name, "[") && isSelfContained(name) {
			names[i] = "{" + name + "," + strings.NewReplacer("[", `\[`, "]", `\]`).Replace(name) + "}"
		}
	}
	g.pattern = strings.Join(names, "/")
	return g, nil
}

// isSelfContained reports whether a name can be one choice in braces: it has no
// escape, and no part of a choice that reaches past a slash.
func isSelfContained(name string) bool {
	plainComma := strings.Contains(name, ",") && !strings.Contains(name, "{")
	return !plainComma && !strings.Contains(name, `\`) && doublestar.ValidatePattern(name)
}

// parseExclusion parses an operand that starts with "!". To the shell, "!(a).css"
// means all but a.css, so that is an exclusion only if "(a).css" exists.
func parseExclusion(operand string) (glob, error) {
	if first, _, _ := strings.Cut(filepath.ToSlash(operand[1:]), "/"); strings.HasPrefix(first, "(") {
		if _, err := os.Lstat(first); err != nil {
			return glob{}, unreadableError("!(")
		}
	}
	return parseGlob(operand[1:])
}

func unreadableError(part string) error {
	return fmt.Errorf("cannot read %q in a glob; the wildcards are *, **, ?, [a-z] and {a,b}", part)
}

// unreadable returns the first sign of a pattern that the shell or postcss-cli
// reads and we do not, as in "@(min|vendor)", "[[:digit:]]" and "{1..3}". Taken as
// plain text, it would match nothing.
func unreadable(pattern string) string {
	for _, sign := range [...]string{"@(", "!(", "+(", "*(", "?(", "|", "[:"} {
		if strings.Contains(pattern, sign) {
			return sign
		}
	}
	for _, rest := range strings.Split(pattern, "{")[1:] {
		if inside, _, _ := strings.Cut(rest, "}"); strings.Contains(inside, "..") && !strings.Contains(inside, ",") {
			return "{" + inside + "}"
		}
	}
	return ""
}

// matcher returns a function that reports whether g matches a file, or a folder
// that holds it, however the two paths are spelled.
func (g glob) matcher(names *Resolver) func(file string) bool {
	pattern := foldCase(g.pattern)
	matches := func(path string) bool {
		path = filepath.ToSlash(path)
		return doublestar.MatchUnvalidated(pattern, path) || doublestar.MatchUnvalidated(pattern+"/**", path)
	}
	cwd, _ := os.Getwd() // Without it, no relative path opens either.
	abs := func(path string) string {
		if filepath.IsAbs(path) {
			return filepath.Clean(path)
		}
		return filepath.Join(cwd, path)
	}
	bases := [...]string{abs(g.base), names.Resolve(g.base)}
	anywhere := filepath.Clean(g.base) == "." && strings.HasPrefix(pattern, "**")
	return func(file string) bool {
		// A link is left out both by its own name and by its target's.
		for _, name := range [...]string{abs(file), names.ResolveFolder(file), names.Resolve(file)} {
			for _, base := range bases {
				below, err := filepath.Rel(foldCase(base), foldCase(name))
				if err != nil || !anywhere && !filepath.IsLocal(below) {
					continue
				}
				if g.pattern == "" || matches(below) {
					return true
				}
			}
		}
		return false
	}
}

package browserslist

import "strings"

// parseRC reads a .browserslistrc: queries between line ends and commas,
// comments from "#" on, and headers such as "[production staging]".
func parseRC(src *source, env string) (*config, error) {
	var ofEnv, ofDefaults []entry
	var sections []string
	seen := map[string]bool{}
	inEnv, inDefaults := env == defaultSection, true
	for rest := (entry{src.Text, src, 0}); rest.text != ""; {
		var item entry
		if item, rest = cutItem(rest); item.text == "" {
			continue
		}
		names, isHeader := sectionNames(item.text)
		if !isHeader {
			if inEnv {
				ofEnv = append(ofEnv, item)
			}
			if inDefaults {
				ofDefaults, seen[defaultSection] = append(ofDefaults, item), true
			}
			continue
		}
		inEnv, inDefaults = false, false
		for name := range strings.FieldsFuncSeq(names, isSpace) {
			if seen[name] {
				return nil, src.errorAt(item.offset, "the section "+quote(name)+" is repeated; keep its queries in one place")
			}
			seen[name], sections = true, append(sections, name)
			inEnv, inDefaults = inEnv || name == env, inDefaults || name == defaultSection
		}
	}
	c := &config{source: src, entries: ofDefaults, hasQueries: true}
	if seen[env] {
		c.entries, c.section = ofEnv, env
	} else if !seen[defaultSection] {
		c.others = sections
	}
	return c, nil
}

// cutItem cuts off the first query or header, and a comment that follows it.
func cutItem(text entry) (item, rest entry) {
	end := span(text.text, func(c byte) bool { return !isLineEnd(c) && c != ',' && c != '#' })
	item, rest = text, text.from(end)
	item.text = item.text[:end]
	if strings.HasPrefix(rest.text, "#") {
		rest = rest.from(span(rest.text, func(c byte) bool { return !isLineEnd(c) }))
	}
	return item.trimmed(), rest.from(min(1, len(rest.text)))
}

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

func sectionNames(item string) (names string, ok bool) {
	if len(item) > 2 && item[0] == '[' && item[len(item)-1] == ']' {
		return item[1 : len(item)-1], true
	}
	return "", false
}

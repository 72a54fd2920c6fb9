package page

import "strings"

// vueFile reads the blocks of a Vue component. Only a template in HTML is markup:
// a custom block such as <docs> is text.
func (s *scanner) vueFile() {
	for templates := 0; s.more(); {
		switch t := s.node(); {
		case t.name == "" || t.selfCloses:
		case t.name == "template" && t.ends:
			templates = max(templates-1, 0)
		case t.name == "template" && (templates > 0 || t.lang == "" || t.lang == "html"):
			templates++
		case templates == 0 && !t.ends:
			s.skipText(t)
		}
	}
}

// skipFrontMatter steps over the script between the "---" lines of an Astro component.
func (s *scanner) skipFrontMatter() {
	const fence = "---"
	if !strings.HasPrefix(strings.TrimLeft(s.src, "\uFEFF \t\r\n"), fence) {
		return
	}
	s.skipPast(fence)
	for operand := true; s.more() && !s.at(fence); {
		operand = s.skipToken(operand)
	}
}

// skipElement reads one element inside an expression of Astro, up to its end tag.
func (s *scanner) skipElement() {
	for open := 0; s.more() && !s.at("}"); {
		switch {
		case s.at("<>"):
			s.i += len("<>")
			open++
		case s.at("</"):
			s.node()
			open--
		default:
			if t := s.node(); t.name != "" && !t.selfCloses && !isVoid(t.name) {
				open++
			}
		}
		if open <= 0 {
			return
		}
	}
}

// isVoid picks the elements that have no end tag.
func isVoid(name string) bool {
	switch name {
	case "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr":
		return true
	}
	return false
}

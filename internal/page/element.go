package page

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// content skips the text of an element that holds no markup, and notes it if it is CSS.
func (s *scanner) content(t tag) {
	if s.host == HTML {
		// The element itself is read by the rules of its parent.
		defer s.followForeign(t)
	}
	// In HTML the slash of <script/> means nothing.
	if t.ends || t.selfCloses && (s.host != HTML || s.inXML()) {
		return
	}
	text := span{start: s.i}
	switch t.name {
	case "style", "script":
		s.skipText(t)
	case "textarea", "title", "xmp", "iframe", "noembed", "noframes":
		// The compilers of components read the others as markup.
		if !s.inXML() && (s.host == HTML || t.name == "textarea") {
			s.skipText(t)
		}
	case "plaintext":
		if s.host == HTML && !s.inXML() {
			s.i = len(s.src)
		}
	}
	if text.end = s.i; t.name == "style" {
		s.styleElement(t, text)
	}
}

// skipText goes up to the end tag of an element.
func (s *scanner) skipText(t tag) {
	name := css.Lower(t.written)
	// After "<!--" and then "<script", the next "</script" does not end a script.
	inComment, inScript := false, false
	for s.more() {
		switch {
		case s.atTag("</", name):
			if !inScript {
				return
			}
			inScript = false
		case s.inXML() && (s.at("<![CDATA[") || s.at("<!--")):
			s.skipComment()
			continue
		case s.host != HTML || name != "script":
		case s.at("<!--"):
			inComment = true
		case s.at("-->"):
			inComment, inScript = false, false
		case inComment && s.atTag("<", name):
			inScript = true
		}
		s.i++
	}
}

// atTag reports whether a tag of a lower-case name starts here: "</script>", but
// not "</script-x>".
func (s *scanner) atTag(opener, name string) bool {
	end := s.i + len(opener) + len(name)
	return s.at(opener) && end < len(s.src) && css.EqualFold(s.src[end-len(name):end], name) && endsName(s.src[end])
}

func (s *scanner) styleElement(t tag, text span) {
	found := style{span: text, marks: s.host.elementMarks(), entities: s.inXML()}
	language := t.lang
	if !s.host.isComponent() && !isPreprocessor(language) {
		language = "" // such as lang="en"
	}
	if t.mediaType != "" && t.mediaType != "text/css" {
		language = strings.TrimPrefix(t.mediaType, "text/")
	}
	switch {
	case language == "" || language == "css" || language == "postcss" || language == "pcss":
	case !s.host.isComponent():
		return // No browser reads it.
	case language == "scss":
		found.dialect = css.SCSS
	case language == "less":
		found.dialect = css.Less
	default:
		found.unread = language
	}
	s.add(found)
}

func isPreprocessor(language string) bool {
	return slices.Contains([]string{"scss", "sass", "less", "styl", "stylus"}, language)
}

// inXML reports whether the rules of XML hold here, as they do in SVG and MathML
// inside HTML: no element has raw text, and "/>" ends one.
func (s *scanner) inXML() bool {
	return s.host == XML || len(s.foreign) > 0 && isForeign(s.foreign[len(s.foreign)-1])
}

func isForeign(name string) bool { return name == "svg" || name == "math" }

// followForeign keeps track of where SVG and MathML start and end.
func (s *scanner) followForeign(t tag) {
	last := len(s.foreign) - 1
	switch {
	case t.ends && last >= 0 && s.foreign[last] == t.name:
		s.foreign = s.foreign[:last]
	case s.inXML() && endsForeign(t.name):
		for s.inXML() {
			s.foreign = s.foreign[:len(s.foreign)-1]
		}
	case t.ends || t.selfCloses:
	case isForeign(t.name) || s.inXML() && holdsHTML(t.name):
		s.foreign = append(s.foreign, t.name)
	}
}

// holdsHTML picks the elements of SVG and MathML whose children are HTML again.
func holdsHTML(name string) bool {
	switch name {
	case "foreignobject", "desc", "title", "mi", "mo", "mn", "ms", "mtext", "annotation-xml":
		return true
	}
	return false
}

// endsForeign picks the tags of HTML that close any SVG or MathML left open.
func endsForeign(name string) bool {
	switch name {
	case "b", "big", "blockquote", "body", "br", "center", "code", "dd", "div", "dl", "dt", "em", "embed",
		"h1", "h2", "h3", "h4", "h5", "h6", "head", "hr", "i", "img", "li", "listing", "menu", "meta", "nobr",
		"ol", "p", "pre", "ruby", "s", "small", "span", "strike", "strong", "sub", "sup", "table", "tt", "u", "ul", "var":
		return true
	}
	return false
}

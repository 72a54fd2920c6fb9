package page

import (
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// A mark is a piece of a template or of a component's code, inside markup or CSS.

// markSyntax says which marks a text may have.
type markSyntax uint8

const (
	noMarks markSyntax = iota
	// templateMarks are those of any template language.
	templateMarks
	// svelteMarks and templMarks are "{ expression }".
	svelteMarks
	templMarks
	// vueMarks are "v-bind(expression)".
	vueMarks
)

// place says what surrounds a mark.
type place uint8

const (
	inMarkup place = iota
	inStyle
)

// delimiter is a pair of signs that CSS does not use. The table only lets the rest
// of a style get its prefixes: stray.go keeps a mark safe that is not in it.
type delimiter struct {
	open, close string
	// strings is set if the closer may stand in a string inside the mark.
	strings bool
	// stops are the bytes that the mark cannot hold.
	stops string
	// from is inStyle if the signs are too common in prose to count in markup.
	from place
}

const endsStatement = "\n;{}"

// The first delimiter that fits counts.
var delimiters = [...]delimiter{
	{open: "{{!--", close: "--}}"},
	{open: "{{!", close: "}}"},
	{open: "{{{", close: "}}}", strings: true},
	{open: "{{", close: "}}", strings: true},
	{open: "{%", close: "%}"},
	{open: "{# ", close: "#}"},
	{open: "{#", close: "#}", stops: "{}"},
	{open: "{$", close: "}", stops: endsStatement},
	{open: "${", close: "}", strings: true, stops: "\n<"},
	{open: "#{", close: "}", strings: true, stops: "\n<"},
	{open: "<%--", close: "--%>"},
	{open: "<%", close: "%>"},
	{open: "<?", close: "?>"},
	{open: "<#--", close: "-->"},
	{open: "<!--#", close: "-->", from: inStyle},
	{open: "<", close: ">", strings: true},
	{open: "[[", close: "]]", stops: "\n;", from: inStyle},
	{open: "[%", close: "%]", from: inStyle},
	{open: "*|", close: "|*", stops: endsStatement + ",", from: inStyle},
	{open: "%%", close: "%%", stops: endsStatement, from: inStyle},
}

// markFinder tells where the marks of a text end. It must be asked in the order
// of the text.
type markFinder struct {
	text   string
	syntax markSyntax
	// failed holds, for each delimiter, how far a search for its closer has gone in
	// vain. That text is not searched again, which keeps the time linear.
	failed [len(delimiters)]int
	// sign is the "#" or "@" of the last directive, and 0 if there was none.
	sign byte
}

// end returns the end of the mark at i, or i if there is none.
func (f *markFinder) end(i int, at place) int {
	rest := f.text[i:]
	switch {
	case f.syntax == templateMarks:
		return f.templateEnd(i, at)
	case f.syntax == svelteMarks && rest[0] == '{':
		return bracketsEnd(f.text, i, Svelte)
	case f.syntax == templMarks && rest[0] == '{':
		return bracketsEnd(f.text, i, Templ)
	case f.syntax == vueMarks && strings.HasPrefix(rest, "v-bind("):
		return bracketsEnd(f.text, i+len("v-bind"), Vue)
	}
	return i
}

func bracketsEnd(text string, i int, host Host) int {
	s := scanner{src: text, host: host, i: i}
	s.skipBrackets()
	return s.i
}

func (f *markFinder) templateEnd(i int, at place) int {
	rest := f.text[i:]
	switch rest[0] {
	case '#', '@':
		if at == inStyle && len(rest) > 1 && isLetter(rest[1]) {
			return f.directiveEnd(i)
		}
	case '{', '$', '<', '[', '*', '%':
	default:
		return i
	}
	for n := range delimiters {
		d := &delimiters[n]
		if !strings.HasPrefix(rest, d.open) || at < d.from || i < f.failed[n] ||
			d.open == "<" && !startsDirective(rest) || strings.HasPrefix(rest, "<?xml") {
			continue
		}
		end, closed := d.end(f.text, i+len(d.open))
		if closed {
			return end
		}
		f.failed[n] = end
	}
	return i
}

// directiveEnd reads the "#if(…)" or "@foreach(…)" at i. Only after one of those is
// "#end" no selector.
func (f *markFinder) directiveEnd(i int) int {
	end := css.NameEnd(f.text, i+1)
	word := f.text[i+1 : end]
	step := readStatement(word).step
	if step == stays || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") != "" {
		return i
	}
	if rest := strings.TrimLeft(f.text[end:], " "); step != closes && strings.HasPrefix(rest, "(") {
		f.sign = f.text[i]
		return bracketsEnd(f.text, len(f.text)-len(rest), Svelte)
	}
	if step == opens || f.sign != f.text[i] {
		return i
	}
	return end
}

// startsDirective picks the tags of a template, such as <#if>, <@macro> and
// <c:if>, from those of a picture in a data URL.
func startsDirective(text string) bool {
	name := strings.TrimPrefix(text[1:], "/")
	i := 0
	for i < len(name) && isLetter(name[i]) {
		i++
	}
	if i+1 >= len(name) || !isLetter(name[i+1]) {
		return false
	}
	return i > 0 && name[i] == ':' || i == 0 && (name[0] == '#' || name[0] == '@')
}

// end reads a mark from after its opener. If it proves to be none, as in prose,
// end is where that came to light.
func (d *delimiter) end(text string, i int) (end int, closed bool) {
	start := i
	for i < len(text) {
		closed = true
		switch rest := text[i:]; {
		case strings.HasPrefix(rest, d.close):
			return i + len(d.close), true
		case strings.HasPrefix(rest, d.open), strings.IndexByte(d.stops, rest[0]) >= 0, d.strings && strings.HasPrefix(rest, "</"):
			return i, false
		case !d.strings:
			i++
		case strings.HasPrefix(rest, "/*") && i-start <= len("- "):
			i, closed = past(text, i+2, "*/")
		case rest[0] == '`':
			i, closed = past(text, i+1, "`")
		case rest[0] == '"' || rest[0] == '\'':
			i, closed = quoteEnd(text, i)
		default:
			i++
		}
		if !closed {
			break
		}
	}
	return i, false
}

// wrapperEnd returns the end of a mark of HTML or XML at i that may wrap CSS, or
// i if there is none. In XML, what stands between "<!--" and "-->" is no CSS.
func wrapperEnd(text string, i int, xml bool) int {
	if xml && strings.HasPrefix(text[i:], "<!--") {
		return commentEnd(text, i, XML)
	}
	for _, wrapper := range [...]string{"<![CDATA[", "]]>", "<!--", "-->"} {
		if strings.HasPrefix(text[i:], wrapper) && (i == 0 || !css.IsNameByte(text[i-1]) || wrapper != "-->") {
			return i + len(wrapper)
		}
	}
	return i
}

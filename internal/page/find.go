package page

import (
	"iter"
	"strings"

	"github.com/tdewolff/parse/v2"
	"github.com/tdewolff/parse/v2/html"

	"github.com/goprefix/goprefix/internal/css"
)

// style is the CSS of one element or attribute.
type style struct {
	span
	attribute bool
	// quote is the mark around an attribute, if it has one.
	quote string
	// entities is whether "&gt;" means ">" here, as it does outside raw text.
	entities bool
}

// finder reads the tags of a page.
type finder struct {
	src string
	// scratch is the page as the lexer gets it.
	scratch []byte
	lexer   *html.Lexer
	input   *parse.Input
	// base is where in the page the lexer started.
	base int

	tag tag
	// foreign counts the open svg and math elements.
	foreign int
}

type tag struct {
	name string
	// otherLanguage is set by a type or lang that is not CSS.
	otherLanguage bool
}

// styles yields the CSS of a page, in order.
func styles(src string) iter.Seq[style] {
	return func(yield func(style) bool) {
		f := finder{src: src, scratch: lexable(src)}
		f.restart(0)
		for afterStyleTag := false; ; {
			kind, data := f.lexer.Next()
			end := min(f.base+f.input.Offset(), len(src))
			token := span{max(end-len(data), 0), end}
			var found style
			switch kind {
			case html.ErrorToken:
				return
			case html.AttributeToken:
				found = f.attribute(token)
			case html.TextToken:
				if afterStyleTag {
					found = f.element(token)
				}
			default:
				f.follow(kind, token)
			}
			if found.end > found.start && !yield(found) {
				return
			}
			afterStyleTag = f.opensStyle(kind)
		}
	}
}

func (f *finder) restart(offset int) {
	f.base, f.input = offset, parse.NewInputBytes(f.scratch[offset:])
	f.lexer = html.NewTemplateLexer(f.input, html.GoTemplate)
}

// lexable returns a copy of a page for the lexer, which writes to its input.
// The insides of actions are blanked, as it misreads their comments and raw
// strings. Elements that it would give as one token are renamed.
func lexable(src string) []byte {
	scratch := append(make([]byte, 0, len(src)+1), src...)
	actions := findActions(src)
	for i := 0; i < len(src); i++ {
		switch rest := src[i:]; {
		case len(actions) > 0 && i == actions[0].start:
			for i += 2; i < actions[0].end-2; i++ {
				scratch[i] = '_'
			}
			i, actions = i+1, actions[1:]
		case rest[0] == '{':
			scratch[i] = '_'
		case rest[0] != '<':
		case css.HasPrefixFold(rest, "<svg"), css.HasPrefixFold(rest, "<math"), css.HasPrefixFold(rest, "<xml"):
			scratch[i+1] = 'z'
		}
	}
	return scratch
}

// follow keeps track of the tag in hand and of foreign content.
func (f *finder) follow(kind html.TokenType, token span) {
	switch kind {
	case html.StartTagToken:
		f.tag = tag{name: css.Lower(token.in(f.src)[1:])}
		if isForeign(f.tag.name) {
			f.foreign++
		}
	case html.EndTagToken:
		if f.foreign > 0 && isForeign(css.Lower(strings.Trim(token.in(f.src), "</> \t\r\n"))) {
			f.foreign--
		}
	case html.StartTagVoidToken:
		if isForeign(f.tag.name) {
			f.foreign--
		}
		if f.foreign > 0 {
			// Here "<title/>" is whole, where the lexer would read on as raw text.
			f.restart(token.end)
		}
	}
}

func isForeign(name string) bool { return name == "svg" || name == "math" }

func (f *finder) opensStyle(kind html.TokenType) bool {
	opens := kind == html.StartTagCloseToken || kind == html.StartTagVoidToken && f.foreign == 0
	return opens && f.tag.name == "style" && !f.tag.otherLanguage
}

func (f *finder) element(text span) style {
	text = f.unwrap(text, "<!--", "-->")
	inner := f.unwrap(text, "<![CDATA[", "]]>")
	return style{span: inner, entities: f.foreign > 0 && inner == text}
}

// unwrap returns what is between two marks at the ends of text, or else text.
func (f *finder) unwrap(text span, open, closer string) span {
	all := text.in(f.src)
	rest, opens := strings.CutPrefix(css.TrimSpace(all), open)
	inner, closes := strings.CutSuffix(rest, closer)
	if !opens || !closes {
		return text
	}
	start := text.start + strings.Index(all, open) + len(open)
	return span{start, start + len(inner)}
}

// attribute returns the CSS in an attribute, which is empty if it has none.
func (f *finder) attribute(token span) style {
	key := f.lexer.AttrKey()
	if f.tag.name != "style" && !css.HasSuffixFold(string(key), "style") {
		return style{}
	}
	name, value, quote := f.split(token, len(key), len(f.lexer.AttrVal()))
	switch name {
	case "style":
		return style{span: value, attribute: true, quote: quote, entities: true}
	case "type", "lang":
		f.tag.otherLanguage = f.tag.otherLanguage || !namesCSS(value.in(f.src))
	}
	return style{}
}

// split finds the name and the value of an attribute, given their lengths. The
// token also holds the space before it and the actions that touch it.
func (f *finder) split(token span, nameLen, valueLen int) (name string, value span, quote string) {
	start := f.skipSpace(token.start)
	name = css.Lower(f.src[start : start+nameLen])
	if actions := findActions(name); len(actions) > 0 {
		if last := actions[len(actions)-1]; roleOf(last.in(name)) == controls {
			name = name[last.end:]
		}
	}
	if valueLen == 0 {
		return name, span{}, ""
	}
	start = f.skipSpace(f.skipSpace(start+nameLen) + len("="))
	value = span{start, start + valueLen}
	switch c := f.src[start]; {
	case c != '"' && c != '\'':
		return name, value, ""
	case valueLen < 2 || f.src[value.end-1] != c:
		return name, span{}, ""
	}
	return name, span{start + 1, value.end - 1}, f.src[start : start+1]
}

func (f *finder) skipSpace(i int) int {
	for i < len(f.src) && css.IsSpace(f.src[i]) {
		i++
	}
	return i
}

func namesCSS(language string) bool {
	switch css.Lower(css.TrimSpace(language)) {
	case "", "text/css", "css", "postcss":
		return true
	}
	return false
}

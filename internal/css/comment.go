package css

import (
	"iter"
	"slices"
	"strings"
)

// Comments yields the comment nodes that were parsed, in source order.
func (s *Sheet) Comments() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for _, comment := range s.comments {
			if !yield(Node{s, comment}) {
				return
			}
		}
	}
}

// cutMapURL returns the address in the text of a map comment. ECMA-426 allows
// "#" or the older "@", and then any white space.
func cutMapURL(text string) (url string, ok bool) {
	if text == "" || text[0] != '#' && text[0] != '@' {
		return "", false
	}
	url, ok = strings.CutPrefix(TrimSpace(text[1:]), "sourceMappingURL=")
	return TrimSpace(url), ok
}

// mapURL returns the address in a comment that names a source map.
func (n Node) mapURL() (string, bool) {
	if n.Kind() != Comment {
		return "", false
	}
	return cutMapURL(n.CommentText())
}

func (n Node) isLineComment() bool {
	return n.Kind() == Comment && strings.HasPrefix(n.Value(), "//")
}

// CommentText returns what a comment says, without its marks and outer space.
func (n Node) CommentText() string {
	text := n.Value()
	if n.isLineComment() {
		return TrimSpace(text[2:])
	}
	return TrimSpace(strings.TrimSuffix(text[min(2, len(text)):], "*/"))
}

// MapComment returns the address in the last top-level comment that names a
// source map, and where that comment starts.
func (s *Sheet) MapComment() (url string, offset int, ok bool) {
	if url, offset, ok := s.swallowedMapComment(); ok {
		return url, offset, true
	}
	for _, comment := range slices.Backward(s.comments) {
		n := Node{s, comment}
		if url, ok := n.mapURL(); ok && n.data().parent == rootID {
			return url, n.Offset(), true
		}
	}
	return "", 0, false
}

// swallowedMapComment finds the comment in @import"a"/*# sourceMappingURL=b */,
// as Sass compresses it. After an at-rule with no semicolon, comments are not
// nodes but part of the space that ends the sheet.
func (s *Sheet) swallowedMapComment() (url string, offset int, ok bool) {
	root := s.Root().data()
	for at := int(root.footer); ; {
		at = skipSpace(s.src[:root.end], at)
		rest, opens := strings.CutPrefix(s.src[at:root.end], "/*")
		text, _, closes := strings.Cut(rest, "*/")
		if !opens || !closes {
			return url, offset, ok
		}
		if url, ok = cutMapURL(TrimSpace(text)); ok {
			offset = at
		}
		at += len("/**/") + len(text)
	}
}

// RemoveMapComments removes the top-level comments that name a source map,
// with the space before them.
func (s *Sheet) RemoveMapComments() {
	if _, offset, ok := s.swallowedMapComment(); ok {
		root := s.Root()
		root.data().end = int32(backOverSpace(s.src, int(root.data().footer), offset))
		root.touch()
	}
	for n := range s.Comments() {
		if _, ok := n.mapURL(); ok && n.data().parent == rootID {
			n.Remove()
		}
	}
}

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

const mapCommentStart = "# sourceMappingURL="

// mapURL returns the address in a comment that names a source map.
func (n Node) mapURL() (string, bool) {
	if n.Kind() != Comment {
		return "", false
	}
	url, ok := strings.CutPrefix(n.CommentText(), mapCommentStart)
	return TrimSpace(url), ok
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
	for _, comment := range slices.Backward(s.comments) {
		n := Node{s, comment}
		if url, ok := n.mapURL(); ok && n.data().parent == rootID {
			return url, n.Offset(), true
		}
	}
	return "", 0, false
}

// RemoveMapComments removes the top-level comments that name a source map,
// with the space before them.
func (s *Sheet) RemoveMapComments() {
	for n := range s.Comments() {
		if _, ok := n.mapURL(); ok && n.data().parent == rootID {
			n.Remove()
		}
	}
}

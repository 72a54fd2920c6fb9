package page

import (
	"sort"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// fence stands on each side of the number that replaces a piece of markup.
const fence = css.Placeholder

// standIn is a style as the CSS parser gets it: a whole stylesheet, with a
// numbered placeholder for each mark and entity.
type standIn struct {
	css []byte
	// pieces holds what each number replaces. Equal markup shares a number, so
	// that a prefixed copy is known for one on the next run.
	pieces []piece
	// shifts maps offsets in css to those in the style.
	shifts []shift
	// fixed holds the offsets in css of the markup that must stay as it is.
	fixed []int
	// order holds the number of each placeholder in css.
	order []int
	// hidesBranches is set if some branches of a template are no at-rules in css.
	hidesBranches bool
	// followsBrace is set if the author has put a mark right after a "{".
	followsBrace bool
}

type piece struct {
	text, left, right string
	fixed             bool
}

// shift says that two offsets, and those after them, stand for each other.
type shift struct{ standIn, style int }

func newStandIn(head, text, foot string, in style) *standIn {
	s := &standIn{css: append(make([]byte, 0, len(head)+len(text)+len(foot)), head...)}
	s.shifts = append(s.shifts, shift{len(head), 0})
	numbers, copied := map[piece]int{}, 0
	var found []markup
	found, s.hidesBranches = readMarkup(text, in)
	for _, m := range found {
		p := piece{m.in(text), m.left, m.right, m.role.isFixed()}
		number, known := numbers[p]
		if !known {
			number, numbers[p], s.pieces = len(s.pieces), len(s.pieces), append(s.pieces, p)
		}
		s.followsBrace = s.followsBrace || joinsBrace(text[:m.start], p.text)
		s.css = append(s.css, text[copied:m.start]...)
		if s.order = append(s.order, number); p.fixed {
			s.fixed = append(s.fixed, len(s.css))
		}
		s.css = append(s.css, p.left+fence+strconv.Itoa(number)+fence+p.right...)
		s.shifts, copied = append(s.shifts, shift{len(s.css), m.end}), m.end
	}
	s.css = append(append(s.css, text[copied:]...), foot...)
	return s
}

// restore puts the markup back into edited CSS. It fails if a placeholder was
// cut apart, or is out of its place.
func (s *standIn) restore(edited string) (restored string, ok bool) {
	var b strings.Builder
	var order []int
	for {
		before, rest, found := strings.Cut(edited, fence)
		if !found {
			return b.String() + edited, s.keepsOrder(order)
		}
		digits, after, _ := strings.Cut(rest, fence)
		number, err := strconv.Atoi(digits)
		if err != nil || number < 0 || number >= len(s.pieces) {
			return "", false
		}
		p := s.pieces[number]
		before, hasLeft := strings.CutSuffix(before, p.left)
		after, hasRight := strings.CutPrefix(after, p.right)
		if !hasLeft || !hasRight {
			return "", false
		}
		b.WriteString(before)
		if !s.followsBrace && joinsBrace(before, p.text) {
			b.WriteByte(' ')
		}
		b.WriteString(p.text)
		edited, order = after, append(order, number)
	}
}

// joinsBrace picks the "a{{{if .B}}" that a removal can leave, which a template
// reads as another mark.
func joinsBrace(before, mark string) bool {
	return strings.HasSuffix(before, "{") && strings.HasPrefix(mark, "{")
}

// keepsOrder reports whether edited CSS has the fixed markup in the same order,
// and all other markup between the same two pieces of that.
func (s *standIn) keepsOrder(edited []int) bool {
	type placed struct{ number, fixedBefore int }
	known, fixed := map[placed]bool{}, 0
	for _, number := range s.order {
		if known[placed{number, fixed}] = true; s.pieces[number].fixed {
			fixed++
		}
	}
	seen := 0
	for _, number := range edited {
		if !known[placed{number, seen}] {
			return false
		}
		if s.pieces[number].fixed {
			seen++
		}
	}
	return seen == fixed
}

// origin returns the offset in the style that one in the stand-in comes from.
func (s *standIn) origin(offset int) int {
	next := sort.Search(len(s.shifts), func(i int) bool { return s.shifts[i].standIn > offset })
	if next == 0 {
		return 0
	}
	last := s.shifts[next-1]
	return last.style + offset - last.standIn
}

// hidePlaceholders takes the placeholders out of a message, in which they may be
// escaped.
func hidePlaceholders(message string) string {
	parts := strings.Split(strings.ReplaceAll(message, `\ufdd0`, fence), fence)
	for i := 1; i < len(parts); i += 2 {
		parts[i] = "…"
	}
	return strings.Join(parts, "")
}

package css

import "strings"

// pieces is a set of the kinds of spacing that a new node may leave open. They
// are filled in from the first node of the sheet that has them, as in PostCSS.
type pieces uint8

const (
	pieceBefore    pieces = 1 << iota
	pieceColon            // between a property and its value
	pieceOpen             // before "{"
	pieceClose            // before "}"
	pieceSemicolon        // after the last statement of a block
)

// A sample is one kind of spacing that the sheet can be searched for.
type sample uint8

const (
	sampleBeforeRule sample = iota
	sampleBeforeDecl
	sampleIndent
	sampleColon
	sampleOpen
	sampleClose
	sampleSemicolon
	sampleCount
)

// inferredStyle keeps each sample from when it was first needed.
type inferredStyle [sampleCount]struct {
	text  string
	known bool
}

// ResetSpacing makes a declaration drop its own spacing and comments, and
// follow the rest of the sheet.
func (n Node) ResetSpacing() {
	t := n.ownText()
	t.raw = t.value
	if t.tail.len() > 0 {
		t.tail = n.sheet.store(" !important")
	}
	n.unset(pieceBefore | pieceColon)
}

// CopyColon gives a declaration the text that another has around its colon.
func (n Node) CopyColon(from Node) {
	model, t := from.pieces(), n.ownText()
	t.between, t.unset = model.between, t.unset&^pieceColon|model.unset&pieceColon
	n.touch()
}

// CopySpacing gives a rule all the spacing of another, and its last semicolon.
func (n Node) CopySpacing(from Node) {
	model, t := from.pieces(), n.ownText()
	t.before, t.tail, t.footer, t.unset = model.before, model.tail, model.footer, model.unset
	t.raw = t.value
	if from.Value() == n.Value() {
		t.raw = model.raw
	}
	d := n.data()
	d.flags = d.flags&^endsInSemicolon | from.data().flags&endsInSemicolon
	n.touch()
}

func (n Node) unset(p pieces) {
	n.ownText().unset |= p
	n.touch()
}

func (n Node) lacks(p pieces) bool { return n.sheet.texts.at(n.data().text).unset&p != 0 }

func (n Node) copyBefore(from Node) {
	if from.lacks(pieceBefore) {
		n.dropBefore()
	} else {
		spacing, _ := cutHack(from.Before())
		_, hack := cutHack(n.Before())
		n.SetBefore(spacing + hack)
	}
}

// dropBefore gives up the spacing before n, but not a hack that stands in it.
func (n Node) dropBefore() {
	if _, hack := cutHack(n.Before()); hack != "" {
		n.SetBefore(hack)
	} else {
		n.unset(pieceBefore)
	}
}

// cutHack parts the spacing before a node from what only PostCSS does not count
// as its name, such as the "*" of "*zoom". That must stay with its own node.
func cutHack(before string) (spacing, hack string) {
	hack = strings.TrimLeft(before, spaces+";")
	return before[:len(before)-len(hack)], hack
}

// spaceLike gives a new node the space before its neighbour, if it has none.
func (n Node) spaceLike(neighbour Node) {
	if n.lacks(pieceBefore) && !neighbour.lacks(pieceBefore) {
		n.SetBefore(keepBytes(neighbour.Before(), spaces))
	}
}

func (n Node) inferBefore() string {
	switch {
	case n.opensSheet():
		return ""
	case n.Kind() == Decl:
		return n.indented(n.sheet.infer(sampleBeforeDecl))
	}
	return n.indented(n.sheet.infer(sampleBeforeRule))
}

// indented adds to a line break the indentation of n's depth.
func (n Node) indented(space string) string {
	if !strings.Contains(space, "\n") {
		return space
	}
	depth := 0
	for p := n.Parent(); p.Exists() && p.id != rootID; p = p.Parent() {
		depth++
	}
	return space + strings.Repeat(n.sheet.infer(sampleIndent), depth)
}

// filled returns the text of n with no piece left open.
func (n Node) filled() text {
	s, t := n.sheet, n.pieces()
	if t.unset&pieceBefore != 0 {
		t.before = s.store(n.inferBefore())
	}
	if t.unset&pieceColon != 0 {
		t.between = s.store(s.infer(sampleColon))
	}
	if t.unset&pieceOpen != 0 {
		t.tail = s.store(s.infer(sampleOpen))
	}
	if t.unset&pieceClose != 0 {
		t.footer = s.store(n.indented(s.infer(sampleClose)) + "}")
	}
	return t
}

// keepsLastSemicolon reports whether the last statement in n ends in one.
func (n Node) keepsLastSemicolon() bool {
	if n.lacks(pieceSemicolon) {
		return n.sheet.infer(sampleSemicolon) != ""
	}
	return n.data().flags&endsInSemicolon != 0
}

func (s *Sheet) infer(kind sample) string {
	if !s.style[kind].known {
		s.style[kind].text, s.style[kind].known = s.search(kind), true
	}
	return s.style[kind].text
}

func (s *Sheet) search(kind sample) string {
	for n := range s.Root().Descendants() {
		if found, ok := n.sample(kind); ok {
			return found
		}
	}
	switch kind {
	case sampleBeforeDecl:
		return s.infer(sampleBeforeRule)
	case sampleIndent:
		return "    "
	case sampleColon:
		return ": "
	case sampleOpen:
		return " "
	case sampleSemicolon:
		return ""
	}
	return "\n"
}

// sample returns n's spacing of one kind, and whether n is a model for it.
func (n Node) sample(kind sample) (string, bool) {
	t, read := n.pieces(), n.sheet.read
	switch kind {
	case sampleBeforeRule:
		return lineBreaks(read(t.before)), n.HasBlock() && !n.opensSheet() && !n.lacks(pieceBefore)
	case sampleBeforeDecl:
		return lineBreaks(read(t.before)), n.Kind() == Decl && !n.lacks(pieceBefore)
	case sampleIndent:
		return keepBytes(LastLine(read(t.before)), spaces), n.Parent().Parent().id == rootID && !n.lacks(pieceBefore)
	case sampleColon:
		return keepBytes(read(t.between), spaces+":"), n.Kind() == Decl && !n.lacks(pieceColon) && strings.Contains(read(t.between), ":")
	case sampleOpen:
		return read(t.tail), (n.Kind() == Rule || n.Kind() == AtRule) && !n.lacks(pieceOpen)
	case sampleClose:
		after, _, _ := strings.Cut(read(t.footer), "}")
		return lineBreaks(after), n.First().Exists() && !n.lacks(pieceClose)
	}
	ok := n.Last().Kind() == Decl && !n.lacks(pieceSemicolon)
	if n.data().flags&endsInSemicolon == 0 {
		return "", ok
	}
	return ";", ok
}

// LastLine returns what follows the last line break in space, or all of it.
func LastLine(space string) string {
	return space[strings.LastIndexByte(space, '\n')+1:]
}

// lineBreaks returns the white space in space, less the indentation of a new line.
func lineBreaks(space string) string {
	if i := strings.LastIndexByte(space, '\n'); i >= 0 {
		space = space[:i+1]
	}
	return keepBytes(space, spaces)
}

func keepBytes(s, wanted string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(wanted, r) {
			return r
		}
		return -1
	}, s)
}

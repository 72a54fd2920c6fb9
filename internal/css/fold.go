package css

// A folded block has no nodes for its children yet. It holds only simple
// declarations that do not matter to the [Filter]. It prints as its source, and
// is unfolded when someone asks for a child.

// simpleDecls reads the simple declarations that come next. If they are a whole
// block and none matters, it folds and closes that. It reports whether there were any.
func (p *parser) simpleDecls() bool {
	run := p.simpleRun(p.loose)
	if len(run) == 0 {
		return false
	}
	passed := p.filter.passOver(p.src, run)
	if block, last := &p.sheet.nodes[p.block], &run[len(run)-1]; passed == len(run) && p.loose == int(block.headEnd)+1 {
		if brace := skipSpace(p.src, int(last.end)); p.byteAt(brace) == '}' {
			p.count(len(run), int(last.name))
			block.flags |= folded
			p.loose, p.semicolon = int(last.end), last.end > last.headEnd
			p.closeBlock(brace)
			return true
		}
	}
	for i := range run {
		var f flags
		if i < passed || !p.filter.picks(p.src, &run[i]) {
			f = notPicked
		}
		p.addSimple(&run[i], f)
	}
	return true
}

// fastStatement reads what starts at i if it is a run of simple declarations, or
// a rule with nothing to scan in its selector. It reports whether it was.
func (p *parser) fastStatement(i int) bool {
	switch first := p.bitmaps.structural.next(i); p.byteAt(first) {
	case ':':
		return p.block != rootID && p.simpleDecls()
	case '{':
		p.addStatement(Rule, 0, i, layout{i, i, backOverSpace(p.src, i, first), first})
		p.simpleDecls()
		return true
	}
	return false
}

// foldedDecls returns the declarations of a folded block. They are good until
// the next call.
func (s *Sheet) foldedDecls(block *node) []simpleDecl {
	return s.scanner.simpleRun(int(block.headEnd) + 1)
}

// unfolded returns the data of n, once its children have their nodes.
func (n Node) unfolded() *node {
	if n.data().flags&folded != 0 {
		n.unfold()
	}
	return n.data()
}

func (n Node) unfold() {
	d := n.data()
	d.flags &^= folded
	p := parser{sheet: n.sheet, block: n.id, loose: int(d.headEnd) + 1}
	run := n.sheet.foldedDecls(d)
	for i := range run {
		p.addSimple(&run[i], notPicked)
	}
}

package css

// A folded block has no nodes for its children yet. It holds only simple
// declarations that do not matter to the [Filter]. It prints as its source, and
// is unfolded when someone asks for a child.

// fastStatements reads what starts at i, as far as it is simple declarations and
// rules with a simple selector. It reports whether there were any.
func (p *parser) fastStatements(i int) bool {
	start := p.loose
	for {
		brace, f := p.simpleSelector(i)
		if brace == 0 {
			if p.loose == start && p.block != rootID {
				p.simpleDecls()
			}
			return p.loose > start
		}
		head := layout{i, i, backOverSpace(p.src, i, brace), brace}
		run, end := p.simpleRun(brace + 1)
		if end == 0 || len(run) == 0 || p.depth == MaxDepth {
			p.addStatement(Rule, f, i, head)
			p.addSimple(run)
			return true
		}
		p.fold(p.add(Rule, f|hasBlock, i, head, end).data(), run)
		i = skipSpace(p.src, end)
	}
}

// simpleDecls reads the simple declarations that come next, and folds the open
// block if they are all of it.
func (p *parser) simpleDecls() {
	run, end := p.simpleRun(p.loose)
	block := &p.sheet.nodes[p.block]
	if end == 0 || len(run) == 0 || p.loose != int(block.headEnd)+1 {
		p.addSimple(run)
		return
	}
	p.fold(block, run)
	p.extendFooter(block, end)
	p.block, p.depth = block.parent, p.depth-1
}

func (p *parser) fold(block *node, run []simpleDecl) {
	last := &run[len(run)-1]
	p.hidden += len(run)
	block.flags, block.footer, p.semicolon = block.flags|folded, last.end, false
	if last.end > last.headEnd {
		block.flags |= endsInSemicolon
	}
}

// foldedDecls returns the declarations of a folded block. They are good until
// the next call.
func (s *Sheet) foldedDecls(block *node) []simpleDecl {
	run, _ := s.scanner.simpleRun(int(block.headEnd) + 1)
	return run
}

// IsFolded reports whether n is a block in which no declaration mattered to the
// [Filter], and whose children no one has asked for.
func (n Node) IsFolded() bool { return n.data().flags&folded != 0 }

// unfolded returns the data of n, once its children have their nodes.
func (n Node) unfolded() *node {
	if n.IsFolded() {
		n.unfold()
	}
	return n.data()
}

func (n Node) unfold() {
	d := n.data()
	d.flags &^= folded
	p := parser{sheet: n.sheet, block: n.id, loose: int(d.headEnd) + 1}
	p.addSimple(n.sheet.foldedDecls(d))
}

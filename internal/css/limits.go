package css

import (
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
)

// The limits on a stylesheet, which bound its memory. docs/limits.md explains
// them to users.
const (
	// MaxSize is the largest input, in bytes.
	MaxSize = 256 << 20
	// MaxDepth is the deepest nesting of blocks, or of brackets in a condition.
	MaxDepth = 1000
	// maxStatements counts rules, at-rules, declarations and comments.
	maxStatements = 5_000_000
	// maxCommas bounds the indexes that passes make of all the items of lists.
	maxCommas = 5_000_000
	// maxSeparators counts the spaces and punctuation in one statement, since a
	// rewrite may cut it up at each.
	maxSeparators = 2_000_000

	// Edits may add growthFloor bytes, and growthRatio more for each byte of
	// input, up to maxGrowth. A node counts as nodeCost bytes besides its text.
	growthFloor = 64 << 20
	growthRatio = 100
	maxGrowth   = 320 << 20
	nodeCost    = 128
)

// checkCount applies the limit on statements. The parser calls it before the arena
// grows, and at the end.
func (p *parser) checkCount() {
	if p.sheet.parsed == 0 && p.sheet.Len()+p.hidden > maxStatements {
		p.fail(0, "the file is past the limit on rules and declarations, 5 million")
	}
}

func (p *parser) checkCommas() {
	if len(p.src) > maxCommas && strings.Count(p.src, ",") > maxCommas {
		p.fail(0, "the file is past the limit on commas, 5 million")
	}
}

// checkLength applies the limit on separators to a statement.
func (s *scanner) checkLength(start, end int) {
	if end-start > maxSeparators {
		s.checkSeparators(start, end)
	}
}

func (s *scanner) checkSeparators(start, end int) {
	separators := 0
	for _, c := range []byte(s.src[start:end]) {
		if !IsNameByte(c) {
			separators++
		}
	}
	if separators > maxSeparators {
		s.fail(start, "this is past the limit on spaces and punctuation in one selector or value, 2 million")
	}
}

// Reserve aborts the edit unless the output may still grow by count pieces of
// size bytes. Code that multiplies its input calls it before it allocates.
func (n Node) Reserve(count, size int) {
	if size > 0 && count > n.sheet.budget/size {
		n.Abort(tooMuchGrowth)
	}
}

const tooMuchGrowth = "prefixing this is past the limit on expansion: the output may grow by 64 MiB plus 100 times the input, up to 320 MiB"

func growthBudget(size int) int {
	return growthFloor + growthRatio*min(size, (maxGrowth-growthFloor)/growthRatio)
}

// CheckGrowth applies the limit on expansion to a file of several sheets, which
// had size bytes and has grown by some more up to an offset.
func CheckGrowth(size, growth, offset int) *diag.Message {
	if growth > growthBudget(size) {
		return diag.SyntaxError(offset, tooMuchGrowth)
	}
	return nil
}

func (n Node) spend(size int) {
	if n.sheet.budget -= size; n.sheet.budget < 0 {
		n.Abort(tooMuchGrowth)
	}
}

package hacks

import (
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
)

// Decl is what a hack sees of a declaration.
type Decl struct {
	// Name is the property, in lower case.
	Name string
	// Text is the value as written, and Masked its [css.Mask]. Search Masked,
	// and cut Text at the same offsets.
	Text, Masked string
	Block        *Block
}

func (d Decl) is(values ...string) bool { return slices.Contains(values, d.Masked) }

func (d Decl) mentions(texts ...string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(d.Masked, text) })
}

// mayHoldAnything reports whether the value has a variable of CSS, SCSS or Less.
func (d Decl) mayHoldAnything() bool {
	return d.mentions("var(", "$", "@") || strings.Contains(d.Text, "{")
}

// hasWord reports whether the value has one of the words, inside brackets or not.
func (d Decl) hasWord(words ...string) bool {
	for start, end := range names(d.Masked) {
		if slices.Contains(words, d.Masked[start:end]) {
			return true
		}
	}
	return false
}

// Block is what a hack sees of the block around a declaration. It reads the
// block at most once, however many declarations ask.
type Block struct {
	node        css.Node
	inKeyframes bool

	surveyed    bool
	rightToLeft bool
	hasGrid     bool
	// layout is "flex", "grid" or "", by the first display that names one.
	layout string
	box    clampBox
}

// NewBlock returns a view of a block.
func NewBlock(node css.Node, inKeyframes bool) Block {
	return Block{node: node, inKeyframes: inKeyframes}
}

// IsGrid reports whether the block displays as a grid rather than as flexbox.
func (b *Block) IsGrid() bool { return b.survey().layout == "grid" }

func (b *Block) survey() *Block {
	if b.surveyed {
		return b
	}
	b.surveyed = true
	for decl := range b.node.Children() {
		switch {
		case css.HasPrefixFold(decl.Name(), "grid-"):
			b.hasGrid = true
		case decl.Is("direction"):
			if value := css.Lower(decl.Value()); value == "rtl" || value == "ltr" {
				b.rightToLeft = value == "rtl"
			}
		case decl.Is("display") && b.layout == "":
			if value := css.Mask(decl.Value()); strings.Contains(value, "flex") {
				b.layout = "flex"
			} else if strings.Contains(value, "grid") {
				b.layout = "grid"
			}
		}
	}
	return b
}

package walker

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// mayCopy reports whether a block can stand twice, and warns if not.
func (w *walker) mayCopy(block css.Node) bool {
	effect := block.SideEffect()
	if effect.Exists() {
		w.Warn(effect, diag.SideEffect, "the block around this gets no prefixed copy, since repeating an extend or a counter "+
			"would change other rules; use a mixin, set the counter inside the block, or prefix the compiled CSS")
	}
	return !effect.Exists()
}

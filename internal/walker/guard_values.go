package walker

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/prefix"
	"github.com/goprefix/goprefix/internal/translate/gradient"
)

// The pass for values asks for these guards itself, since it must know the right
// form of a value to find a copy that is already there.

var oldImage = Guard{
	Name:     "old-image",
	Reason:   "the copy of a gradient, `image-set()` or `cross-fade()` paints the same image, or is not written",
	Example:  "a { background: radial-gradient(at top, red, blue), cross-fade(25% url(a), url(b)) }",
	Browsers: "chrome 20",
}

var neverReplace = Guard{
	Name:     "never-replace",
	Reason:   "a prefixed property keeps the value that you wrote, and the old form of that value goes before it",
	Example:  "a { -webkit-text-stroke: calc(1em / 9) red }",
	Browsers: "chrome 20",
}

// translateOne writes one keyword or function of a value for a prefix. It also
// returns the guard by which the result, or the lack of one, is not Autoprefixer's.
func (w *walker) translateOne(v *plan.Value, value string, with prefix.Prefix) (string, *Guard, error) {
	usual, err := v.Hack.Translate(value, v.Name, v.Spell(with), with)
	if err != nil || w.opts.NoGuards || v.Hack.Correct == nil {
		return usual, nil, err
	}
	right, err := v.Hack.Correct(value, v.Name, v.Spell(with), with)
	if right == usual || err == nil && right == value {
		return usual, nil, nil
	}
	return right, &oldImage, err
}

// keepsValue reports whether a prefixed declaration must not take its vendor's form
// of a value in place. Only our own copies may, and only if nothing is lost:
// Chrome 109 needs "-webkit-mask-image", but paints "to top right" as the standard says.
func (w *walker) keepsValue(decl css.Node, isPartial bool) bool {
	// Firefox reads the prefixed line clamp, but no "-webkit-calc()".
	return !w.opts.NoGuards && (!decl.Has(renamed) || isPartial || decl.Is("-webkit-line-clamp") || !gradient.IsExact(decl.Value()))
}

// Package prefixer adds the vendor prefixes that a set of browsers needs to
// CSS, and removes the ones that they do not.
//
// Its output is that of Autoprefixer, byte for byte, except where Autoprefixer
// would damage the stylesheet. Text that needs no prefix comes out as it went in.
package prefixer

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/goprefix/goprefix/internal/lint"
	"github.com/goprefix/goprefix/internal/plan"
	"github.com/goprefix/goprefix/internal/targets"
	"github.com/goprefix/goprefix/internal/translate/grid"
	"github.com/goprefix/goprefix/internal/walker"
)

// Prefixer processes stylesheets. Make one with [New]. It is safe for concurrent use.
//
// It remembers the Browserslist config of each folder that it has seen, so make
// a new one when a config changes.
type Prefixer struct {
	opts    Options
	walker  walker.Options
	targets *targets.Cache
	// linter is set only in the copy that one call of Lint works with.
	linter *lint.Linter
}

// New returns a Prefixer with the given options. A bad query in
// [Options.Browsers] gives a *browserslist.Error. So does one that selects no
// browser, unless it is "none" or [Options.NoGuards] is set.
func New(opts Options) (*Prefixer, error) {
	if opts.Grid > GridNoAutoplace || opts.Flexbox > FlexboxNo2009 || opts.Map > MapKeep || opts.Syntax > SyntaxAstro {
		return nil, fmt.Errorf("prefixer: Grid %d, Flexbox %d, Map %d or Syntax %d is none of the constants of its type",
			opts.Grid, opts.Flexbox, opts.Map, opts.Syntax)
	}
	opts.Browsers = slices.Clone(opts.Browsers)
	p := &Prefixer{opts: opts, walker: walker.Options{
		Grid: gridMode(opts.Grid), GridInSupports: opts.Grid > GridOff, NoFlexbox: opts.Flexbox == FlexboxOff,
		NoAdd: opts.NoAdd, NoRemove: opts.NoRemove, NoCascade: opts.NoCascade, NoSupports: opts.NoSupports,
		NoGuards: opts.NoGuards, LogEdits: opts.LogEdits,
	}}
	var err error
	if p.opts.Ignore, err = ignorable(opts.Ignore); err != nil {
		return nil, err
	}
	p.targets, err = targets.NewCache(targets.Options{
		Queries: opts.Browsers, Browserslist: opts.Browserslist(""), AllowMistakes: opts.NoGuards,
		Plan: plan.Key{No2009: opts.Flexbox == FlexboxNo2009, Extra: opts.Extra},
	})
	if err != nil {
		return nil, err
	}
	return p, nil
}

func gridMode(option Grid) grid.Mode {
	switch option {
	case GridAutoplace:
		return grid.Autoplace
	case GridNoAutoplace:
		return grid.NoAutoplace
	case GridOff:
		return grid.Off
	}
	// As in Autoprefixer, any other value at all turns grids on.
	if value, set := os.LookupEnv("AUTOPREFIXER_GRID"); value == "autoplace" {
		return grid.Autoplace
	} else if set {
		return grid.NoAutoplace
	}
	return grid.Off
}

// Process returns src with its prefixes brought up to date. It never writes
// to src. Bad CSS gives a [*SyntaxError], and a bad config a *browserslist.Error.
func (p *Prefixer) Process(src []byte, file File) (Result, error) {
	t, err := p.targets.At(file.Path)
	if err != nil {
		return Result{}, err
	}
	result, err := p.processEncoded(src, file, t)
	if err != nil {
		return Result{}, err
	}
	result.Warnings = slices.Insert(result.Warnings, 0, warningsOf(t.WarningsForBuild(file.Path))...)
	return result, nil
}

// ProcessTo is [Prefixer.Process], but writes the CSS to w and leaves [Result.CSS]
// nil. That spares a large stylesheet its copy in memory. After an error that is
// not w's own, nothing has been written.
func (p *Prefixer) ProcessTo(w io.Writer, src []byte, file File) (Result, error) {
	const bufferSize = 32 << 10
	file.out = bufio.NewWriterSize(w, min(max(len(src), 512), bufferSize))
	result, err := p.Process(src, file)
	if err != nil {
		return Result{}, err
	}
	_, _ = file.out.Write(result.CSS) // Flush reports any error.
	result.CSS = nil
	return result, file.out.Flush()
}

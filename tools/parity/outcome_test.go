//go:build parity

package parity

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/aymanbagabas/go-udiff"

	"github.com/goprefix/goprefix/prefixer"
)

// sample is what both tools are given.
type sample struct {
	css     string
	options prefixer.Options
}

func (s sample) withCSS(css string) sample { return sample{css, s.options} }

// idle returns the sample with options that leave a tool nothing to do.
func (s sample) idle() sample {
	s.options.NoAdd, s.options.NoRemove = true, true
	return s
}

// String gives the flags and the input that repeat the sample with the command.
func (s sample) String() string {
	o := s.options
	flags := fmt.Sprintf("--browsers '%s'", strings.Join(o.Browsers, ", ")) +
		[...]string{prefixer.GridOff: " --grid off", prefixer.GridAutoplace: " --grid autoplace", prefixer.GridNoAutoplace: " --grid no-autoplace"}[o.Grid] +
		[...]string{prefixer.FlexboxOff: " --flexbox off", prefixer.FlexboxNo2009: " --flexbox no-2009"}[o.Flexbox]
	for i, set := range []bool{o.NoAdd, o.NoRemove, o.NoCascade, o.NoSupports} {
		if set {
			flags += [...]string{" --no-add", " --no-remove", " --no-cascade", " --no-supports"}[i]
		}
	}
	return fmt.Sprintf("goprefix %s\ninput %q", flags, s.css)
}

// outcome is what a tool made of a sample.
type outcome struct {
	css string
	// warnings is the sorted set of "line:code".
	warnings []string
	// errorLine is 0 unless the input was refused.
	errorLine int
	errorText string
	crash     string
}

// unknownLine stands for the line of the few errors that PostCSS gives none.
const unknownLine = -1

func (o *outcome) warn(line int, code string) {
	entry := fmt.Sprintf("%d:%s", line, code)
	if i, found := slices.BinarySearch(o.warnings, entry); !found {
		o.warnings = slices.Insert(o.warnings, i, entry)
	}
}

func (o outcome) succeeded() bool { return o.crash == "" && o.errorLine == 0 }

func (o outcome) String() string {
	switch {
	case o.crash != "":
		return "crashes: " + o.crash
	case o.errorLine != 0:
		return fmt.Sprintf("refuses line %d: %s", o.errorLine, o.errorText)
	}
	return fmt.Sprintf("%q %v", o.css, o.warnings)
}

// goprefix runs the library. It keeps its last Prefixer, both for speed and to
// show up any state that one stylesheet leaves for the next.
type goprefix struct {
	prefixer *prefixer.Prefixer
	options  string
}

func (g *goprefix) run(s sample) (result outcome) {
	// A goroutine cannot be stopped, so all we can do about a hang is name it.
	defer time.AfterFunc(time.Minute, func() { panic(fmt.Sprintf("goprefix hangs on\n%.2000s", s)) }).Stop()
	defer func() {
		if cause := recover(); cause != nil {
			_, stack, _ := strings.Cut(string(debug.Stack()), "\npanic(")
			result = outcome{crash: fmt.Sprintf("%v\npanic(%.900s", cause, stack)}
		}
	}()
	if options := fmt.Sprint(s.options); options != g.options {
		s.options.NoGuards = true
		p, err := prefixer.New(s.options)
		if err != nil {
			return outcome{crash: err.Error()}
		}
		g.prefixer, g.options = p, options
	}
	res, err := g.prefixer.Process([]byte(s.css), prefixer.File{})
	if refusal, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		return outcome{errorLine: refusal.Line, errorText: refusal.Cause}
	} else if err != nil {
		return outcome{crash: err.Error()}
	}
	result.css = string(res.CSS)
	for _, w := range res.Warnings {
		result.warn(w.Line, w.Code)
	}
	return result
}

// disagreement names the first respect in which two outcomes differ, if any.
func disagreement(theirs, ours outcome) string {
	switch {
	case theirs.crash != "" || ours.crash != "":
		return "crash"
	case theirs.errorLine == unknownLine && ours.errorLine != 0:
		return ""
	case theirs.errorLine != ours.errorLine:
		return "error"
	case theirs.css != ours.css:
		return "output"
	case !slices.Equal(theirs.warnings, ours.warnings):
		return "warnings"
	}
	return ""
}

// excerptOfDiff shows where two texts first differ, however long they are.
func excerptOfDiff(wantName, gotName, want, got string) string {
	at := 0
	for at < min(len(want), len(got)) && want[at] == got[at] {
		at++
	}
	around := func(text string) string { return text[max(0, at-300):min(len(text), at+500)] + "\n" }
	return fmt.Sprintf("first difference at line %d:\n%s", 1+strings.Count(want[:at], "\n"),
		udiff.Unified(wantName, gotName, around(want), around(got)))
}

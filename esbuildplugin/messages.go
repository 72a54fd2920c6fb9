package esbuildplugin

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// The codes of the plugin's own warnings.
const (
	notPrefixed diag.Code = "not-prefixed"
	notLowered  diag.Code = "not-lowered"
)

// reporter turns what the prefixer says about one input into esbuild messages.
type reporter struct {
	*builder
	in     input
	result *api.OnLoadResult
	lines  *locator // made on first use
}

// advise passes on a warning of the prefixer. As with esbuild's own warnings,
// a dependency is not the user's to fix, unless LogOverride asks.
func (r *reporter) advise(w prefixer.Warning) {
	if _, asked := r.options.LogOverride[w.Code]; !asked && isDependency(w.File) {
		return
	}
	// What is said of the targets comes with every stylesheet.
	if w.Line > 0 && w.File == r.in.path || r.isFirst(w.Message+strings.TrimPrefix(w.File, r.in.path)) {
		r.warn(diag.Code(w.Code), w.Message, r.locate(w.File, w.Line, w.Column), w)
	}
}

// warn adds a warning, or what LogOverride makes of its code.
func (r *reporter) warn(code diag.Code, text string, location *api.Location, detail any) {
	message := api.Message{PluginName: pluginName, Text: text + " [" + string(code) + "]", Location: location, Detail: detail}
	switch level, overridden := r.options.LogOverride[string(code)]; {
	case !overridden || level == api.LogLevelWarning:
		r.result.Warnings = append(r.result.Warnings, message)
	case level == api.LogLevelError:
		r.result.Errors = append(r.result.Errors, message)
	}
}

func warningOf(m diag.Message) prefixer.Warning {
	return prefixer.Warning{File: m.File, Line: m.Line, Column: m.Column, Code: string(m.Code), Message: m.Text}
}

func isDependency(path string) bool {
	return strings.Contains(filepath.ToSlash(path), "/node_modules/")
}

// failure stops the build, unless the fault is in the CSS. esbuild recovers
// from such faults as a browser does, so adding the plugin breaks no build.
func (r *reporter) failure(err error) {
	if bad, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		r.warn(notPrefixed, "This file was not prefixed: "+bad.Cause, r.locate(r.in.path, bad.Line, bad.Column), bad)
		return
	}
	if !r.isFirst(err.Error()) {
		return
	}
	message := api.Message{PluginName: pluginName, Text: err.Error(), Detail: err}
	if bad, ok := errors.AsType[*browserslist.Error](err); ok && bad.File != "" {
		message.Text, message.Location = bad.Cause, r.locate(bad.File, bad.Line, bad.Column)
	}
	r.result.Errors = append(r.result.Errors, message)
}

// isFirst reports whether this build has yet to say text.
func (r *reporter) isFirst(text string) bool {
	_, seen := r.reported.LoadOrStore(text, true)
	return !seen
}

// locate returns a place in the input or in a config, with the text of its line.
func (r *reporter) locate(path string, line, column int) (location *api.Location) {
	if path != r.in.path && path != "" {
		config, _ := os.ReadFile(path) // without it, the line is just not shown
		location = newLocator(config).locate(line, column)
		location.File = path
	} else if line > 0 {
		if r.lines == nil {
			r.lines = newLocator(r.in.src)
		}
		location = r.lines.locate(line, column)
		location.File, location.Namespace = r.in.name, r.in.namespace
	}
	return location
}

// locator turns columns in characters into esbuild's, in bytes. It goes on
// from the previous place, since a minified file has all its warnings on one
// line.
type locator struct {
	lines                []string
	line, column, offset int
}

func newLocator(text []byte) *locator {
	return &locator{lines: slices.Collect(strings.Lines(strings.TrimPrefix(string(text), bom)))}
}

func (l *locator) locate(line, column int) *api.Location {
	if line < 1 || line > len(l.lines) {
		return &api.Location{Line: max(line, 1)}
	}
	if line != l.line || column < l.column {
		l.line, l.column, l.offset = line, 1, 0
	}
	text := strings.TrimRight(l.lines[line-1], "\r\n")
	for ; l.column < column && l.offset < len(text); l.column++ {
		_, size := utf8.DecodeRuneInString(text[l.offset:])
		l.offset += size
	}
	return &api.Location{Line: line, Column: l.offset, LineText: text}
}

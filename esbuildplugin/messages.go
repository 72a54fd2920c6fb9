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
	"github.com/goprefix/goprefix/prefixer"
)

// Warning codes: two of the prefixer's, and the plugin's own.
const (
	codeSourceMap     = "source-map"
	codeSkippedConfig = "skipped-config"
	codeNotPrefixed   = "not-prefixed"
)

// reporter turns what the prefixer says about one input into esbuild messages.
type reporter struct {
	*builder
	in     input
	result *api.OnLoadResult
	lines  *locator // made on first use
}

// warning treats w as esbuild treats its own: LogOverride sets its level, and
// without that a dependency is not the user's to fix.
func (r *reporter) warning(w prefixer.Warning) {
	level, overridden := r.options.LogOverride[w.Code]
	if !overridden && !isDependency(w.File) {
		level = api.LogLevelWarning
	}
	if level < api.LogLevelWarning {
		return
	}
	message := api.Message{Text: w.Message + " [" + w.Code + "]", Detail: w}
	switch {
	case w.Code == codeSkippedConfig:
		if !r.isFirst(w.String()) {
			return
		}
		message.Location = locateInConfig(w.File, w.Line, w.Column)
	case w.Line == 0 && !r.isFirst(w.Message):
		return
	default:
		message.Location = r.locate(w.Line, w.Column)
	}
	r.add(level, message)
}

// notPrefixed says that the input goes to esbuild as it is. Unlike advice, this
// matters in a dependency too.
func (r *reporter) notPrefixed(cause string, location *api.Location, err error) {
	level, overridden := r.options.LogOverride[codeNotPrefixed]
	if !overridden {
		level = api.LogLevelWarning
	}
	text := "This file was not prefixed: " + cause + " [" + codeNotPrefixed + "]"
	r.add(level, api.Message{Text: text, Location: location, Detail: err})
}

func isDependency(path string) bool {
	return strings.Contains(filepath.ToSlash(path), "/node_modules/")
}

// failure stops the build, unless the fault is in the CSS. esbuild recovers
// from such faults as a browser does, so adding the plugin breaks no build.
func (r *reporter) failure(err error) {
	if bad, ok := errors.AsType[*prefixer.SyntaxError](err); ok {
		r.notPrefixed(bad.Cause, r.locate(bad.Line, bad.Column), bad)
		return
	}
	if !r.isFirst(err.Error()) {
		return
	}
	message := api.Message{Text: err.Error(), Detail: err}
	if bad, ok := errors.AsType[*browserslist.Error](err); ok && bad.File != "" {
		message.Text, message.Location = bad.Cause, locateInConfig(bad.File, bad.Line, bad.Column)
	}
	r.add(api.LogLevelError, message)
}

func (r *reporter) add(level api.LogLevel, message api.Message) {
	message.PluginName = pluginName
	switch level {
	case api.LogLevelWarning:
		r.result.Warnings = append(r.result.Warnings, message)
	case api.LogLevelError:
		r.result.Errors = append(r.result.Errors, message)
	}
}

// isFirst reports whether this build has yet to say text.
func (r *reporter) isFirst(text string) bool {
	_, seen := r.reported.LoadOrStore(text, true)
	return !seen
}

func (r *reporter) locate(line, column int) *api.Location {
	if line == 0 {
		return nil
	}
	if r.lines == nil {
		r.lines = newLocator(r.in.src)
	}
	location := r.lines.locate(line, column)
	location.File, location.Namespace = r.in.name, r.in.namespace
	return location
}

func locateInConfig(path string, line, column int) *api.Location {
	var config []byte
	if line > 0 {
		config, _ = os.ReadFile(path) // without it, the line is just not shown
	}
	location := newLocator(config).locate(line, column)
	location.File = path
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
	return &locator{lines: slices.Collect(strings.Lines(strings.TrimPrefix(string(text), "\uFEFF")))}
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

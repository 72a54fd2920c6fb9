// Package postcss is the process behind the PostCSS plugin in npm/. It is kept
// for the life of Node, and answers each stylesheet with the changes that the
// plugin must make to its own tree.
//
// A request is a line of JSON and then the CSS. A reply is a line of JSON. Both
// ends ship together, so the format is no API.
package postcss

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/goprefix/goprefix/browserslist"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/walker"
)

// Command is the argument with which the plugin starts goprefix.
const Command = "__postcss"

type request struct {
	// Settings stays as text, which is the key of a cache.
	Settings json.RawMessage
	// Path is absolute.
	Path    string
	Dialect css.Dialect
	// Size is the number of bytes that follow: the CSS, and then its outline.
	Size int
	// OutlineSize is the number of those bytes that are the outline.
	OutlineSize int
}

type reply struct {
	Changes  []change  `json:"changes,omitempty"`
	Warnings []message `json:"warnings,omitempty"`
	// Configs are the files that chose the targets.
	Configs []string `json:"configs,omitempty"`
	// Unreadable says why the CSS does not parse to the plugin's tree.
	Unreadable string   `json:"unreadable,omitempty"`
	Error      *message `json:"error,omitempty"`
}

type message struct {
	// Node is a number as in [change], or 0 for a message about the targets.
	Node int       `json:"node"`
	Code diag.Code `json:"code"`
	Text string    `json:"text"`
	// Word is the place within the node, if that is not its start.
	Word string `json:"word,omitempty"`
	// File is the config that an error is about. A watcher rebuilds once it is mended.
	File string `json:"file,omitempty"`
}

// Serve answers requests until in ends.
func Serve(in io.Reader, out io.Writer) error {
	requests, replies := bufio.NewReaderSize(in, 64<<10), json.NewEncoder(out)
	known := projects{}
	for {
		line, err := requests.ReadBytes('\n')
		if errors.Is(err, io.EOF) {
			return nil
		}
		var req request
		if err != nil || json.Unmarshal(line, &req) != nil || req.OutlineSize < 0 || req.Size < req.OutlineSize {
			return fmt.Errorf("%s is only for the PostCSS plugin of the same version", Command)
		}
		body := make([]byte, req.Size)
		if _, err := io.ReadFull(requests, body); err != nil {
			return err
		}
		if err := replies.Encode(answer(known, req, body)); err != nil {
			return err
		}
	}
}

func answer(known projects, req request, body []byte) (r reply) {
	p, folder, err := known.at(req.Settings, req.Path)
	if err != nil {
		r.Error = &message{Text: err.Error()}
		if bad, ok := errors.AsType[*browserslist.Error](err); ok {
			r.Error.File = bad.File
		}
		return r
	}
	src, wantOutline := body[:req.Size-req.OutlineSize], body[req.Size-req.OutlineSize:]
	sheet, bad := css.ParseDialect(src, req.Dialect)
	if bad != nil {
		return reply{Unreadable: bad.Text}
	}
	defer sheet.Release()
	if string(appendOutline(make([]byte, 0, len(wantOutline)), sheet.Root())) != string(wantOutline) {
		return reply{Unreadable: "it prints as other nodes than it holds"}
	}

	tree := tree{sheet: sheet, parsed: sheet.Len()}
	warnings, bad := walker.Rewrite(sheet, folder.Plan, &p.walker)
	if bad != nil {
		return reply{Error: new(tree.place(*bad))}
	}
	r = reply{Changes: tree.appendChanges(nil, sheet.Root()), Configs: folder.configs}
	for _, w := range folder.WarningsForBuild("") {
		if w.File != "" {
			w.Text = diag.Position(w.File, w.Line, w.Column) + ": " + w.Text
		}
		if !p.warned[w.Text] {
			r.Warnings, p.warned[w.Text] = append(r.Warnings, message{Code: w.Code, Text: w.Text}), true
		}
	}
	for _, w := range diag.Locate(warnings, "", sheet.Source()) {
		r.Warnings = append(r.Warnings, tree.place(w))
	}
	return r
}

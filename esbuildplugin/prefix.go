package esbuildplugin

import (
	"bytes"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/goprefix/goprefix/internal/charset"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/sourcemap"
	"github.com/goprefix/goprefix/prefixer"
)

const bom = "\uFEFF"

// prefix adds to result the messages about in, the files that decide its
// targets and, if prefixing changes it, its new contents.
func (b *builder) prefix(in input, result *api.OnLoadResult) {
	// esbuild would count a BOM as a column when it reads our map.
	in.src = bytes.TrimPrefix(in.src, []byte(bom))
	// It also takes every file for UTF-8, so we must see the text that it sees.
	if _, encoding := charset.Decode(in.src); encoding != nil {
		in.src = []byte(string(bytes.Runes(in.src)))
	}
	// A wrapped plugin may hand the same slices to many loads.
	result.Warnings, result.Errors = slices.Clip(result.Warnings), slices.Clip(result.Errors)
	r := reporter{builder: b, in: in, result: result}
	out, err := r.prefix()
	if err != nil {
		r.failure(err)
	}
	contents := string(out)
	b.noteAddedURLs(in, contents)
	if out != nil {
		result.Contents = &contents
	}
}

// prefix returns the new text of the input, or nil if it needs no change.
func (r *reporter) prefix() ([]byte, error) {
	p, err := r.newPrefixer()
	if err != nil {
		return nil, err
	}
	targets, err := p.Targets(r.in.path)
	r.result.WatchFiles = slices.Concat(r.result.WatchFiles, targets.Files)
	if err != nil {
		return nil, err
	}
	if r.lowers {
		r.checkLowering(targets.Browsers)
	}
	res, err := p.Process(r.in.src, r.in.file())
	if err != nil {
		return nil, err
	}
	before, _ := cutMapComment(r.in.src)
	res.CSS, _ = cutMapComment(res.CSS)
	for _, w := range res.Warnings {
		if w.Code != string(diag.SourceMap) {
			r.advise(w)
		}
	}
	// The map of an unchanged file is esbuild's to read and to judge.
	if bytes.Equal(before, res.CSS) {
		return nil, nil
	}
	if res.Map == nil && !r.mayLeaveCopiesWrong(r.in) {
		return append([]byte{}, res.CSS...), nil
	}
	return r.handOver(res)
}

// handOver makes a changed stylesheet and its map fit for esbuild.
func (r *reporter) handOver(res prefixer.Result) ([]byte, error) {
	original, bad := css.Parse(r.in.src)
	if bad != nil {
		return nil, r.syntaxError(bad)
	}
	defer original.Release()
	h := sourcemap.Handover{CSS: res.CSS, Map: res.Map, OmitText: r.options.SourcesContent == api.SourcesContentExclude}

	if r.mayLeaveCopiesWrong(r.in) {
		prefixed, bad := css.Parse(res.CSS)
		if bad != nil {
			return nil, r.syntaxError(bad)
		}
		defer prefixed.Release()
		if bad := r.mendCopies(original, prefixed); bad != nil {
			return nil, r.syntaxError(bad)
		}
		if res.Map == nil {
			return prefixed.Print(), nil
		}
		if prefixed.Edited() {
			h.Edited = prefixed
		}
	}

	if !r.followedIncomingMap(original, res.Warnings) {
		h.Input = r.in.src
	}
	if r.in.namespace == "file" {
		h.Dir = filepath.Dir(r.in.path)
	}
	out, err := h.Inline()
	if err != nil {
		return nil, r.syntaxError(diag.SyntaxError(0, "its source map is too large: "+err.Error()))
	}
	return out, nil
}

func (r *reporter) syntaxError(bad *diag.Message) error {
	return &prefixer.SyntaxError{File: r.in.path, Line: 1, Column: 1, Cause: bad.Text}
}

// followedIncomingMap reports whether the input came with a map that could be
// read. esbuild no longer sees that map, so this watches it and warns of it as
// esbuild would: not if it is absent, or is on another host.
func (r *reporter) followedIncomingMap(original *css.Sheet, warnings []prefixer.Warning) bool {
	address, _, hasMap := original.MapComment()
	if !hasMap {
		return false
	}
	quiet := false
	if u, err := url.Parse(address); err == nil && (u.Scheme == "" || u.Scheme == "file") && u.Host == "" {
		path := within(filepath.Dir(r.in.path), filepath.FromSlash(u.Path))
		r.result.WatchFiles = append(r.result.WatchFiles, path)
		_, err := os.Stat(path)
		quiet = errors.Is(err, fs.ErrNotExist)
	} else if err == nil {
		quiet = u.Scheme != "data"
	}
	i := slices.IndexFunc(warnings, func(w prefixer.Warning) bool { return w.Code == string(diag.SourceMap) })
	if i >= 0 && !quiet {
		r.advise(warnings[i])
	}
	return i < 0
}

// cutMapComment cuts white space and a sourceMappingURL comment from the end of
// css, and returns the URL in that comment.
func cutMapComment(css []byte) (rest, mapURL []byte) {
	const space = " \t\r\n\f"
	css = bytes.TrimRight(css, space)
	if open, ok := bytes.CutSuffix(css, []byte("*/")); ok {
		start := max(bytes.LastIndexByte(open, '*')-1, 0)
		if mapURL, ok := bytes.CutPrefix(open[start:], []byte("/*# sourceMappingURL=")); ok {
			return bytes.TrimRight(css[:start], space), bytes.Trim(mapURL, space)
		}
	}
	return css, nil
}

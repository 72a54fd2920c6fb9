package sourcemap

import (
	"bufio"
	"cmp"
	"io/fs"
	"path/filepath"
	"strings"
	"unsafe"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
)

// Mode says what map is written.
type Mode uint8

// The values of [Options.Mode], in the order of prefixer.MapMode's.
const (
	Auto Mode = iota
	None
	External
	Inline
	Keep
)

// Options says what map a stylesheet gets, and where the two are stored.
type Options struct {
	Mode Mode
	// Path, OutPath and SourceURL are as in prefixer.File.
	Path, OutPath, SourceURL string
	// FS, if set, holds the input and its map in place of the disk. No map can
	// be stored in it.
	FS fs.FS
	// Out, if set, gets the text of a sheet that has no map, and Print returns none.
	Out *bufio.Writer
}

func (o *Options) printPlain(sheet *css.Sheet) []byte {
	if o.Out == nil {
		return sheet.Print()
	}
	sheet.PrintTo(o.Out)
	return nil
}

// Print returns the text of the sheet, and the map to store beside it or nil.
// The warning is about an incoming map that cannot be read.
func Print(sheet *css.Sheet, o Options) (out, external []byte, warnings []diag.Message) {
	if o.Mode == Keep {
		return o.printPlain(sheet), nil, nil
	}
	url, offset, hasMap := sheet.MapComment()
	mode := o.Mode
	if mode == Auto {
		switch {
		case hasMap && isInline(url):
			mode = Inline
		case hasMap && o.OutPath != "":
			mode = External
		default:
			return o.printPlain(sheet), nil, nil
		}
	}
	if mode == External {
		o.OutPath = cmp.Or(o.OutPath, o.Path)
	}
	if mode == External && o.FS != nil {
		// The map that is there keeps its comment as long as it fits.
		if out := sheet.Print(); string(out) == sheet.Source() {
			return out, nil, nil
		}
		mode = None
	}

	var incoming *sourceMap
	if hasMap && mode != None {
		var err error
		if incoming, err = o.read(url); err != nil {
			warnings = []diag.Message{unreadable(url, offset, err)}
			if o.Mode == Auto {
				mode = None // none came in after all
			}
		}
	}
	sheet.RemoveMapComments()
	if mode == None {
		return o.printPlain(sheet), nil, warnings
	}

	src := sheet.Source()
	t := newTrace(unsafe.Slice(unsafe.StringData(src), len(src))) // which only reads it
	defer t.release()
	out = sheet.PrintMapped(t.mark)
	if hasMap {
		out = append(out, spaceBeforeOwnComment(src, offset)...)
	}
	var m *sourceMap
	if incoming != nil {
		m = t.compose(out, incoming)
	} else {
		m = t.toInput(out, o.sourceURL())
	}
	if o.OutPath != "" {
		m.file = o.urlOf(o.OutPath)
	}
	if mode == Inline {
		return appendInline(out, m), nil, warnings
	}
	if o.OutPath != "" {
		out = appendComment(out, m.file+".map")
	}
	return out, m.json(), warnings
}

// spaceBeforeOwnComment returns the white space that src ended in before an
// earlier run added a line with the map comment at offset. It would otherwise
// go with that comment, and a second run would change the file.
func spaceBeforeOwnComment(src string, offset int) string {
	before, onOwnLine := strings.CutSuffix(src[:offset], "\n")
	if !onOwnLine || offset+strings.Index(src[offset:], "*/") != len(src)-len("*/") {
		return ""
	}
	before = strings.TrimSuffix(before, "\r")
	return before[len(strings.TrimRight(before, " \t\r\n\f")):]
}

// read reads the map that the input names, and makes its sources relative to
// the output.
func (o *Options) read(url string) (m *sourceMap, err error) {
	dir := filepath.Dir(o.Path)
	if isInline(url) {
		m, err = parseInline(url)
	} else {
		var name string
		if name, err = locate(dir, url); err != nil {
			return nil, err
		}
		dir = filepath.Dir(name)
		if o.FS != nil {
			m, err = readFS(o.FS, filepath.ToSlash(name))
		} else {
			m, err = readFile(name)
		}
	}
	if err == nil {
		m.rebase(o.urlOf(dir))
	}
	return m, err
}

func unreadable(url string, offset int, err error) diag.Message {
	which := "the inline source map"
	if !isInline(url) {
		which = "the source map " + css.Quote(url)
	}
	return diag.Message{
		Offset: offset, Code: diag.SourceMap,
		Text: which + " is ignored: " + err.Error() + "; build it again, or remove this comment",
	}
}

func (o *Options) sourceURL() string {
	if o.SourceURL == "" && o.Path != "" {
		return o.urlOf(o.Path)
	}
	return cmp.Or(o.SourceURL, "<input>")
}

// urlOf returns the URL of path as seen from the output and its map.
func (o *Options) urlOf(path string) string { return relativeURL(filepath.Dir(o.OutPath), path) }

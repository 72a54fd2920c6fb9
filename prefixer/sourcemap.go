package prefixer

import (
	"cmp"
	"path/filepath"
	"strings"
	"unsafe"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/sourcemap"
)

// print writes the sheet, and the source map that [Options.Map] asks for.
func (p *Prefixer) print(sheet *css.Sheet, file File) Result {
	url, offset, hasMap := sheet.MapComment()
	mode := p.opts.Map
	if mode == MapAuto {
		switch {
		case hasMap && sourcemap.IsInline(url):
			mode = MapInline
		case hasMap && file.OutPath != "":
			mode = MapExternal
		default:
			return Result{CSS: sheet.Print(nil)}
		}
	}
	if mode == MapExternal {
		if file.fsys != nil {
			return printInView(sheet)
		}
		file.OutPath = cmp.Or(file.OutPath, file.Path)
	}
	if !hasMap || mode == MapNone {
		return printAs(mode, sheet, file, nil)
	}

	incoming, err := readMap(url, file)
	if err != nil && p.opts.Map == MapAuto {
		mode = MapNone // none came in after all
	}
	res := printAs(mode, sheet, file, incoming)
	if err != nil {
		res.Warnings = []Warning{mapWarning(sheet, file, url, offset, err)}
	}
	return res
}

// printAs prints with a mode other than MapAuto. incoming may be nil.
func printAs(mode MapMode, sheet *css.Sheet, file File, incoming *sourcemap.Map) Result {
	if mode == MapNone {
		sheet.RemoveMapComments()
		return Result{CSS: sheet.Print(nil)}
	}
	space := spaceBeforeOwnComment(sheet)
	sheet.RemoveMapComments()
	src := sheet.Source() // a view of the caller's bytes, which a trace only reads
	trace := sourcemap.NewTrace(unsafe.Slice(unsafe.StringData(src), len(src)))
	out := append(sheet.PrintMapped(nil, trace.Mark), space...)
	var m *sourcemap.Map
	if incoming != nil {
		m = trace.Compose(out, incoming)
	} else {
		m = trace.Map(out, file.sourceURL())
	}
	if file.OutPath != "" {
		m.File = file.urlOf(file.OutPath)
	}
	if mode == MapInline {
		return Result{CSS: sourcemap.AppendInline(out, m)}
	}
	if file.OutPath != "" {
		out = sourcemap.AppendComment(out, m.File+".map")
	}
	return Result{CSS: out, Map: m.JSON()}
}

// spaceBeforeOwnComment returns the white space that the sheet ended in before
// an earlier run added a line with a map comment. It would otherwise go with
// that comment, and a second run would change the file.
func spaceBeforeOwnComment(sheet *css.Sheet) string {
	_, offset, hasMap := sheet.MapComment()
	src := sheet.Source()
	before, onOwnLine := strings.CutSuffix(src[:offset], "\n")
	if !hasMap || !onOwnLine || offset+strings.Index(src[offset:], "*/") != len(src)-len("*/") {
		return ""
	}
	before = strings.TrimSuffix(before, "\r")
	return before[len(strings.TrimRight(before, " \t\r\n\f")):]
}

// printInView prints for [Prefixer.FS], which cannot store a map. The one that
// is there keeps its comment as long as it fits.
func printInView(sheet *css.Sheet) Result {
	if out := sheet.Print(nil); string(out) == sheet.Source() {
		return Result{CSS: out}
	}
	return printAs(MapNone, sheet, File{}, nil)
}

// readMap reads the map that the input names, and makes its sources relative
// to the output.
func readMap(url string, file File) (m *sourcemap.Map, err error) {
	dir := filepath.Dir(file.Path)
	if sourcemap.IsInline(url) {
		m, err = sourcemap.ParseInline(url)
	} else {
		var name string
		if name, err = sourcemap.Locate(dir, url); err != nil {
			return nil, err
		}
		dir = filepath.Dir(name)
		if file.fsys != nil {
			m, err = sourcemap.ReadFS(file.fsys, filepath.ToSlash(name))
		} else {
			m, err = sourcemap.ReadFile(name)
		}
	}
	if err != nil {
		return nil, err
	}
	m.Rebase(file.urlOf(dir))
	return m, nil
}

func mapWarning(sheet *css.Sheet, file File, url string, offset int, err error) Warning {
	which := "the inline source map"
	if !sourcemap.IsInline(url) {
		which = "the source map " + css.Quote(url)
	}
	line, column := diag.NewLocator(sheet.Source()).Locate(offset)
	return Warning{
		File: file.Path, Line: line, Column: column, Code: string(diag.SourceMap),
		Message: which + " is ignored: " + err.Error() + "; build it again, or remove this comment",
	}
}

func (f File) sourceURL() string {
	if f.SourceURL == "" && f.Path != "" {
		return f.urlOf(f.Path)
	}
	return cmp.Or(f.SourceURL, "<input>")
}

// urlOf returns the URL of path as seen from the output and its map.
func (f File) urlOf(path string) string {
	return sourcemap.RelativeURL(filepath.Dir(f.OutPath), path)
}

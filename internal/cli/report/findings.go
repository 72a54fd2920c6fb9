package report

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/prefixer"
)

// placesShown is how many uses of a feature a person sees.
const placesShown = 3

// Findings prints what lint finds. Programs get each finding at once, and people
// get one entry for each feature at the end.
type Findings struct {
	printer   *Printer
	allPlaces bool
	features  map[string]*featureEntry
}

// featureEntry holds the findings of one feature, in all files.
type featureEntry struct {
	first prefixer.Finding
	// lacks holds, for each browser, the lack that affects the most users.
	lacks  map[string]prefixer.Lack
	count  int
	places []featureUse
}

type featureUse struct {
	position string
	source   excerpt
}

// NewFindings returns a Findings that writes to out, which ends up in device.
// With allPlaces, an entry lists every use of its feature.
func NewFindings(out io.Writer, device *os.File, format Format, allPlaces bool) *Findings {
	p := &Printer{Format: format, out: out, terminal: NewPrinter(device).device()}
	return &Findings{printer: p, allPlaces: allPlaces, features: map[string]*featureEntry{}}
}

// Add takes a finding in source. Those of one source must come in order.
func (r *Findings) Add(f prefixer.Finding, source *Source) {
	m := diag.Message{File: f.File, Line: f.Line, Column: f.Column, Code: diag.Unsupported, Text: f.Message}
	switch r.printer.Format {
	case JSON:
		r.printer.PrintJSON(struct {
			Record
			Feature  string   `json:"feature"`
			Browsers []string `json:"browsers"`
		}{NewRecord(m), f.Feature, f.Browsers})
	case GitHub:
		m.Text += " [" + f.Feature + "]"
		r.printer.Print(m, nil)
	case Text:
		r.group(f, source)
	}
}

func (r *Findings) group(f prefixer.Finding, source *Source) {
	e := r.features[f.Feature]
	if e == nil {
		e = &featureEntry{first: f, lacks: map[string]prefixer.Lack{}}
		r.features[f.Feature] = e
	}
	for _, lack := range f.Lacks {
		if known, ok := e.lacks[lack.Browser]; !ok || lack.Share > known.Share {
			e.lacks[lack.Browser] = lack
		}
	}
	if e.count++; r.allPlaces || len(e.places) < placesShown {
		e.places = append(e.places, featureUse{diag.Position(f.File, f.Line, f.Column), source.excerpt(f.Line, f.Column)})
	}
}

// Finish prints the entries for people, with the one that affects the most users first.
func (r *Findings) Finish() {
	entries := slices.Collect(maps.Values(r.features))
	places := 0
	for _, e := range entries {
		// The browser with the most users comes first.
		e.first.Lacks = slices.SortedFunc(maps.Values(e.lacks), func(a, b prefixer.Lack) int {
			return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.Browser, b.Browser))
		})
		places += e.count
	}
	slices.SortFunc(entries, func(a, b *featureEntry) int {
		return cmp.Or(cmp.Compare(b.first.Share(), a.first.Share()), b.count-a.count, cmp.Compare(a.first.Feature, b.first.Feature))
	})
	for _, e := range entries {
		r.printEntry(e)
	}
	if len(entries) > 0 {
		r.printer.write(fmt.Sprintf("%s in %s. Add a fallback, or allow a feature with --ignore and the name in brackets.\n",
			countOf(len(entries), "unsupported feature"), countOf(places, "place")))
	}
}

func (r *Findings) printEntry(e *featureEntry) {
	p, f := r.printer, e.first
	var versions []string
	for _, lack := range f.Lacks {
		versions = append(versions, lack.Versions)
	}
	lines := []string{
		p.paint(yellow, f.Title) + " " + p.paint(faint, "["+f.Feature+"]"),
		"fails for " + p.paint(bold, percent(f.Share())) + " of your targets' users: " + strings.Join(versions, ", "),
	}
	for _, use := range e.places {
		lines = append(lines, p.paint(bold, printable(use.position))+"  "+
			printable(strings.TrimLeft(use.source.before, " \t"))+printable(strings.TrimRight(use.source.from, " \t")))
	}
	if more := e.count - len(e.places); more > 0 {
		lines = append(lines, "and "+countOf(more, "more place"))
	}
	p.write(strings.Join(append(lines, p.paint(faint, f.URL)), "\n  ") + "\n\n")
}

// percent never rounds some users to none, or to all.
func percent(share float64) string {
	switch {
	case share < 0.1:
		return "under 0.1%"
	case share > 99.999:
		return "100%"
	}
	return fmt.Sprintf("%.1f%%", min(share, 99.9))
}

func countOf(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

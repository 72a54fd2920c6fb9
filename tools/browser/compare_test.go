//go:build browser && unix

package browser

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

// The ways in which page.js compares two sheets.
const (
	byStyles      = "styles"
	byPixels      = "pixels"
	byTransitions = "transitions"
)

// The pages. The element under test has the classes "a" and "b".
const (
	boxes = `<section style="width: 200px; height: 100px"><div class="a b"><div class="c">one two</div><div class="d">three</div></div></section>`
	lines = `<section style="width: 200px; line-height: 20px"><p class="a b">1<br>2<br>3<br>4<br>5</p></section>`
	form  = `<input class="a" placeholder="empty"><label class="c">x</label><input class="a" value="full" placeholder="x" readonly>` +
		`<input class="a" type="file"><a class="a" href="#x">link</a>`
)

const everyBrowser = ">= 0%"

var usualTargets = []string{"defaults", "baseline widely available", "last 4 versions", everyBrowser}

// view asks whether some sheets make a page look as the sheet Want does.
type view struct {
	By, Body, Want string
	Sheets         []string
	// Pseudos are the pseudo-elements whose styles count.
	Pseudos []string
}

var pseudoElement = regexp.MustCompile(`::[a-z][a-z-]*`)

func newView(by, body, want string, sheets []string) view {
	pseudos := slices.Compact(slices.Sorted(slices.Values(pseudoElement.FindAllString(want, -1))))
	return view{By: cmp.Or(by, byStyles), Body: cmp.Or(body, boxes), Want: want, Sheets: sheets, Pseudos: pseudos}
}

// assertSame fails for each view in which an engine shows a difference.
func assertSame(t *testing.T, e *engine, views []view) {
	t.Helper()
	views = slices.DeleteFunc(slices.Clone(views), func(v view) bool { return len(v.Sheets) == 0 })
	if len(views) == 0 {
		return
	}
	for i, differences := range call[[]string](t, e, "compare", views) {
		if j := slices.IndexFunc(differences, func(d string) bool { return d != "" }); j >= 0 {
			t.Errorf("%s\nwant: %.500s\n got: %.900s", differences[j], views[i].Want, views[i].Sheets[j])
		}
	}
}

func eachEngine(t *testing.T, test func(*testing.T, *engine)) {
	for _, e := range engines {
		t.Run(e.name, func(t *testing.T) {
			t.Parallel()
			test(t, e)
		})
	}
}

// prefixers holds one for each set of options, since making one takes longer than a case.
var prefixers sync.Map

func prefixed(t *testing.T, css string, opts prefixer.Options) string {
	t.Helper()
	key := fmt.Sprint(opts)
	p, ok := prefixers.Load(key)
	if !ok {
		made, err := prefixer.New(opts)
		require.NoError(t, err)
		p, _ = prefixers.LoadOrStore(key, made)
	}
	result, err := p.(*prefixer.Prefixer).Process([]byte(css), prefixer.File{})
	require.NoError(t, err, css)
	return string(result.CSS)
}

// outputs returns the distinct outputs for some queries, where they are not the input.
func outputs(t *testing.T, css string, queries []string, extra bool) (sheets []string) {
	t.Helper()
	for _, query := range queries {
		opts := prefixer.Options{Browsers: []string{query}, Extra: extra}
		if output := prefixed(t, css, opts); output != css && !slices.Contains(sheets, output) {
			assert.Equal(t, output, prefixed(t, output, opts), "a second run for %q", query)
			sheets = append(sheets, output)
		}
	}
	return sheets
}

func TestEachComparisonSeesAChange(t *testing.T) {
	views := []view{
		newView(byStyles, boxes, "", []string{"", ".c { color: red }"}),
		newView(byStyles, boxes, ".a::before {}", []string{"", ".a::before { content: '' }"}),
		newView(byPixels, boxes, "", []string{"", ".a { background: red }"}),
		newView(byTransitions, boxes, "", []string{"", ".a { transition: 1s } .on { opacity: 0 }"}),
	}
	eachEngine(t, func(t *testing.T, e *engine) {
		for i, differences := range call[[]string](t, e, "compare", views) {
			assert.Empty(t, differences[0], views[i].By)
			assert.NotEmpty(t, differences[1], views[i].By)
		}
	})
}

package css_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
)

// foldable are rules whose declarations are all simple.
var foldable = []string{
	"a{b:c}",
	"a:hover {\r\n  b: c;\r\n  --d: e(f(g), h) / 2;\r\n}",
	"@font-face { b: url(c;d) , 'e;}' !important; f: g!important }",
	"a{--b:c!important}",
	"a{b:" + strings.Repeat("long ", 30) + "c;d:e}",
}

// newFilter returns a filter for the declarations of "p" and "pp", and the calls of "h".
func newFilter() *css.Filter {
	filter := &css.Filter{CallEnds: css.LettersOf("h"), Matters: matters}
	filter.Properties.Add("pp")
	return filter
}

func matters(name, value string, hasCall bool) bool {
	return name == "p" || name == "pp" || strings.HasPrefix(name, "-v-") || hasCall && strings.HasPrefix(value, "h(")
}

// describe writes all that can be seen of a sheet. It prints first, since a walk unfolds.
func describe(sheet *css.Sheet) string {
	var b strings.Builder
	b.Write(sheet.PrintMapped(func(generated, original int) { fmt.Fprintf(&b, "%d=%d ", generated, original) }))
	previous := sheet.Root()
	for n := range sheet.Root().Descendants() {
		start, end := n.Extent()
		fmt.Fprintf(&b, "\n%d %q %d-%d-%d", n.Kind(), []string{n.Before(), n.Name(), n.Value(), n.RawValue(), n.String()}, start, n.Offset(), end)
		fmt.Fprint(&b, n.HasBlock(), n.HasCall(), n.HasColon(), n.Important(), previous.Precedes(n), n.Parent().Offset(), n.Prev().Offset())
		previous = n
	}
	// A copy at the end of each block shows its last semicolon and its spacing.
	_ = sheet.Edit(func() {
		for n := range sheet.Root().Children() {
			if n.HasBlock() {
				n.Append(n.NewDecl("y", "z"))
			}
		}
	})
	return b.String() + string(sheet.Print())
}

// checkFastParse requires that a filter changes nothing but the speed, and that
// it hides no declaration that matters.
func checkFastParse(t require.TestingT, src string) {
	full, wantErr := css.Parse([]byte(src))
	fast, err := css.ParseFiltered([]byte(src), newFilter())
	require.Equal(t, wantErr, err, "%q", src)
	if err != nil {
		return
	}
	defer full.Release()
	defer fast.Release()
	require.Equal(t, mattering(full), mattering(fast), "%q", src)
	require.Equal(t, describe(full), describe(fast), "%q", src)
}

func mattering(sheet *css.Sheet) (offsets []int) {
	for i := range sheet.Len() {
		if n := sheet.At(i); n.Kind() == css.Decl && n.IsPicked() && matters(n.Name(), n.Value(), n.HasCall()) {
			offsets = append(offsets, n.Offset())
		}
	}
	return offsets
}

func TestBlockStaysFoldedUntilAChildIsAskedFor(t *testing.T) {
	for _, src := range foldable {
		sheet, err := css.ParseFiltered([]byte(src), newFilter())
		require.Nil(t, err)
		assert.Equal(t, src, reprint(sheet))
		assert.Equal(t, 1, sheet.Len(), src)
		assert.Equal(t, css.Decl, sheet.Root().First().Last().Kind())
		assert.Greater(t, sheet.Len(), 1, src)
		checkFastParse(t, src)
	}
}

func TestFastParseAgreesAtEveryLength(t *testing.T) {
	for length := range 140 {
		space, word := strings.Repeat(" ", length), strings.Repeat("x", length)
		for _, body := range []string{
			space + "b:c;", "b:" + space + "c;", "b:c" + space, word + ":c;", "b:" + word + ";", "b:" + word + "h(i);",
			word + " b:c;", ";" + space + "b:c", strings.Repeat("b:c;", length), strings.Repeat("b:c;", length) + "-v-p:q",
		} {
			checkFastParse(t, "a{"+body+"}")
		}
	}
}

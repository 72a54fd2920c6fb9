package css_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/internal/css"
)

type editCase struct {
	src  string
	edit func(*css.Sheet)
	want string
}

func checkEdits(t *testing.T, dialect css.Dialect, cases []editCase) {
	for _, c := range cases {
		sheet := parse(t, c.src, dialect)
		require.Nil(t, sheet.Edit(func() { c.edit(sheet) }))
		assert.Equal(t, c.want, string(sheet.Print()), "%q", c.src)
		assert.Equal(t, c.want, reprint(sheet), "%q", c.src)
	}
}

func copyAt(i int, name string) func(*css.Sheet) {
	return func(s *css.Sheet) {
		clone := s.At(i).Clone()
		clone.SetName(name)
		s.At(i).InsertBefore(clone)
	}
}

func removeAt(i int) func(*css.Sheet) { return func(s *css.Sheet) { s.At(i).Remove() } }

func TestEdits(t *testing.T) {
	checkEdits(t, css.CSS, []editCase{
		{"a{b:c}", copyAt(1, "x"), "a{x:c;b:c}"},
		{"a{\r\n *b : c/**/ d !important\r\n}", copyAt(1, "x"), "a{\r\n *x : c/**/ d !important;\r\n *b : c/**/ d !important\r\n}"},
		{"@a{b{}}\n\nc{}", copyAt(0, "@x"), "@x{b{}}\n\n@a{b{}}\n\nc{}"},
		{"\uFEFF@a{}", copyAt(0, "@x"), "\uFEFF@x{}\n@a{}"},
		{"*a:b", copyAt(0, "x"), "*x:b;*a:b"},
		{"a{b:c;d:e}", removeAt(2), "a{b:c}"},
		{"a{b:c;d:e;}", removeAt(2), "a{b:c;}"},
		{"a{--b:c;/**/d:e}", removeAt(3), "a{--b:c;/**/}"},
		{"a{}\n\nb{}\n", removeAt(0), "b{}\n"},
		{"a{b:c /**/ d!important}", func(s *css.Sheet) { s.At(1).SetValue("x") }, "a{b:x!important}"},
		{"a{b:c /**/ d}", func(s *css.Sheet) { s.At(1).SetValue("c  d") }, "a{b:c /**/ d}"},
		{"@a(b){}", func(s *css.Sheet) { s.At(0).SetValue("x") }, "@a x{}"},
		{"a{b:c}", func(s *css.Sheet) { s.At(1).SetBefore("\t") }, "a{\tb:c}"},
		{"a{b:c} d{}", func(s *css.Sheet) { s.At(2).InsertAfter(s.At(0).CloneEmpty()) }, "a{b:c} d{}a{}"},
	})
}

func TestNewNodesFollowTheSpacingOfTheSheet(t *testing.T) {
	declare := func(i int) func(*css.Sheet) {
		return func(s *css.Sheet) { s.At(i).Prepend(s.At(i).NewDecl("x", "y")) }
	}
	wrap := func(s *css.Sheet) {
		media := s.At(0).NewAtRule("@media", "x")
		s.Root().Append(media)
		media.Append(media.NewDecl("y", "z"))
	}
	checkEdits(t, css.CSS, []editCase{
		{"a{}", declare(0), "a{\n    x: y}"},
		{"a{b:c}", declare(0), "a{x:y;b:c}"},
		{"a {\n\tb : c;\n}\nd {\n}", declare(2), "a {\n\tb : c;\n}\nd {\n\tx : y\n}"},
		{"a{b:c}d{}", wrap, "a{b:c}d{}@media x{y:z}"},
		{"a {\n  b: c;\n}\n\nd {}", wrap, "a {\n  b: c;\n}\n\nd {}\n\n@media x {\n  y: z;\n}"},
		{"a{b:c; d : e /**/ f!important}", func(s *css.Sheet) { s.At(2).ResetSpacing() }, "a{b:c;d:e  f !important}"},
		{"a{b : c;d:e}", func(s *css.Sheet) { s.At(2).CopyColon(s.At(1)) }, "a{b : c;d : e}"},
		{"a{b:c}\nd {e:f; }", func(s *css.Sheet) { s.At(0).CopySpacing(s.At(2)) }, "\na {b:c; }\nd {e:f; }"},
	})
}

func TestChildrenOutliveRemoval(t *testing.T) {
	sheet := parse(t, "a:1;b:2;c:3;", css.CSS)
	var names []string
	for n := range sheet.Root().Children() {
		names = append(names, n.Name())
		n.Remove()
	}
	assert.Equal(t, []string{"a", "b", "c"}, names)
	assert.Empty(t, sheet.Print())
}

func TestMarkedLeadsToMarksAndEdits(t *testing.T) {
	sheet := parse(t, "a{b:c}d{e:f}g{h:i}", css.CSS)
	sheet.At(1).MarkPath(1)
	sheet.At(5).SetValue("x")
	assert.Equal(t, []css.Node{sheet.At(0), sheet.At(4)}, slices.Collect(sheet.Root().Marked(1)))
}

func TestPrintMappedPointsCopiesAtTheirOriginal(t *testing.T) {
	sheet := parse(t, "a{ b:c }", css.CSS)
	copyAt(1, "xx")(sheet)
	var marks [][2]int
	out := sheet.PrintMapped(func(generated, original int) { marks = append(marks, [2]int{generated, original}) })
	assert.Equal(t, "a{ xx:c; b:c }", string(out))
	assert.Equal(t, [][2]int{{0, 0}, {3, 3}, {8, 6}, {9, 3}, {12, 6}, {14, 8}}, marks)
}

func TestMapComments(t *testing.T) {
	sheet := parse(t, "/*# sourceMappingURL=a */b{/*# sourceMappingURL=c */}\n/*# sourceMappingURL=d */\n", css.CSS)
	url, offset, ok := sheet.MapComment()
	assert.True(t, ok)
	assert.Equal(t, "d", url)
	assert.Equal(t, 54, offset)
	sheet.RemoveMapComments()
	assert.Equal(t, "b{/*# sourceMappingURL=c */}\n", string(sheet.Print()))
}

func TestExpansionLimit(t *testing.T) {
	sheet := parse(t, "a{} b{c:"+strings.Repeat("d", 1<<16)+"}", css.CSS)
	err := sheet.Edit(func() {
		for range 2000 {
			sheet.At(1).InsertBefore(sheet.At(1).Clone())
		}
	})
	require.NotNil(t, err)
	assert.Contains(t, err.Text, "limit on expansion")
	assert.Equal(t, sheet.At(2).Offset(), err.Offset)

	assert.Nil(t, css.CheckGrowth(1, 64<<20+100, 0))
	assert.NotNil(t, css.CheckGrowth(1, 64<<20+101, 0))
}

func TestEditPassesOtherPanicsOn(t *testing.T) {
	sheet := parse(t, "", css.CSS)
	assert.PanicsWithValue(t, "bug", func() { _ = sheet.Edit(func() { panic("bug") }) })
}

// A large block is searched through an index, and must answer as a small one.
func TestSearchFollowsEdits(t *testing.T) {
	for _, padding := range []int{0, 500} {
		t.Run(fmt.Sprint(padding), func(t *testing.T) {
			block := parse(t, "a{"+strings.Repeat("x:y;", padding)+"B:1;b:2  3;--C:4;d{e:5}}", css.CSS).At(0)
			first := block.Find("b")
			assert.Equal(t, "1", first.Value())
			assert.True(t, block.DeclaresValue("b", "2  3"))
			assert.False(t, block.DeclaresValue("b", "2 3"))
			assert.True(t, block.DeclaresLike("b", "2 3", func(n css.Node) bool { return n.Value() == "2  3" }))
			assert.True(t, block.Declares("--C"))
			assert.False(t, block.Declares("--c"))
			assert.False(t, block.Declares("e"))

			first.SetValue("6")
			assert.False(t, block.DeclaresValue("b", "1"))
			assert.True(t, block.DeclaresValue("b", "6"))
			first.SetName("f")
			assert.Equal(t, "2  3", block.Find("b").Value())
			assert.Equal(t, first, block.Find("f"))
			first.Remove()
			assert.False(t, block.Declares("f"))
			block.Append(block.NewDecl("g", "7"))
			assert.True(t, block.Clone().DeclaresValue("g", "7"))
			assert.True(t, block.DeclaresValue("g", "7"))
		})
	}
}

package css_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/internal/css"
)

var maskCases = map[string]string{
	"calc(1px + 2px)":        "calc(1px + 2px)",
	"CALC(Var(--Gap))":       "calc(var(--Gap))",
	`"calc(" 'A\''`:          `"_____" '___'`,
	"URL(Calc.png) A":        "url(________) a",
	`url("a)") b`:            "url(____) b",
	`a\:b \31 0`:             "a__b __1_0",
	"#{calc(#{a})} @{B} c":   "_____________ ____ c",
	"É\xFF A":                "É\xFF a",
	"/* it's */ calc(1px) A": "/* it's */ calc(1px) a",
}

func TestMask(t *testing.T) {
	for text, want := range maskCases {
		assert.Equal(t, want, css.Mask(text))
	}
	assert.Equal(t, "a[____________]::b", css.MaskSelector(`A[c="]::d" i  ]::B`))
}

func TestLists(t *testing.T) {
	assert.Equal(t, []string{""}, css.Commas(" "))
	assert.Equal(t, []string{"a", "f(b, c)", "", `"d,"`, `e\,`, "url(,)", "#{g, h}"}, css.Commas(`a , f(b, c),,"d,",e\,,url(,),#{g, h}`))
	assert.Equal(t, []string{"a", "f(b c)", "'d e'", "#{$g + 1}px"}, css.Fields(" a\n f(b c) 'd e' #{$g + 1}px"))
	assert.Equal(t, ",\n ", css.Separator("',' a,\n b, c"))
	assert.Empty(t, css.Separator("a b"))
}

func TestSplit(t *testing.T) {
	parts := css.Split(`-1.5px F( a, g(b) ) , "c"/[d]/**/url(e)`)
	assert.Equal(t, []css.Part{
		{Kind: css.Word, Text: "-1.5px"},
		{Kind: css.Space, Text: " "},
		{Kind: css.Call, Text: "F( a, g(b) )"},
		{Kind: css.Divider, Text: " , "},
		{Kind: css.Quoted, Text: `"c"`},
		{Kind: css.Divider, Text: "/"},
		{Kind: css.Word, Text: "[d]"},
		{Kind: css.Remark, Text: "/**/"},
		{Kind: css.Call, Text: "url(e)"},
	}, parts)
	assert.True(t, parts[0].IsWord("-1.5px"))
	assert.True(t, parts[2].IsCall("f"))
	assert.True(t, parts[3].IsDivider(','))
	assert.Equal(t, "c", parts[4].Name())
	open, args, end := parts[2].Args()
	assert.Equal(t, []string{"( ", "a, g(b)", " )"}, []string{open, args, end})
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string][2]string{
		"1.50px": {"1.5", "px"}, "-.5E2DPI": {"-50", "DPI"}, "+1em": {"1", "em"}, "1.": {"1", "."},
		"-0": {"0", ""}, "1e21": {"1e+21", ""}, "0.0000001": {"1e-7", ""},
	} {
		number, unit, ok := css.CutNumber(text)
		assert.True(t, ok, text)
		assert.Equal(t, want, [2]string{css.FormatNumber(number), unit})
	}
	for _, text := range []string{"", "-", "px", ".e1", "1e999"} {
		_, _, ok := css.CutNumber(text)
		assert.False(t, ok, text)
	}
}

// FuzzValue checks that the views of a value keep its offsets and its text.
func FuzzValue(f *testing.F) {
	for text := range maskCases {
		for end := range len(text) + 1 {
			f.Add(text[:end])
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		assert.Len(t, css.MaskSelector(text), len(text))
		parts := css.Split(text)
		assert.Equal(t, text, css.Join(parts))
		for _, part := range parts {
			if part.Kind == css.Call {
				open, args, end := part.Args()
				assert.Equal(t, part.Text, part.Name()+open+args+end)
			}
		}
	})
}

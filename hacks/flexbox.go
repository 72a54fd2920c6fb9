package hacks

import (
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Flexbox had three drafts. Plain -webkit- has the final one.
const (
	draft2009 = prefix.Webkit2009 | prefix.Moz
	draft2012 = prefix.MS
)

var (
	oldEdges   = []keyword{{"flex-start", "start"}, {"flex-end", "end"}}
	oldSpacing = []keyword{
		{"flex-start", "start"}, {"flex-end", "end"}, {"space-between", "justify"}, {"space-around", "distribute"},
	}
	boxAxes = []string{"box-orient", "box-direction"}
)

var flexboxProperties = []Property{
	{Names: []string{"flex"}, Correct: factorAfterBasis, As: []Spelling{
		{For: draft2009, Name: "box-flex", Rewrite: growFactor},
		{For: draft2012, Rewrite: basisWithUnit},
	}},
	{Names: []string{"flex-grow"}, Canonical: "flex", As: []Spelling{
		{For: draft2009, Name: "box-flex"},
		{For: draft2012, Name: "flex-positive"},
	}},
	{Names: []string{"flex-shrink"}, As: []Spelling{
		{For: draft2009, Name: "flex-shrink", Omit: true},
		{For: draft2012, Name: "flex-negative"},
	}},
	{Names: []string{"flex-basis"}, As: []Spelling{
		{For: draft2009, Name: "flex-basis", Omit: true},
		{For: draft2012, Name: "flex-preferred-size"},
	}},
	{Names: []string{"flex-direction"}, Canonical: "flex-flow", Correct: knownDirection, As: []Spelling{
		{For: draft2009, Expand: directionAsAxes, Writes: boxAxes},
	}},
	{Names: []string{"flex-flow"}, Correct: knownDirection, As: []Spelling{{For: draft2009, Expand: flowAsAxes}}},
	{Names: []string{"flex-wrap"}, As: []Spelling{{For: draft2009, Omit: true}}},
	{Names: []string{"order"}, As: []Spelling{
		{For: draft2009, Name: "box-ordinal-group", Rewrite: ordinal},
		{For: draft2012, Name: "flex-order"},
	}},
	{Names: []string{"justify-content"}, As: []Spelling{
		{For: draft2009, Name: "box-pack", Keywords: []keyword{
			{"flex-start", "start"}, {"flex-end", "end"}, {"space-between", "justify"},
			{"space-around", ""}, {"distribute", ""},
		}},
		{For: draft2012, Name: "flex-pack", Keywords: oldSpacing},
	}},
	{Names: []string{"align-items"}, As: []Spelling{
		{For: draft2009, Name: "box-align", Keywords: oldEdges},
		{For: draft2012, Name: "flex-align", Keywords: oldEdges},
	}},
	{Names: []string{"align-self"}, Skip: inGrid, KeepsBothWebkits: true, As: []Spelling{
		{For: draft2009, Name: "align-self", Omit: true},
		{For: draft2012, Name: "flex-item-align", Keywords: oldEdges},
	}},
	{Names: []string{"align-content"}, As: []Spelling{
		{For: draft2009, Name: "align-content", Omit: true},
		{For: draft2012, Name: "flex-line-pack", Keywords: oldSpacing},
	}},
}

var flexboxValues = []Value{
	{Names: []string{"flex", "inline-flex"}, Match: wholeDisplay, Rewrite: keywordAlone, As: []Spelling{
		{For: draft2009, Within: "flex", Name: "box"},
		{For: draft2012, Within: "flex", Name: "flexbox"},
	}},
}

// keywordAlone turns "flex /* row */" into "-ms-flexbox", without the comment.
func keywordAlone(_, _, spelled string, _ prefix.Prefix) (string, error) { return spelled, nil }

func inGrid(d Decl) bool { return d.Block.survey().hasGrid }

var shorthandFactors = []keyword{{"auto", "1"}, {"none", "0"}}

// growFactor turns "flex: 2 1 50%" into "box-flex: 2", all that the 2009 draft has.
func growFactor(d Decl) (string, bool) {
	parts := css.Fields(d.Text)
	if len(parts) == 0 {
		return "", false
	}
	return translate(shorthandFactors, parts[0])
}

// basisWithUnit turns "1 1 0" into "1 1 0px", since IE 10 drops a bare 0.
func basisWithUnit(d Decl) (string, bool) {
	if strings.HasSuffix(d.Text, "0") {
		if parts := css.Fields(d.Text); len(parts) == 3 && parts[2] == "0" {
			return parts[0] + " " + parts[1] + " 0px", true
		}
	}
	return d.Text, true
}

// ordinal turns "order: 0" into "box-ordinal-group: 1", which counts from 1.
func ordinal(d Decl) (string, bool) {
	if !strings.ContainsAny(d.Masked, "0123456789") {
		return d.Text, true
	}
	end := 1
	for end < len(d.Text) && css.IsDigit(d.Text[end]) {
		end++
	}
	order, err := strconv.ParseFloat(d.Text[:end], 64)
	return css.FormatNumber(order + 1), err == nil
}

func directionAsAxes(d Decl, p prefix.Prefix) []Copy {
	if d.is("inherit", "initial", "unset") {
		return axes(d, p, d.Text, d.Text)
	}
	return axesOf(d, p, d.Masked)
}

func flowAsAxes(d Decl, p prefix.Prefix) []Copy {
	for word := range strings.FieldsSeq(d.Masked) {
		if word != "wrap" && word != "nowrap" && word != "wrap-reverse" {
			return axesOf(d, p, word)
		}
	}
	return nil
}

// axesOf turns "row-reverse" into "box-orient: horizontal; box-direction: reverse".
func axesOf(d Decl, p prefix.Prefix, direction string) []Copy {
	orient, order := "vertical", "normal"
	if strings.Contains(direction, "row") {
		orient = "horizontal"
	}
	if strings.Contains(direction, "reverse") {
		order = "reverse"
	}
	return axes(d, p, orient, order)
}

func axes(d Decl, p prefix.Prefix, orient, order string) []Copy {
	copies := []Copy{{p.String() + boxAxes[0], orient}, {p.String() + boxAxes[1], order}}
	if d.Block.node.Declares(copies[0].Name) || d.Block.node.Declares(copies[1].Name) {
		return nil
	}
	return copies
}

package hacks

import "github.com/goprefix/goprefix/internal/prefix"

// The rows marked Grid read other rules too, so internal/translate/grid translates them.
var gridProperties = []Property{
	{Names: []string{"grid-template"}, Grid: true},
	{Names: []string{"grid-template-areas"}, Grid: true},
	{Names: []string{"grid-template-rows", "grid-template-columns"}, Grid: true, As: []Spelling{
		{For: prefix.MS, Within: "template-"},
	}},
	{Names: []string{"grid-area"}, Grid: true},
	{Names: []string{"grid-row", "grid-column"}, Grid: true},
	{Names: []string{"grid-row-end", "grid-column-end"}, Grid: true},
	{Names: []string{"place-self"}, Grid: true},
	{Names: []string{"grid-row-start"}, Canonical: "grid-row", Skip: isNoLine, As: startLine},
	{Names: []string{"grid-column-start"}, Canonical: "grid-column", Skip: isNoLine, As: startLine},
	{Names: []string{"grid-row-align"}, Canonical: "align-self", Skip: alignsOnlyFlexbox},
	{Names: []string{"grid-column-align"}, Canonical: "justify-self", Skip: alignsOnlyFlexbox},
}

var startLine = []Spelling{{For: prefix.MS, Within: "-start"}}

var gridValues = []Value{{Names: []string{"grid", "inline-grid"}, Match: wholeDisplay}}

// isNoLine picks "span 2" and "1 / 3", which "-ms-grid-row" does not take.
func isNoLine(d Decl) bool { return d.mentions("/", "span") }

// alignsOnlyFlexbox picks "flex-end" and the like, which IE's grid lacks.
func alignsOnlyFlexbox(d Decl) bool { return d.mentions("flex-") || d.is("baseline") }

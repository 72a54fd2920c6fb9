//go:build browser && unix

package browser

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/prefixer"
)

// In a template, FEATURE is a standard declaration or selector, and COPY is one of
// its prefixed forms, as an author might have written it.
var (
	declarationTemplates = []string{
		".a { SETUP FEATURE }",
		".a { SETUP FEATURE !important } .b { PROPERTY: initial }",
		".a { SETUP &:not(.c) { FEATURE } }",
		".a { SETUP --v: VALUE; PROPERTY: var(--v) }",
		".a { SETUP FEATURE; SHORTHAND }",
		".a { SETUP FEATURE } .b { SHORTHAND }",
		".a { SETUP COPY }",
		".a { SETUP COPY; FEATURE }",
		".a { SETUP COPY !important; FEATURE } .b { PROPERTY: initial }",
	}
	selectorTemplates = []string{
		".aFEATURE { color: red }",
		".a:not(FEATURE) { color: red }",
		":is(.c, .aFEATURE) { color: red }",
		".a:not(:is(FEATURE, :disabled)) { color: red }",
		".a { &FEATURE { color: red } }",
		".aFEATURE { :not(&) { opacity: .5 } }",
		".aCOPY { opacity: .5 } .aFEATURE { color: red }",
		".aCOPY, .aFEATURE { opacity: .5 } .aFEATURE { color: red }",
	}
	generatedTargets = []string{"defaults", "baseline widely available", everyBrowser}
)

// fill returns a sheet for each template and each copy that it has a place for.
func fill(templates, copies []string, pairs ...string) (sheets []string) {
	for _, template := range templates {
		sheet := strings.NewReplacer(pairs...).Replace(template)
		if !strings.Contains(sheet, "COPY") {
			sheets = append(sheets, sheet)
			continue
		}
		for _, each := range copies {
			sheets = append(sheets, strings.ReplaceAll(sheet, "COPY", each))
		}
	}
	return sheets
}

// copiesOf returns the declarations that are written before one.
func copiesOf(t *testing.T, declaration string, opts prefixer.Options) []string {
	opts.Browsers, opts.Extra = []string{everyBrowser}, true
	all := strings.Split(prefixed(t, "a{"+declaration+"}", opts)[len("a{"):], ";")
	return all[:len(all)-1]
}

// notWorthACase matches the copies that no engine reads, and the one that gets
// copies itself.
var notWorthACase = regexp.MustCompile(`-(ms|o)-|^color-adjust`)

// requirement is a view that counts only in an engine that meets a condition.
type requirement struct {
	condition string
	view
}

func assertSameWhereSupported(t *testing.T, e *engine, all []requirement) {
	conditions := make([]string, len(all))
	for i, r := range all {
		conditions[i] = r.condition
	}
	var views []view
	for i, supported := range call[bool](t, e, "supports", conditions) {
		if supported {
			views = append(views, all[i].view)
		}
	}
	t.Logf("%d of %d cases apply", len(views), len(all))
	assertSame(t, e, views)
}

// An engine that lacks a valid declaration may gain it from a copy. Any other must
// show no change.
func TestDeclarationsKeepTheirLook(t *testing.T) {
	var all []requirement
	for _, s := range samples {
		templates := slices.DeleteFunc(slices.Clone(declarationTemplates), func(template string) bool {
			return s.shorthand == "" && strings.Contains(template, "SHORTHAND")
		})
		for _, value := range slices.Concat(s.values, s.invalid) {
			feature := s.property + ": " + value
			condition, templates := "("+feature+")", templates
			if slices.Contains(s.invalid, value) {
				condition = "not " + condition
				// No tool can tell what a variable holds.
				templates = slices.DeleteFunc(slices.Clone(templates), func(template string) bool { return strings.Contains(template, "var(") })
			}
			copies := slices.DeleteFunc(copiesOf(t, feature, prefixer.Options{NoGuards: true}), notWorthACase.MatchString)
			for _, css := range fill(templates, copies,
				"SETUP", s.setup, "FEATURE", feature, "PROPERTY", s.property, "VALUE", value, "SHORTHAND", s.shorthand) {
				all = append(all, requirement{condition, newView(byStyles, boxes, css, outputs(t, css, generatedTargets, true))})
			}
		}
	}
	eachEngine(t, func(t *testing.T, e *engine) { assertSameWhereSupported(t, e, all) })
}

// Today's engines still read most -webkit- copies, so they can stand in for the old
// browsers: without the standard declaration, the page must look as it did with it.
func TestCopiesAloneMeanTheSame(t *testing.T) {
	var all []requirement
	for _, s := range samples {
		for _, value := range s.values {
			feature := s.property + ": " + value
			copies := slices.DeleteFunc(copiesOf(t, feature, prefixer.Options{}), func(c string) bool { return !strings.Contains(c, "-webkit-") })
			if s.inexact || len(copies) == 0 {
				continue
			}
			by := byStyles
			if s.image {
				by = byPixels
			}
			// An old browser reads the prefixed property, or else each form of the value.
			sheets := copies
			if last := slices.IndexFunc(copies, func(c string) bool { return !strings.HasPrefix(c, "-") }); last != 0 {
				copies = slices.DeleteFunc(copies, func(c string) bool { return !strings.HasPrefix(c, "-") })
				sheets = []string{strings.Join(copies, ";")}
			} else if !s.image {
				sheets = copies[len(copies)-1:]
			}
			name, _, _ := strings.Cut(copies[len(copies)-1], ":")
			sheets = fill([]string{".a { SETUP COPY }"}, sheets, "SETUP", s.setup)
			want := ".a { " + s.setup + feature + " }"
			all = append(all, requirement{"(" + feature + ") and (" + name + ": inherit)", newView(by, boxes, want, sheets)})
		}
	}
	for _, e := range []*engine{chromium, webkit} {
		t.Run(e.name, func(t *testing.T) { assertSameWhereSupported(t, e, all) })
	}
}

func TestSelectorsKeepTheirLook(t *testing.T) {
	var all []requirement
	for _, feature := range slices.Concat(needs.Features, needs.Extras) {
		if feature.Kind != needs.Selector {
			continue
		}
		for _, name := range feature.Names {
			name = strings.Replace(name, ":dir", ":dir(ltr)", 1)
			rules := prefixed(t, name+"{}", prefixer.Options{Browsers: []string{everyBrowser}, Extra: true, NoGuards: true})
			copies := strings.Fields(strings.ReplaceAll(rules, "{}", " "))
			for _, css := range fill(selectorTemplates, copies[:len(copies)-1], "FEATURE", name) {
				all = append(all, requirement{"selector(" + name + ")", newView(byStyles, form, css, outputs(t, css, usualTargets, true))})
			}
		}
	}
	eachEngine(t, func(t *testing.T, e *engine) { assertSameWhereSupported(t, e, all) })
}

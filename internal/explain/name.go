package explain

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/needs"
)

// BadNameError says why a text is neither a name nor a declaration.
type BadNameError string

func (e BadNameError) Error() string { return string(e) }

// Name says what is written for a property, value, selector, at-rule or whole
// declaration, which targets need that, and which query would drop it.
func (e *Explainer) Name(text string) (string, error) {
	everything, err := Everything()
	if err != nil {
		return "", err
	}
	text = strings.TrimSuffix(css.TrimSpace(text), ";")
	x, p := index{Subjects(), everything}, &page{users: e.users}
	subjects := x.find(text)
	if len(subjects) == 0 {
		fmt.Fprintf(p, "%q gets no prefix, whatever the targets.\n", text)
		if nearest := x.nearest(text); nearest != "" {
			p.WriteString("The nearest name that can get one is " + nearest + ".\n")
		}
		return p.result()
	}
	sheet, bad := css.Parse([]byte(subjects[0].sample()))
	if bad != nil {
		return "", BadNameError(fmt.Sprintf("%q is not a declaration: %s", text, bad.Cause))
	}
	sheet.Release()
	targets, err := newSurvey(e.targets, e.opts)
	if err != nil {
		return "", err
	}
	for _, s := range subjects {
		if err := e.explainSubject(p, s, targets, everything.Spellings(s)); err != nil {
			return "", err
		}
	}
	return p.result()
}

// explainSubject accounts for each spelling that is known for a subject.
func (e *Explainer) explainSubject(p *page, s Subject, targets survey, known []string) error {
	current, err := newProbe(e.targets, e.opts)
	if err != nil {
		return err
	}
	written := current.Spellings(s)
	switch {
	case len(known) == 0:
		p.paragraph(s.introduction() + " gets no prefix, whatever the targets.")
	case len(written) == 0:
		p.paragraph(s.introduction() + " gets no prefix with these targets and options.")
	default:
		p.paragraph(s.introduction() + " is also written as:")
	}
	for _, n := range targets.needs(s, written) {
		p.need(n, e.targets)
	}
	for _, o := range options() {
		wider, err := newProbe(e.targets, o.on(e.opts))
		if err != nil {
			return err
		}
		if more := without(wider.Spellings(s), written); len(more) > 0 {
			p.paragraph(o.phrase + " it would get " + strings.Join(more, ", ") + ".")
		}
	}
	widest, err := newProbe(e.targets, withEveryOption())
	if err != nil {
		return err
	}
	if unneeded := without(known, widest.Spellings(s)); len(unneeded) > 0 {
		p.paragraph("No target needs " + strings.Join(unneeded, ", ") + ".")
	}
	return nil
}

// introduction names the subject at the start of a sentence.
func (s Subject) introduction() string {
	text := [...]string{
		needs.Property: "The property ", needs.Value: "The value ", needs.Selector: "The selector ",
		needs.AtRule: "The at-rule ", wholeDeclaration: "The declaration ",
	}[s.Kind] + s.String()
	switch {
	case s.Name == "@resolution":
		return "A resolution in @media"
	case s.Kind == needs.Property && s.example.value != anyValue, s.Kind == needs.Value && len(s.In) > 1:
		return text + ", as in `" + s.example.String() + "`,"
	}
	return text
}

func (p *page) need(n need, targets versions) {
	var browsers []string
	for set := range n.targets.byBrowser() {
		browsers = append(browsers, set.title()+" "+strings.Join(set.numbers(), ", "))
	}
	slices.Sort(browsers)
	p.WriteByte('\n')
	p.wrap("  ", n.spellings, ", ")
	p.wrap("    Needed by   ", browsers, "; ")
	p.WriteString("    Used by     " + p.usersOf(n.targets.browsers()) + "\n")
	// A query stays on one line, to be copied.
	if len(n.targets) < len(targets) {
		p.WriteString("    To drop it  end your queries with: " + n.targets.removal(targets) + "\n")
	} else {
		p.WriteString("    To drop it  choose other targets, since each of these needs it\n")
	}
}

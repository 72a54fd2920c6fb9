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
	everything, err := Everything(true)
	if err != nil {
		return "", err
	}
	text = strings.TrimSuffix(css.TrimSpace(text), ";")
	x, p := index{Subjects(), everything}, &page{Explainer: e}
	if css.HasPrefixFold(text, "@supports") {
		p.paragraph("A declaration in an @supports condition gets the prefixes that it would in a rule, " +
			"for the targets that have @supports. Ask about the declaration.")
		return p.result()
	}
	subjects := x.find(text)
	if len(subjects) == 0 {
		p.unknown(text, x.nearest(text))
		return p.result()
	}
	if first := subjects[0]; first.Kind == wholeDeclaration {
		if fault := first.example.fault(); fault != "" {
			return "", BadNameError(fmt.Sprintf("%q is not a declaration: %s", text, fault))
		}
	}

	widest, each := p.probe(e.targets, withEveryOption()), p.survey(e.opts)
	// Where the name is a subject itself, its values are only mentioned.
	brief, mentioned := !subjects[0].incidental, []string(nil)
	for _, s := range subjects {
		known, needed := everything.Spellings(s), widest.Spellings(s)
		if s.incidental && (brief || len(needed) == 0) {
			mentioned = append(mentioned, s.Name)
			continue
		}
		p.subject(s, len(known) > 0, each)
		if unneeded := without(known, needed); len(unneeded) > 0 {
			p.paragraph("No target needs " + strings.Join(unneeded, ", ") + ".")
		}
	}
	if mentioned != nil {
		verdict := "get a prefix only for other targets"
		if brief {
			verdict = "can get a prefix too"
		}
		property := subjects[len(subjects)-1].example.property
		p.paragraph("These values of " + property + " " + verdict + ": " + strings.Join(mentioned, ", ") + ".")
	}
	return p.result()
}

// fault says why what the user wrote is not one declaration, or is "".
func (d declaration) fault() string {
	sheet, bad := css.Parse([]byte("a { " + d.String() + " }"))
	if bad != nil {
		return bad.Text
	}
	defer sheet.Release()
	for i := 1; i < sheet.Len(); i++ {
		if kind := sheet.At(i).Kind(); kind != css.Comment && (i > 1 || kind != css.Decl) {
			return `give one property and its value, or pipe a stylesheet to "goprefix explain -"`
		}
	}
	return ""
}

// unknown answers for a name that is neither a subject nor a spelling of one.
func (p *page) unknown(text, nearest string) {
	if len(prefixedWords(text)) > 0 {
		fmt.Fprintf(p, "%q is neither added nor removed, whatever the targets.\n", text)
	} else {
		fmt.Fprintf(p, "%q gets no prefix, whatever the targets.\n", text)
	}
	if nearest != "" {
		fmt.Fprintf(p, "The nearest name that can get a prefix is %s.\n", nearest)
	}
}

// subject writes what a subject gets, and what it would with other options.
func (p *page) subject(s Subject, everPrefixed bool, each survey) {
	written := p.probe(p.targets, p.opts).Spellings(s)
	switch {
	case len(written) > 0:
		p.paragraph(s.introduction() + " is also written as:")
	case everPrefixed:
		p.paragraph(s.introduction() + " gets no prefix with these targets and options.")
	default:
		p.paragraph(s.introduction() + " by itself gets no prefix, whatever the targets.")
	}
	for _, n := range each.needs(s, written) {
		p.need(p.reason(n))
	}
	for _, wider := range p.widerProbes() {
		if more := without(wider.Spellings(s), written); len(more) > 0 {
			p.paragraph(wider.phrase + " it would get " + strings.Join(more, ", ") + ".")
		}
	}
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

func (p *page) reason(n need) Reason {
	r := Reason{Spellings: n.spellings, Users: p.usersOf(n.targets.browsers())}
	for _, set := range n.targets.byBrowser() {
		r.Browsers = append(r.Browsers, set.title()+" "+strings.Join(set.numbers(), ", "))
	}
	slices.Sort(r.Browsers)
	if len(n.targets) < len(p.targets) {
		r.Removal = n.targets.removal(p.targets)
	}
	return r
}

func (p *page) need(r Reason) {
	p.WriteByte('\n')
	p.wrap("  ", r.Spellings, ", ")
	p.wrap("    Needed by   ", r.Browsers, "; ")
	p.WriteString("    Used by     " + r.Users + "\n")
	// A query stays on one line, to be copied.
	if r.Removal != "" {
		p.WriteString("    To drop it  end your queries with: " + r.Removal + "\n")
	} else {
		p.WriteString("    To drop it  choose other targets, since each of these needs it\n")
	}
}

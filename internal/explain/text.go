package explain

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/goprefix/goprefix/browserslist"
)

const pageWidth = 80

// page is an answer that is being written. It keeps the first error.
type page struct {
	strings.Builder
	*Explainer
	err error
}

func (p *page) result() (string, error) { return p.String(), p.err }

// paragraph writes wrapped text, after an empty line unless it is the first.
func (p *page) paragraph(text string) {
	if p.Len() > 0 {
		p.WriteByte('\n')
	}
	p.wrap("", strings.Fields(text), " ")
}

// wrap writes items after a head, and goes on below the first where they do
// not fit. The separator ends in a space.
func (p *page) wrap(head string, items []string, separator string) {
	line := head
	for i, item := range items {
		if i < len(items)-1 {
			item += strings.TrimSuffix(separator, " ")
		}
		if i > 0 && len(line)+1+len(item) > pageWidth {
			p.WriteString(line + "\n")
			line = strings.Repeat(" ", len(head))
		} else if i > 0 {
			line += " "
		}
		line += item
	}
	p.WriteString(line + "\n")
}

// entry is a term and the list that stands beside it.
type entry struct {
	term  string
	items []string
}

func (p *page) entries(list []entry) {
	width := 0
	for _, e := range list {
		width = max(width, len(e.term))
	}
	for _, e := range list {
		p.wrap(fmt.Sprintf("  %-*s  ", width, e.term), e.items, ", ")
	}
}

func (p *page) shareOf(browsers []browserslist.Browser) float64 {
	share, err := p.users.Share(browsers)
	p.err = cmp.Or(p.err, err)
	return share
}

// usersOf returns a phrase such as "1.25% of users worldwide".
func (p *page) usersOf(browsers []browserslist.Browser) string {
	return percent(p.shareOf(browsers)) + " of users " + p.users.Where
}

func percent(share float64) string {
	if share > 0 && share < 0.005 {
		return "<0.01%"
	}
	return fmt.Sprintf("%.2f%%", share)
}

// grouped writes a number with commas between its thousands.
func grouped(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

package browserslist

import (
	"errors"
	"fmt"

	"github.com/goprefix/goprefix/browserdata"
)

// emptiness is the reason why a list of queries selects no browser.
type emptiness struct {
	clause
	cause error
}

// whyEmpty says how a clause, which may have matched some browsers, left none
// selected.
func whyEmpty(text string, negated, matched bool) error {
	switch {
	case negated:
		return errors.New("it removes all that the queries before it select, so no browser is left")
	case matched:
		return errors.New(`no browser is on both sides of the "and" before it; to select both, write a comma`)
	}
	if agent, ok := lookupAgent(text[:span(text, isWordByte)]); ok {
		return fmt.Errorf("it selects no browser; the versions of %s go from %s to %s in the data of %s",
			agent.Name, agent.First.Text(), (agent.Upcoming - 1).Text(), browserdata.Date)
	}
	return errors.New("it selects no browser in the data of " + browserdata.Date + "; widen it, or update goprefix")
}

func (c *config) noQueries() *Error {
	cause := "has no queries"
	if c.section != "" {
		cause += " in the section " + quote(c.section)
	}
	return &Error{File: c.source.Path, Cause: cause + `, so it selects no browser; add one such as "defaults"`}
}

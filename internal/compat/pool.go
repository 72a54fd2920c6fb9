package compat

import (
	"sync"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
)

// Pool lends Checkers, so that what one has read of MDN's data serves the next
// file too. It is safe for concurrent use.
type Pool struct {
	// Targets are those of every Checker.
	Targets browserdata.Versions
	idle    sync.Pool
}

// Get returns a Checker for plain CSS.
func (p *Pool) Get() *Checker {
	if c, ok := p.idle.Get().(*Checker); ok {
		return c
	}
	return NewChecker(p.Targets)
}

// maxPooledNames bounds the memory for the names that authors make up, each of
// which a Checker remembers as unknown.
const maxPooledNames = 1 << 14

// Put takes back a Checker, which its user may not use again.
func (p *Pool) Put(c *Checker) {
	if len(c.features)+len(c.properties)+len(c.selectors)+len(c.functions)+len(c.units) < maxPooledNames {
		// Old tokens would keep a whole stylesheet in memory.
		c.Dialect, c.tokens, c.outline = css.CSS, nil, nil
		p.idle.Put(c)
	}
}

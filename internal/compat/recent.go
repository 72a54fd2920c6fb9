package compat

import (
	"hash/maphash"

	"github.com/goprefix/goprefix/internal/css"
)

// recent holds the answers to the latest questions. Sheets repeat themselves, and a
// look-up takes a tenth of the time of a check.
//
// A question is known by a hash of 64 bits with a random seed, so none of a
// stylesheet's text is kept. A new answer takes the place of an old one, so the
// table never grows. Its length is a power of two.
type recent[T any] []struct {
	hash   uint64
	answer *T
}

// slot returns where the answer to a question is kept. That is nil if it is new.
func (r recent[T]) slot(hash uint64) **T {
	entry := &r[hash&uint64(len(r)-1)]
	if entry.hash != hash {
		entry.hash, entry.answer = hash, nil
	}
	return &entry.answer
}

// A role is what a text stands for in a question.
type role uint8

const (
	asName role = iota
	asValue
	asDisplay
	asSelector
	asNestedSelector
	asPrelude
	asNestedPrelude
	asParent
	roles
)

// seeds differ by role and dialect, so the sum of some hashes names one question.
type seeds [css.Less + 1][roles]maphash.Seed

func (s *seeds) draw() {
	for dialect := range s {
		for role := range s[dialect] {
			s[dialect][role] = maphash.MakeSeed()
		}
	}
}

func (c *Checker) hash(r role, text string) uint64 {
	return maphash.String(c.seeds[c.Dialect][r], text)
}

// sound is the verdict on nearly everything.
var sound Verdict

// IsSound reports whether the CSS works in every target, whatever stands around it.
func (v *Verdict) IsSound() bool { return v == &sound }

// keep returns the verdict on the text in hand.
func (c *Checker) keep() *Verdict {
	if v := &c.verdict; len(v.Gaps) == 0 && !v.Vendored && !v.ByLayout && v.Failing.IsEmpty() {
		return &sound
	}
	return new(c.verdict)
}

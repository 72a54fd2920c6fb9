package plan

import (
	"sync/atomic"

	"github.com/goprefix/goprefix/internal/prefix"
)

// spellings keeps how one name is written for each prefix. It is filled on first
// use, as most names are never asked for.
type spellings struct {
	all atomic.Pointer[[prefix.Count]string]
}

type speller interface {
	Spell(name string, p prefix.Prefix) string
}

func (s *spellings) of(hack speller, name string, with prefix.Prefix) string {
	all := s.all.Load()
	if all == nil {
		all = new([prefix.Count]string)
		for each := range (prefix.Any | prefix.Bare).All() {
			all[each.Index()] = hack.Spell(name, each)
		}
		s.all.Store(all)
	}
	return all[with.Index()]
}

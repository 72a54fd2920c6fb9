package explain

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/prefixer"
)

// need is some spellings, and the targets that need them all.
type need struct {
	spellings []string
	targets   versions
}

// survey holds a probe for each class of targets that need the same prefixes.
// There are far fewer of those than versions.
type survey []class

type class struct {
	Probe
	targets versions
}

func (p *page) survey(opts prefixer.Options) (s survey) {
	keys := make([][]byte, browserdata.NumVersions)
	for i, feature := range slices.Concat(needs.Features, needs.Extras, needs.Gaps) {
		for n := range feature.Needs() {
			key := fmt.Appendf(nil, "%d:%d ", i, n.Prefix)
			for v := n.First; v < n.End; v++ {
				keys[v] = append(keys[v], key...)
			}
		}
	}
	for _, v := range p.targets {
		i := slices.IndexFunc(s, func(c class) bool { return bytes.Equal(keys[c.targets[0]], keys[v]) })
		if i < 0 {
			i, s = len(s), append(s, class{Probe: p.probe(versions{v}, opts)})
		}
		s[i].targets = append(s[i].targets, v)
	}
	return s
}

// needs sorts the spellings of a subject by the targets that need them.
func (s survey) needs(subject Subject, spellings []string) (list []need) {
	if len(spellings) == 0 {
		return nil
	}
	needing := map[string]versions{}
	for _, c := range s {
		for _, spelling := range c.Spellings(subject) {
			needing[spelling] = append(needing[spelling], c.targets...)
		}
	}
	for _, spelling := range spellings {
		slices.Sort(needing[spelling])
		list = addNeed(list, needing[spelling], spelling)
	}
	return list
}

// addNeed puts spellings with those that the same targets need.
func addNeed(list []need, targets versions, spellings ...string) []need {
	i := slices.IndexFunc(list, func(n need) bool { return slices.Equal(n.targets, targets) })
	if i < 0 {
		i, list = len(list), append(list, need{targets: targets})
	}
	list[i].spellings = append(list[i].spellings, without(spellings, list[i].spellings)...)
	return list
}

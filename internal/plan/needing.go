package plan

import (
	"slices"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// Needing returns the targets for whose sake a feature gets a prefix. It reads
// the data once for each.
func (p *Plan) Needing(kind needs.Kind, name string, with prefix.Prefix) browserdata.Versions {
	question := gap{kind: kind, name: name, wanted: with}
	targets, known := p.needing.Load(question)
	if !known {
		targets = p.findNeeding(kind, name, with)
		p.needing.Store(question, targets)
	}
	return targets.(browserdata.Versions)
}

func (p *Plan) findNeeding(kind needs.Kind, name string, with prefix.Prefix) browserdata.Versions {
	var exactly, all browserdata.Versions
	lists := [][]needs.Feature{needs.Features}
	if p.Extra {
		lists = append(lists, needs.Gaps, needs.Extras)
	}
	for _, features := range lists {
		for i := range features {
			if f := &features[i]; f.Kind == kind && slices.Contains(f.Names, name) {
				exactly, all = exactly.Or(f.Needing(with)), all.Or(f.Needing(prefix.Any|prefix.Bare))
			}
		}
	}
	// Old Edge gets "-webkit-appearance", though the data says "-ms-".
	if exactly = exactly.And(p.Targets); !exactly.IsEmpty() {
		return exactly
	}
	return all.And(p.Targets)
}

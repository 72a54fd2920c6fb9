package walker

import (
	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/needs"
	"github.com/goprefix/goprefix/internal/prefix"
)

// copyKind is what the targets that want a copy depend on.
type copyKind struct {
	kind    needs.Kind
	feature string
	prefix  prefix.Prefix
}

// needing returns the targets that want a copy, and reads the data once for each.
func (w *walker) needing(c copyKind) browserdata.Versions {
	targets, known := w.needs[c]
	if !known {
		if w.needs == nil {
			w.needs = map[copyKind]browserdata.Versions{}
		}
		targets = w.plan.Needing(c.kind, c.feature, c.prefix)
		w.needs[c] = targets
	}
	return targets
}

// conflict warns that a guard leaves some old targets without a copy, since it
// would harm a current browser. wayOut says what the author can do.
func (w *walker) conflict(e *edit, wayOut string) {
	kind := needs.Property
	switch e.reason {
	case addValue:
		kind = needs.Value
	case addSelector:
		kind = needs.Selector
	}
	if targets := w.needing(copyKind{kind, e.feature, e.prefix}); !targets.IsEmpty() {
		w.Warn(e.node, diag.Conflict, "no "+e.prefix.String()+" copy of "+css.Quote(e.feature)+" is written for "+targets.String()+
			", since it would change the page in current browsers; "+wayOut)
	}
}

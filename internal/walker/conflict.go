package walker

import (
	"github.com/goprefix/goprefix/internal/css"
	"github.com/goprefix/goprefix/internal/diag"
	"github.com/goprefix/goprefix/internal/needs"
)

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
	if targets := w.plan.Needing(kind, e.feature, e.prefix); !targets.IsEmpty() {
		w.Warn(e.node, diag.Conflict, "no "+e.prefix.String()+" copy of "+css.Quote(e.feature)+" is written for "+targets.String()+
			", since it would change the page in current browsers; "+wayOut)
	}
}

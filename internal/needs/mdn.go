package needs

import (
	"strings"

	"github.com/goprefix/goprefix/browserdata"
	"github.com/goprefix/goprefix/internal/prefix"
)

// mdnNeeds yields the versions that, by MDN's data, read only an alias.
func (s *source) mdnNeeds(yield func(Need) bool) bool {
	feature, _ := browserdata.LookupMDN(s.mdn)
	for run := range feature.Runs() {
		vendor := prefix.Of(strings.TrimLeft(run.Alias, ":"))
		if vendor == prefix.None {
			vendor = prefix.Bare
		}
		if (s.only == nil || s.only(run.First)) && !yield(Need{run.First, run.End, vendor}) {
			return false
		}
	}
	return true
}

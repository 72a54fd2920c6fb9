package needs

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/browserdata"
)

// A key that the data lacks would give no prefix, and no error either.
func TestEverySourceIsInTheData(t *testing.T) {
	for _, feature := range slices.Concat(Features, Extras, Gaps) {
		for _, s := range feature.from {
			_, inCaniuse := browserdata.LookupFeature(s.table)
			_, inMDN := browserdata.LookupMDN(s.mdn)
			assert.True(t, inCaniuse || inMDN, `%s: the data has no %q; a key of MDN has no "css." before it`, feature.Names[0], s.table+s.mdn)
		}
	}
}

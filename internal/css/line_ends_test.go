package css_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/internal/css"
)

// The second rule only gains the line break before it.
func TestCopyOfAnOnlyRuleKeepsCRLF(t *testing.T) {
	sheet := parse(t, "a {\r\n}\r\n", css.CSS)
	rule := sheet.Root().First()
	rule.InsertBefore(rule.Clone())
	sheet.KeepLineEnds()
	assert.Equal(t, "a {\r\n}\r\na {\r\n}\r\n", string(sheet.Print()))
}

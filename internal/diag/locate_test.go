package diag_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/goprefix/goprefix/internal/diag"
)

func TestLocator(t *testing.T) {
	locator := diag.NewLocator("\uFEFFaé\r\n\n😀b")
	for _, c := range []struct{ offset, line, column int }{
		{0, 1, 1}, {3, 1, 1}, {6, 1, 3}, {8, 2, 1}, {13, 3, 2}, {14, 3, 3}, {4, 1, 2},
	} {
		line, column := locator.Locate(c.offset)
		assert.Equal(t, []int{c.line, c.column}, []int{line, column}, "offset %d", c.offset)
	}
}

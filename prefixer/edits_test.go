package prefixer_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/goprefix/goprefix/prefixer"
)

func TestLogEdits(t *testing.T) {
	for _, c := range []struct {
		browsers, path, css string
		want                []string
	}{
		{"safari 14", "a.css", "a{\n-webkit-border-radius:0;border-radius:0;\nuser-select:none}", []string{
			"2:1 remove border-radius -webkit-border-radius 0", "3:1 add user-select -webkit-user-select none",
		}},
		{"ie 10", "a.css", "a{display:flex}::placeholder{}", []string{
			"1:3 add flex -ms-flexbox -ms-flexbox", "1:16 add ::placeholder :-ms-input-placeholder :-ms-input-placeholder",
		}},
		{"safari 14", "a.html", "<p>\n<b style='user-select:none'>", []string{"2:11 add user-select -webkit-user-select none"}},
		// What is removed and written again is no edit.
		{"edge 18, firefox 60", "a.css", "a{-webkit-appearance:none;-moz-appearance:none;appearance:none}", nil},
	} {
		p := newPrefixer(t, prefixer.Options{Browsers: []string{c.browsers}, LogEdits: true})
		res, err := p.Process([]byte(c.css), prefixer.File{Path: c.path})
		require.NoError(t, err)
		var got []string
		for _, e := range res.Edits {
			got = append(got, fmt.Sprintf("%d:%d %s %s %s %s", e.Line, e.Column, e.Action, e.Feature, e.Spelling, e.Value))
		}
		assert.Equal(t, c.want, got, c.css)
	}
}
